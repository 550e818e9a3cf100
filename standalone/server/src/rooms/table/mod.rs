//! The task that runs one room. It takes one thing at a time, and nobody hears of a change until
//! it has been stored.

mod audience;
mod handle;
mod start;

use std::sync::Arc;

use dominoes_protocol::{ClientMessage, Phase, Problem, RoomInfo, ServerMessage, Ticket};
use tokio::sync::mpsc;

use self::audience::{Audience, SocketId};
use self::handle::{Command, Reply};
pub use self::handle::{Connection, TableHandle, Way};
use super::limits;
use super::room::{Effect, Question, Room, Stored};
use super::store::{Ended, Row, StoreError};
use super::tables::Tables;
use super::text::TokenHash;
use super::world::Purpose;
use crate::rooms::problem;

/// How long after a failed write the table tries again whatever was due, in milliseconds.
const RETRY: u64 = 1000;

pub struct Table {
    tables: Arc<Tables>,
    handle: TableHandle,
    room: Room,
    audience: Audience,
    /// What the store holds.
    saved: Stored,
    /// False for a new room, until its first member is written.
    is_stored: bool,
    /// What the audience was last told.
    shown: Option<RoomInfo>,
    /// Since when nobody has been connected.
    empty_since: Option<u64>,
    retry_at: Option<u64>,
    /// When to try again to delete it, after that has failed.
    kept_until: u64,
    /// Set once it has been deleted, or will never be stored.
    is_gone: bool,
}

impl Table {
    async fn run(mut self, mut queue: mpsc::Receiver<Command>) {
        let tables = Arc::clone(&self.tables);
        while !self.is_gone {
            let expiry = self.expiry();
            let times = [self.room.next_due(), self.retry_at, expiry];
            let due = times.into_iter().flatten().min();
            tokio::select! {
                biased;
                () = tables.stopping.cancelled() => return,
                () = tables.world.sleep_until(due.unwrap_or(0)), if due.is_some() => {
                    if due == expiry {
                        self.expire().await;
                    } else {
                        self.wake().await;
                    }
                }
                Some(command) = queue.recv() => self.obey(command).await,
            }
            while self.audience.take_losses() && !self.is_gone {
                self.wake().await;
            }
        }
        let code = self.saved.code.clone();
        // It holds a handle, and `close` answers until there is none.
        drop(self);
        start::close(&tables, &code, queue).await;
    }

    async fn obey(&mut self, command: Command) {
        match command {
            Command::Info(reply) => {
                let _ = reply.send(Ok(self.room.info()));
            }
            Command::Enter(way, reply) => {
                let _ = reply.send(self.enter(way).await);
            }
            Command::Connect(token, outbox, reply) => self.connect(token, outbox, reply).await,
            Command::Message(socket, ClientMessage::Ping {}) => {
                self.audience.send(socket, &ServerMessage::Pong {});
            }
            Command::Message(socket, message) => {
                if let Err(problem) = self.receive(socket, message).await {
                    self.audience.send(socket, &ServerMessage::Error(problem));
                }
            }
            Command::Disconnect(socket) => {
                self.audience.remove(socket);
                self.wake().await;
            }
            Command::Thought(turn, action) => self.room.answer(turn, action),
        }
    }

    async fn enter(&mut self, way: Way) -> Result<Ticket, Problem> {
        let token = hex::encode(self.tables.world.random(Purpose::Token));
        let now = self.now();
        match way {
            Way::Join(join) => self.room.join(&join, TokenHash::of(&token), now)?,
            Way::Transfer(transfer) => {
                self.room
                    .transfer(&transfer.code, TokenHash::of(&token), now)?
            }
        }
        self.empty_since = self.empty_since.map(|_| now);
        self.commit().await?;
        let code = self.saved.code.clone();
        Ok(Ticket { code, token })
    }

    async fn connect(
        &mut self,
        token: TokenHash,
        outbox: mpsc::Sender<String>,
        reply: Reply<SocketId>,
    ) {
        let holder = self.saved.holder_of(&token).ok_or_else(problem::bad_token);
        let socket = holder.map(|person| self.audience.add(person, token, outbox));
        let is_known = socket.is_ok();
        let _ = reply.send(socket);
        if is_known {
            self.wake().await;
        }
    }

