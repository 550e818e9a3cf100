//! A table's task, from loading its room to letting go of it.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::audience::Audience;
use super::{Command, Request, Table, TableHandle};
use crate::rooms::problem;
use crate::rooms::room::Journal;
use crate::rooms::services::Services;
use crate::rooms::slots::Slot;
use crate::rooms::store::LeasedRoom;

impl Table {
    /// Runs a stored room, and gives the requests that should then be delivered again. A room that
    /// cannot be read is reported and left as it is.
    pub async fn serve(
        services: Arc<Services>,
        slot: Slot<TableHandle>,
        handle: TableHandle,
        mut queue: mpsc::Receiver<Command>,
    ) -> Vec<Request> {
        let code = slot.code().to_owned();
        let is_sound = match Box::pin(Self::load(services, slot, handle)).await {
            Ok(Some(mut table)) => table.run(&mut queue).await,
            Ok(None) => true,
            Err(cause) => {
                tracing::error!("room {code} is not served: {cause}");
                false
            }
        };
        queue.close();
        let mut unanswered = Vec::new();
        while let Some(command) = queue.recv().await {
            match command {
                Command::Request(request) if is_sound => unanswered.push(request),
                Command::Request(request) => request.refuse(problem::not_served()),
                Command::Message(..)
                | Command::Disconnect(_)
                | Command::BotMove(..)
                | Command::Retire(_) => {}
            }
        }
        unanswered
    }

    async fn load(
        services: Arc<Services>,
        slot: Slot<TableHandle>,
        handle: TableHandle,
    ) -> Result<Option<Box<Self>>, String> {
        let taken = services.store.take(slot.code()).await;
        let Some(LeasedRoom { lease, row, moves }) = taken.map_err(|error| error.to_string())?
        else {
            return Ok(None);
        };
        let journal = match Journal::read(slot.code(), &row.state, &moves, &services.games) {
            Ok(journal) => journal,
            Err(cause) => {
                // A server of a later release may be able to read it.
                services.store.release(&lease).await;
                return Err(cause.to_string());
            }
        };
        Ok(Some(Box::new(Self {
            room: services.room(journal.saved().clone()),
            services,
            handle,
            audience: Audience::default(),
            journal,
            lease,
            empty_since: Some(row.touched),
            bot_answer: None,
            retry_at: None,
            kept_until: 0,
            is_over: false,
            slot,
            retirement: None,
        })))
    }
}
