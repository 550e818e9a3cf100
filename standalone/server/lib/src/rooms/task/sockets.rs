//! A room's open sockets. Nothing here waits, so no client can hold up the rest.

use dominoes_protocol::Problem;
use dominoes_protocol::any::ServerMessage;
use game_module_contract::{Changes, GameError};
use tokio::sync::mpsc;

use super::changes::{OwnPart, PublicPart};
use super::handle::{Hello, Outgoing, SocketId};
use crate::rooms::limits;
use crate::rooms::problem;
use crate::rooms::room::{PersonId, Room};
use crate::rooms::secrets::TokenHash;

struct Socket {
    id: SocketId,
    person: PersonId,
    hello: Hello,
    outbox: mpsc::Sender<Outgoing>,
    /// What it was last sent, if it reads changes.
    sent: Option<OwnPart>,
    /// Whether it has yet to be sent its first update.
    is_new: bool,
}

impl Socket {
    /// What has changed for this socket, beside the `public` changes, or else a snapshot.
    fn next_update(
        &mut self,
        room: &Room,
        public: Option<&Changes>,
        now: u64,
    ) -> Result<String, GameError> {
        if self.hello.changes {
            let own = OwnPart::of(room, self.person, now)?;
            let last = self.sent.take();
            let own = self.sent.insert(own);
            if let Some((last, public)) = last.zip(public)
                && let Some(message) = own.message_since(&last, public)?
            {
                return Ok(message);
            }
        }
        let snapshot = room.snapshot(self.person, now)?;
        Ok(ServerMessage::Update(Box::new(snapshot)).to_json())
    }
}

#[derive(Default)]
pub(super) struct Sockets {
    open: Vec<Socket>,
    last_id: SocketId,
    /// The public part of the last update.
    shown: Option<PublicPart>,
    /// Whether a socket has been closed from this end since [`Sockets::take_closed`].
    has_closed_any: bool,
}

impl Sockets {
    /// Past a person's limit their oldest socket is closed, since it may be a sleeping phone's.
    pub fn add(
        &mut self,
        person: PersonId,
        hello: Hello,
        outbox: mpsc::Sender<Outgoing>,
    ) -> SocketId {
        let own = self.open.iter().filter(|socket| socket.person == person);
        let oldest = own.rev().nth(limits::SOCKETS_PER_PERSON - 1);
        if let Some(oldest) = oldest.map(|socket| socket.id) {
            self.close(|socket| socket.id == oldest, &problem::replaced());
        }
        self.last_id += 1;
        self.open.push(Socket {
            id: self.last_id,
            person,
            hello,
            outbox,
            sent: None,
            is_new: true,
        });
        self.last_id
    }

    pub fn remove(&mut self, id: SocketId) {
        self.open.retain(|socket| socket.id != id);
    }

    pub fn person_at(&self, id: SocketId) -> Option<PersonId> {
        let socket = self.open.iter().find(|socket| socket.id == id);
        socket.map(|socket| socket.person)
    }

    pub fn includes(&self, person: PersonId) -> bool {
        self.open.iter().any(|socket| socket.person == person)
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn take_closed(&mut self) -> bool {
        std::mem::take(&mut self.has_closed_any)
    }

    pub fn send(&mut self, id: SocketId, message: &ServerMessage) {
        self.deliver(|socket| (socket.id == id).then(|| Outgoing::Text(message.to_json())));
    }

    pub fn give_code(&mut self, id: SocketId, code: &TokenHash) {
        self.deliver(|socket| (socket.id == id).then(|| Outgoing::Code(code.clone())));
    }

    pub fn send_to_all(&mut self, message: &ServerMessage) {
        let text = message.to_json();
        self.deliver(|_| Some(Outgoing::Text(text.clone())));
    }

    /// Sends an update to every socket if the room has changed, or else to the new ones.
    pub fn update(&mut self, room: &Room, has_changed: bool, now: u64) {
        let has_left = |socket: &Socket| room.state().holder_of(&socket.hello.token).is_none();
        self.close(has_left, &problem::bad_token());
        if let Err(error) = self.send_updates(room, has_changed, now) {
            tracing::error!("room {} cannot be shown: {error}", room.state().code);
            self.close_all(&problem::not_served());
        }
    }

    fn send_updates(&mut self, room: &Room, has_changed: bool, now: u64) -> Result<(), GameError> {
        let public = PublicPart::of(room);
        let changes = match &self.shown {
            Some(shown) => public.changes_since(shown)?,
            None => None,
        };
        self.shown = Some(public);
        let has_changed = has_changed || changes.as_ref().is_none_or(|changes| !changes.is_empty());
        let mut updates = Vec::new();
        for socket in &mut self.open {
            let is_due = std::mem::take(&mut socket.is_new) || has_changed;
            let update = is_due.then(|| socket.next_update(room, changes.as_ref(), now));
            updates.push(update.transpose()?.map(Outgoing::Text));
        }
        let mut updates = updates.into_iter();
        self.deliver(|_| updates.next().flatten());
        Ok(())
    }

    pub fn close_all(&mut self, problem: &Problem) {
        self.close(|_| true, problem);
    }

    fn close(&mut self, which: impl Fn(&Socket) -> bool, problem: &Problem) {
        for socket in self.open.extract_if(.., |socket| which(socket)) {
            let reason = ServerMessage::Error(problem.clone());
            let _ = socket.outbox.try_send(Outgoing::Text(reason.to_json()));
            self.has_closed_any = true;
        }
    }

    /// A socket whose backlog is full is dropped. It misses nothing if it comes back.
    fn deliver(&mut self, mut message_for: impl FnMut(&mut Socket) -> Option<Outgoing>) {
        let before = self.open.len();
        self.open.retain_mut(|socket| {
            message_for(socket).is_none_or(|message| socket.outbox.try_send(message).is_ok())
        });
        self.has_closed_any |= self.open.len() < before;
    }
}