    async fn receive(&mut self, socket: SocketId, message: ClientMessage) -> Result<(), Problem> {
        let Some(person) = self.audience.person_at(socket) else {
            return Ok(());
        };
        match self.room.receive(person, message, self.now())? {
            Effect::Update => self.commit().await?,
            Effect::Reply(reply) => {
                self.commit().await?;
                self.audience.send(socket, &reply);
            }
            Effect::Say(words) => self.audience.send_to_all(&words),
            Effect::Delete => self.delete().await?,
        }
        Ok(())
    }

    /// Commits what time or presence has brought about. Nobody asked, so nobody is told it failed.
    async fn wake(&mut self) {
        let _ = self.commit().await;
        match (self.audience.is_empty(), self.empty_since) {
            (true, None) => {
                let (code, now) = (self.saved.code.clone(), self.now());
                self.empty_since = Some(now);
                let touched = self.tables.store.touch(code, now).await;
                touched.unwrap_or_else(|error| self.report(&error));
            }
            (true, Some(_)) => {}
            (false, _) => self.empty_since = None,
        }
    }

    /// Lets the room settle, stores it if it has changed, and only then tells the audience.
    async fn commit(&mut self) -> Result<(), Problem> {
        let now = self.now();
        // After a failure everybody is told afresh, so that a client repeats what it still owes.
        let is_retry = self.retry_at.take().is_some();
        self.room
            .set_connected(|id| self.audience.includes(id), now);
        let question = self.room.settle(now);
        let is_changed = *self.room.stored() != self.saved;
        let saved = if is_changed {
            self.save().await
        } else {
            Ok(())
        };
        if let Some(question) = question.filter(|_| saved.is_ok()) {
            self.ask_bot(question);
        }
        let info = self.room.info();
        let is_news = saved.is_ok() && (is_changed || is_retry);
        let is_news = is_news || self.shown.as_ref() != Some(&info);
        self.audience.update(&self.room, &info, is_news, now);
        self.shown = Some(info);
        saved
    }

    /// Stores the room, or else puts it back as the store has it.
    async fn save(&mut self) -> Result<(), Problem> {
        let stored = self.room.stored();
        let row = Row {
            touched: self.now(),
            state: serde_json::to_string(stored).expect("a room has only string keys"),
        };
        let past = stored
            .past_match()
            .filter(|_| self.saved.phase() != Phase::Ended);
        let ended = past.map(|past| Ended {
            number: stored.match_number,
            reveal: serde_json::to_string(&stored.reveal()).ok(),
            result: serde_json::to_string(&past).ok(),
        });
        let (store, code) = (&self.tables.store, stored.code.clone());
        let written = match self.is_stored {
            true => store.save(code, row, ended).await,
            false => store.create(code, row).await,
        };
        if let Err(error) = written {
            self.report(&error);
            self.is_gone = !self.is_stored;
            self.room.restore(self.saved.clone(), self.now());
            self.retry_at = Some(self.now() + RETRY);
            return Err(problem::not_stored());
        }
        self.is_stored = true;
        self.saved = self.room.stored().clone();
        Ok(())
    }

    fn ask_bot(&self, question: Question) {
        let (tables, table) = (Arc::clone(&self.tables), self.handle.clone());
        self.tables.tasks.spawn(async move {
            let turn = question.turn;
            let thought = tables.stopping.run_until_cancelled(tables.think(question));
            if let Some(action) = thought.await.flatten() {
                table.tell(Command::Thought(turn, action)).await;
            }
        });
    }

    fn expiry(&self) -> Option<u64> {
        let since = self.empty_since?;
        if !self.is_stored {
            // Whoever asked for the room hung up before they could be let in.
            return Some(since + limits::PATIENCE);
        }
        let expiry = self.tables.retention.expiry(&self.saved, since)?;
        Some(expiry.max(self.kept_until))
    }

    async fn expire(&mut self) {
        if self.delete().await.is_err() {
            self.kept_until = self.now() + limits::REPRIEVE;
        }
    }

    async fn delete(&mut self) -> Result<(), Problem> {
        let code = &self.saved.code;
        if self.is_stored
            && let Err(error) = self.tables.store.delete(code.clone()).await
        {
            tracing::error!("room {code} was not deleted: {error}");
            return Err(problem::not_stored());
        }
        self.is_gone = true;
        self.audience.dismiss_all(&problem::no_room());
        Ok(())
    }

    fn report(&self, error: &StoreError) {
        tracing::error!("room {} was not stored: {error}", self.saved.code);
    }

    fn now(&self) -> u64 {
        self.tables.world.now()
    }
}
