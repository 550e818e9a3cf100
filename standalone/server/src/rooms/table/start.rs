//! Giving a room its task: a new room, or one from the store.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::audience::Audience;
use super::handle::Command;
use super::{Table, TableHandle};
use crate::rooms::problem;
use crate::rooms::room::{Room, Stored};
use crate::rooms::tables::Tables;

const QUEUED_COMMANDS: usize = 32;

impl Table {
    /// Runs a room that is stored once it has its first member.
    pub fn open(tables: &Arc<Tables>, room: Stored) -> TableHandle {
        let (commands, queue) = mpsc::channel(QUEUED_COMMANDS);
        let table = Self::new(tables, TableHandle(commands.clone()), room);
        tables.tasks.spawn(table.run(queue));
        TableHandle(commands)
    }

    /// Runs a stored room. If it cannot be read, it is reported and left as it is, and the handle
    /// is dead.
    pub fn resume(tables: &Arc<Tables>, code: String) -> TableHandle {
        let (commands, queue) = mpsc::channel(QUEUED_COMMANDS);
        let (shared, handle) = (Arc::clone(tables), TableHandle(commands.clone()));
        tables.tasks.spawn(async move {
            match Self::load(&shared, handle, &code).await {
                Ok(Some(table)) => table.run(queue).await,
                Ok(None) => {
                    tracing::error!("room {code} is not served: no row answers to its code");
                    close(&shared, &code, queue).await;
                }
                Err(cause) => tracing::error!("room {code} is not served: {cause}"),
            }
        });
        TableHandle(commands)
    }

    async fn load(
        tables: &Arc<Tables>,
        handle: TableHandle,
        code: &str,
    ) -> Result<Option<Self>, String> {
        let row = tables.store.load(code.to_owned()).await;
        let Some(row) = row.map_err(|error| error.to_string())? else {
            return Ok(None);
        };
        let saved = Stored::from_json(&row.state)?;
        if saved.code != code {
            // It would be saved over that room.
            return Err("it holds another room's code".to_owned());
        }
        if tables.retention.is_overdue(&saved, row.touched) {
            tracing::warn!(
                "room {code} is past --delete-tables-after-days, and will be deleted in an hour"
            );
        }
        Ok(Some(Self {
            is_stored: true,
            empty_since: Some(row.touched),
            ..Self::new(tables, handle, saved)
        }))
    }

    fn new(tables: &Arc<Tables>, handle: TableHandle, saved: Stored) -> Self {
        let (world, now) = (Arc::clone(&tables.world), tables.world.now());
        Self {
            tables: Arc::clone(tables),
            handle,
            room: Room::new(saved.clone(), tables.timing, world, now),
            audience: Audience::default(),
            saved,
            is_stored: false,
            shown: None,
            empty_since: Some(now),
            retry_at: None,
            kept_until: 0,
            is_gone: false,
        }
    }
}

/// Frees the code of a room that the store does not hold, and tells whoever had already found it.
pub(super) async fn close(tables: &Tables, code: &str, mut queue: mpsc::Receiver<Command>) {
    tables.forget(code);
    while let Some(command) = queue.recv().await {
        command.refuse(problem::no_room());
    }
}
