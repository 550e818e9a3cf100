//! A table's task, from loading its room to letting go of it.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::audience::Audience;
use super::{Command, Table, TableHandle};
use crate::rooms::problem;
use crate::rooms::room::Journal;
use crate::rooms::store::Taken;
use crate::rooms::tables::Listing;

impl Table {
    /// Runs a stored room. If it cannot be read, it is reported and left as it is.
    pub fn start(listing: Listing, handle: TableHandle, mut queue: mpsc::Receiver<Command>) {
        let (tables, code) = (Arc::clone(listing.tables()), listing.code().to_owned());
        tables.tasks.clone().spawn(async move {
            let loaded = Box::pin(Self::load(listing, handle)).await;
            let is_sound = match loaded {
                Ok(Some(mut table)) => table.run(&mut queue).await,
                Ok(None) => true,
                Err(cause) => {
                    tracing::error!("room {code} is not served: {cause}");
                    false
                }
            };
            queue.close();
            while let Some(command) = queue.recv().await {
                match command {
                    Command::Request(request) if is_sound => tables.redirect(code.clone(), request),
                    Command::Request(request) => request.refuse(problem::not_served()),
                    Command::Message(..)
                    | Command::Disconnect(_)
                    | Command::Thought(..)
                    | Command::Retire(_) => {}
                }
            }
        });
    }

    async fn load(listing: Listing, handle: TableHandle) -> Result<Option<Box<Self>>, String> {
        let tables = Arc::clone(listing.tables());
        let taken = tables.store.take(listing.code()).await;
        let Some(Taken { lease, row, moves }) = taken.map_err(|error| error.to_string())? else {
            return Ok(None);
        };
        let journal = match Journal::read(&lease.code, &row.state, &moves) {
            Ok(journal) => journal,
            Err(cause) => {
                // A server of a later release may be able to read it.
                let _ = tables.store.release(&lease).await;
                return Err(cause.to_owned());
            }
        };
        Ok(Some(Box::new(Self {
            room: tables.room(journal.saved().clone()),
            tables,
            handle,
            audience: Audience::default(),
            journal,
            lease,
            empty_since: Some(row.touched),
            thought: None,
            retry_at: None,
            kept_until: 0,
            is_over: false,
            listing,
            retirement: None,
        })))
    }
}
