//! The task that runs one room. It takes one command at a time, and nobody is sent a change until
//! it has been stored.

mod changes;
mod handle;
mod sockets;
mod start;

use std::pin::pin;
use std::sync::Arc;
use std::time::Instant;

use dominoes_protocol::any::{ClientMessage, ServerMessage};
use dominoes_protocol::{ErrorCode, Problem};
use tokio::sync::{mpsc, oneshot};
use tokio_util::task::AbortOnDropHandle;

pub use self::handle::{
    Command, Connection, EntryMethod, Hello, Outgoing, Reply, Request, RoomHandle, RoomOverview,
    SocketHandle, SocketId,
};
use self::sockets::Sockets;
use super::bot_pool::BotJob;
use super::limits;
use super::room::{Effect, Journal, Room, TurnId};
use super::secrets::TokenHash;
use super::services::Services;
use super::slots::LoadedSlot;
use super::store::{Lease, RoomChange, StoreError};
use crate::rooms::problem;

/// How long after a failed write the task tries again whatever was due, in milliseconds.
const RETRY_DELAY: u64 = 1000;

pub struct RoomTask {
    services: Arc<Services>,
    handle: RoomHandle,
    room: Room,
    sockets: Sockets,
    journal: Journal,
    lease: Lease,
    /// Since when nobody has been connected, which decides when the room is deleted. The slot's own
    /// idle time, which any request resets, decides when it leaves memory.
    empty_since: Option<u64>,
    /// The wait for a bot's answer.
    bot_answer: Option<AbortOnDropHandle<()>>,
    retry_at: Option<u64>,
    /// When to try again to delete the room, after that has failed.
    retry_delete_at: u64,
    /// This is set once the room is no longer this task's. Nothing more is then sent to anybody.
    is_finished: bool,
    slot: LoadedSlot<RoomHandle>,
    /// Dropping this wakes whoever waits for the slot. It is declared after `slot`, so it is dropped later.
    on_unloaded: Option<oneshot::Sender<()>>,
}

impl RoomTask {
    /// Runs the room, and tells whether the requests that it leaves in the queue should be tried again.
    async fn run(&mut self, queue: &mut mpsc::Receiver<Command>) -> bool {
        let mut stopped = pin!(self.services.stopping.child_token().cancelled_owned());
        let mut lost = pin!(self.lease.session.end_token().cancelled_owned());
        self.update_idle_time();
        while !self.is_finished {
            let expiry = self.expiry();
            let idle_ends = self
                .slot
                .idle_since()
                .map(|since| since + limits::IDLE_ROOM_TIMEOUT);
            let times = [self.room.next_due(), self.retry_at, expiry, idle_ends];
            let due = times.into_iter().flatten().min();
            let world = &self.services.world;
            let command = tokio::select! {
                biased;
                () = &mut stopped => return true,
                () = &mut lost => return false,
                () = async { world.sleep_until(due.unwrap_or(0)).await }, if due.is_some() => None,
                command = queue.recv() => command,
            };
            if !self.lease.session.is_live() {
                return false;
            }
            match command {
                Some(command) => self.handle_command(command).await,
                None if expiry.is_some_and(|expiry| expiry <= self.now()) => self.expire().await,
                None if due == idle_ends => self.unload().await,
                None => self.commit_unprompted().await,
            }
            while self.sockets.take_closed() && !self.is_finished {
                self.commit_unprompted().await;
            }
            self.update_idle_time();
        }
        true
    }

    fn update_idle_time(&mut self) {
        let since = self.sockets.is_empty().then(|| self.now());
        self.slot.set_idle_since(since);
    }

    async fn handle_command(&mut self, command: Command) {
        match command {
            Command::Request(Request::Info(reply)) => {
                drop(reply.send(Ok(RoomOverview {
                    room: self.room.info(),
                    names_before_ids: self.room.state().names_before_ids().clone(),
                    players_tokens: self.room.state().players_tokens(),
                })));
            }
            Command::Request(Request::Enter(method, token, reply)) => {
                drop(reply.send(self.enter(method, token).await));
            }
            Command::Request(Request::Connect(hello, outbox, reply)) => {
                self.connect(hello, outbox, reply).await
            }
            Command::Message(socket, ClientMessage::Ping {}, _) => {
                self.sockets.send(socket, &ServerMessage::Pong {});
            }
            Command::Message(socket, message, new_code) => {
                let received = self.receive(socket, message, new_code).await;
                if let (Err(problem), false) = (received, self.is_finished) {
                    if problem.code == ErrorCode::LevelBusy {
                        self.services.note_busy_level();
                    }
                    self.sockets.send(socket, &ServerMessage::Error(problem));
                }
            }
            Command::Disconnect(socket) => {
                self.sockets.remove(socket);
                self.commit_unprompted().await;
            }
            Command::BotMove(turn, action) => self.room.answer(turn, action),
            Command::Unload(done) if self.sockets.is_empty() => {
                self.on_unloaded = Some(done);
                self.unload().await;
            }
            Command::Unload(_) => {}
        }
    }

    async fn enter(&mut self, method: EntryMethod, token: TokenHash) -> Result<(), Problem> {
        let now = self.now();
        match method {
            EntryMethod::Join(newcomer) => self.room.join(&newcomer, token, now)?,
            EntryMethod::Code(code) => self.room.redeem(&code, token, now)?,
        }
        self.empty_since = self.empty_since.map(|_| now);
        self.commit().await
    }

