//! A room's task, from loading its room to letting go of it.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::sockets::Sockets;
use super::{Command, Request, RoomHandle, RoomTask};
use crate::rooms::problem;
use crate::rooms::room::Journal;
use crate::rooms::services::Services;
use crate::rooms::slots::LoadedSlot;
use crate::rooms::store::LeasedRoom;

impl RoomTask {
    /// Runs a stored room, and gives the requests that should then be delivered again. A room that
    /// cannot be read is reported and left as it is.
    pub async fn serve(
        services: Arc<Services>,
        slot: LoadedSlot<RoomHandle>,
        handle: RoomHandle,
        mut queue: mpsc::Receiver<Command>,
    ) -> Vec<Request> {
        let code = slot.code().to_owned();
        let may_retry = match Box::pin(Self::load(services, slot, handle)).await {
            Ok(Some(mut task)) => task.run(&mut queue).await,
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
                Command::Request(request) if may_retry => unanswered.push(request),
                Command::Request(request) => request.refuse(problem::not_served()),
                Command::Message(..)
                | Command::Disconnect(_)
                | Command::BotMove(..)
                | Command::Unload(_) => {}
            }
        }
        unanswered
    }

    async fn load(
        services: Arc<Services>,
        slot: LoadedSlot<RoomHandle>,
        handle: RoomHandle,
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
            sockets: Sockets::default(),
            journal,
            lease,
            empty_since: Some(row.touched),
            bot_answer: None,
            retry_at: None,
            retry_delete_at: 0,
            is_finished: false,
            slot,
            on_unloaded: None,
        })))
    }
}
