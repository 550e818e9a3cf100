//! A table's sockets. Nothing here waits, so no client can hold up the rest.

use dominoes_protocol::{Problem, RoomInfo, ServerMessage};
use tokio::sync::mpsc;

use super::changes::Changes;
use super::handle::{Hello, Outgoing, SocketId};
use crate::rooms::limits;
use crate::rooms::problem;
use crate::rooms::room::{Own, PersonId, Room};
use crate::rooms::text::TokenHash;

struct Socket {
    id: SocketId,
    person: PersonId,
    hello: Hello,
    outbox: mpsc::Sender<Outgoing>,
    /// What it was last sent, if it reads changes.
    sent: Option<Own>,
    /// Whether it has yet to be sent the room as it now is.
    stale: bool,
}

#[derive(Default)]
pub(super) struct Audience {
    sockets: Vec<Socket>,
    last_id: SocketId,
    /// What they were last told.
    shown: Option<RoomInfo>,
    /// Whether a socket has gone since [`Audience::take_losses`].
    has_losses: bool,
}

impl Audience {
    /// A newer socket always wins: the oldest may be that of a phone that went to sleep.
    pub fn add(
        &mut self,
        person: PersonId,
        hello: Hello,
        outbox: mpsc::Sender<Outgoing>,
    ) -> SocketId {
        let own = self.sockets.iter().filter(|socket| socket.person == person);
        let oldest = own.rev().nth(limits::SOCKETS_PER_PERSON - 1);
        if let Some(oldest) = oldest.map(|socket| socket.id) {
            self.dismiss(|socket| socket.id == oldest, &problem::replaced());
        }
        self.last_id += 1;
        self.sockets.push(Socket {
            id: self.last_id,
            person,
            hello,
            outbox,
            sent: None,
            stale: true,
        });
        self.last_id
    }

    pub fn remove(&mut self, id: SocketId) {
        self.sockets.retain(|socket| socket.id != id);
    }

    pub fn person_at(&self, id: SocketId) -> Option<PersonId> {
        let socket = self.sockets.iter().find(|socket| socket.id == id);
        socket.map(|socket| socket.person)
    }

    pub fn includes(&self, person: PersonId) -> bool {
        self.sockets.iter().any(|socket| socket.person == person)
    }

    pub fn is_empty(&self) -> bool {
        self.sockets.is_empty()
    }

    pub fn take_losses(&mut self) -> bool {
        std::mem::take(&mut self.has_losses)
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
    pub fn update(&mut self, room: &Room, is_news: bool, now: u64) {
        let has_left = |socket: &Socket| room.stored().holder_of(&socket.hello.token).is_none();
        self.dismiss(has_left, &problem::bad_token());
        let info = room.info();
        let is_news = is_news || self.shown.as_ref() != Some(&info);
        let shared = self
            .shown
            .as_ref()
            .and_then(|shown| Changes::of_room(shown, &info));
        self.deliver(|socket| {
            if !(std::mem::take(&mut socket.stale) || is_news) {
                return None;
            }
            let own = room.own_part(socket.person, now)?;
            let text = match shared.as_ref().zip(socket.sent.as_ref()) {
                Some((shared, sent)) => shared.message(sent, &own),
                None => ServerMessage::Update(Box::new(room.snapshot(&info, &own))).to_json(),
            };
            socket.sent = socket.hello.changes.then_some(own);
            Some(Outgoing::Text(text))
        });
        self.shown = Some(info);
    }

    pub fn dismiss_all(&mut self, problem: &Problem) {
        self.dismiss(|_| true, problem);
    }

    fn dismiss(&mut self, which: impl Fn(&Socket) -> bool, problem: &Problem) {
        for socket in self.sockets.extract_if(.., |socket| which(socket)) {
            let farewell = ServerMessage::Error(problem.clone());
            let _ = socket.outbox.try_send(Outgoing::Text(farewell.to_json()));
            self.has_losses = true;
        }
    }

    /// A socket whose backlog is full is dropped. It misses nothing if it comes back.
    fn deliver(&mut self, mut message_for: impl FnMut(&mut Socket) -> Option<Outgoing>) {
        let before = self.sockets.len();
        self.sockets.retain_mut(|socket| {
            message_for(socket).is_none_or(|message| socket.outbox.try_send(message).is_ok())
        });
        self.has_losses |= self.sockets.len() < before;
    }
}