    async fn connect(
        &mut self,
        hello: Hello,
        outbox: mpsc::Sender<Outgoing>,
        reply: Reply<SocketHandle>,
    ) {
        let is_stored = self.journal.saved().holder_of(&hello.token).is_some();
        let Some(person) = self.room.authenticate(&hello.token) else {
            return drop(reply.send(Err(problem::bad_token())));
        };
        if !is_stored && let Err(problem) = self.commit().await {
            return drop(reply.send(Err(problem)));
        }
        let id = self.sockets.add(person, hello, outbox);
        let room = self.handle.clone();
        let _ = reply.send(Ok(SocketHandle { room, id }));
        self.commit_unprompted().await;
    }

    async fn receive(
        &mut self,
        socket: SocketId,
        message: ClientMessage,
        new_code: Option<TokenHash>,
    ) -> Result<(), Problem> {
        let Some(person) = self.sockets.person_at(socket) else {
            return Ok(());
        };
        match self.room.receive(person, message, new_code, self.now())? {
            Effect::Update => self.commit().await?,
            Effect::GiveCode(code) => {
                self.commit().await?;
                self.sockets.give_code(socket, &code);
            }
            Effect::Broadcast(message) => self.sockets.send_to_all(&message),
            Effect::Delete => self.delete().await?,
        }
        Ok(())
    }

    /// Commits what time or presence has brought about. Nobody asked, so nobody is told it failed.
    async fn commit_unprompted(&mut self) {
        let _ = self.commit().await;
        match (self.sockets.is_empty(), self.empty_since) {
            (true, None) if !self.is_finished => {
                self.empty_since = Some(self.now());
                let _ = self.write(self.journal.touch(self.now())).await;
            }
            (true, _) => {}
            (false, _) => self.empty_since = None,
        }
    }

    /// Lets the room do all that is due, stores it if it has changed, and only then updates the sockets.
    async fn commit(&mut self) -> Result<(), Problem> {
        let now = self.now();
        // After a failed write everybody gets an update, so that clients resend what it undid, such as a seal.
        let is_retry = self.retry_at.take().is_some();
        self.room.set_connected(|id| self.sockets.includes(id), now);
        let bot_job = self.room.settle(now);
        let change = self.journal.change_to(self.room.state(), now);
        let is_changed = change.is_some();
        let saved = match change {
            Some(change) => self.save(change).await,
            None => Ok(()),
        };
        if let Some((turn, job)) = bot_job.filter(|_| saved.is_ok()) {
            self.ask_bot(turn, job, now);
        }
        if !self.is_finished {
            let has_changed = saved.is_ok() && (is_changed || is_retry);
            self.sockets.update(&self.room, has_changed, now);
        }
        saved
    }

    /// Stores the room, or else puts it back as the store has it.
    async fn save(&mut self, change: RoomChange) -> Result<(), Problem> {
        let has_row = change.row.is_some();
        if let Err(problem) = self.write(change).await {
            self.room.restore(self.journal.saved().clone(), self.now());
            self.retry_at = Some(self.now() + RETRY_DELAY);
            return Err(problem);
        }
        let moves = self.journal.record(self.room.state(), has_row);
        self.services.metrics.moves.inc_by(moves.into());
        Ok(())
    }

    async fn write(&mut self, change: RoomChange) -> Result<(), Problem> {
        let began = Instant::now();
        let bytes = change.bytes();
        let written = self.services.store.save(&self.lease, change).await;
        self.services
            .metrics
            .write_seconds
            .observe(began.elapsed().as_secs_f64());
        self.services.metrics.stored_bytes.inc_by(bytes as u64);
        // A room that somebody has deleted from the database by hand can never be written again.
        if let Err(StoreError::Refused(_)) = written
            && let Ok(false) = self.services.store.exists(&self.lease.key.name).await
        {
            self.sockets.close_all(&problem::no_room());
            self.unload().await;
        }
        self.handle_write_result(written)
    }

    /// If it is unknown whether a write was made, the task ends and its sockets close. Clients then
    /// reconnect, and the room is loaded again from the database.
    fn handle_write_result(&mut self, written: Result<(), StoreError>) -> Result<(), Problem> {
        self.services.note_write(&self.lease.key.name, &written);
        self.is_finished |= matches!(written, Err(StoreError::Lost(_)));
        written.map_err(|_| {
            if self.is_finished {
                problem::not_served()
            } else {
                problem::not_stored()
            }
        })
    }

    /// A room waits for one answer at a time, so reconnecting again and again piles up no work.
    fn ask_bot(&mut self, turn: TurnId, job: BotJob, now: u64) {
        let answer = self.services.bots.ask(job, now);
        let room = self.handle.clone();
        self.bot_answer = Some(AbortOnDropHandle::new(tokio::spawn(async move {
            if let Ok(action) = answer.await {
                room.send(Command::BotMove(turn, action)).await;
            }
        })));
    }

    fn expiry(&self) -> Option<u64> {
        let is_lasting = self.journal.saved().is_lasting();
        let expiry = self
            .services
            .retention
            .expiry(is_lasting, self.empty_since?)?;
        Some(expiry.max(self.retry_delete_at))
    }

    async fn expire(&mut self) {
        if self.delete().await.is_err() {
            self.retry_delete_at = self.now() + limits::DELETION_DELAY;
        }
    }

    async fn delete(&mut self) -> Result<(), Problem> {
        let deleted = self.services.store.delete(&self.lease).await;
        self.handle_write_result(deleted)?;
        self.is_finished = true;
        self.sockets.close_all(&problem::no_room());
        Ok(())
    }

    async fn unload(&mut self) {
        self.is_finished = true;
        self.services.store.release(&self.lease).await;
    }

    fn now(&self) -> u64 {
        self.services.world.now()
    }
}
