//! Staying in a room: the latest update, and coming back whenever the connection is lost.

use dioxus::prelude::*;
use dominoes_protocol::{ClientMessage, ErrorCode, ServerMessage, Update};
use gloo_timers::future::TimeoutFuture;

use super::devices::Released;
use super::evidence::PlayerAct;
use super::news::Talk;
use super::recovery::KeyStatus;
use super::requests::Requests;
use super::socket::{Heard, Outbox, Socket};
use super::trouble::Trouble;
use super::visit::Visit;
use super::{gone, live};
use crate::browser;

const FIRST_RETRY_MS: u32 = 250;
const SLOWEST_RETRY_MS: u32 = 4000;
const NOTICE_MS: u32 = 7000;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Connecting,
    /// The first try has failed, or is slow.
    Unanswered,
    Live,
    Reconnecting,
    /// The server said not to come back.
    Over(ErrorCode),
}

/// What every part of a room's screen shares, through [`Connection::get`].
#[derive(Clone, Copy)]
pub struct Connection {
    pub link: Signal<Link>,
    pub update: Signal<Option<Update>>,
    /// The latest refusal, for a few seconds.
    pub trouble: Signal<Option<Trouble>>,
    /// How many there have been.
    pub refusals: Signal<u32>,
    /// When the latest update came.
    pub updated_at: CopyValue<u64>,
    /// How often a match has gone back, as it does when a server restores a backup.
    pub rollbacks: Signal<u32>,
    pub talk: Talk,
    /// The transfer code that this page last asked for, and the time until which it is good.
    pub transfer: Signal<Option<(String, u64)>>,
    /// The release code that this page was last given, while it is on show.
    pub released: Signal<Option<Released>>,
    /// The guests whom the player has chosen not to let in for now.
    pub passed_over: Signal<Vec<u32>>,
    pub visit: Signal<Visit>,
    outbox: CopyValue<Option<Outbox>>,
    requests: CopyValue<Requests>,
    /// The last thing sent on this socket, if it was for the shuffle and is not worth sending again.
    shuffled: CopyValue<Option<ClientMessage>>,
    /// Whether a recovery key has been asked for on this socket, and has not come.
    awaits_key: CopyValue<bool>,
}

/// Connects for as long as the calling component lives.
pub fn use_connection(visit: Visit) -> Connection {
    let connection = use_context_provider(|| Connection {
        link: Signal::new(Link::Connecting),
        update: Signal::new(None),
        trouble: Signal::new(None),
        refusals: Signal::new(0),
        updated_at: CopyValue::new(0),
        rollbacks: Signal::new(0),
        talk: Talk::new(&visit.ticket.code),
        transfer: Signal::new(None),
        released: Signal::new(None),
        passed_over: Signal::new(Vec::new()),
        visit: Signal::new(visit),
        outbox: CopyValue::new(None),
        requests: CopyValue::new(Requests::default()),
        shuffled: CopyValue::new(None),
        awaits_key: CopyValue::new(false),
    });
    use_future(move || connection.stay());
    connection
}

impl Connection {
    pub fn get() -> Self {
        consume_context()
    }

    pub fn is_live(&self) -> bool {
        self.link.cloned() == Link::Live
    }

    /// Nothing is queued: after a reconnection the player is told, and acts on what is then true.
    pub fn send(&self, message: ClientMessage) {
        self.shuffled.clone().set(None);
        self.requests.clone().write().note_sent(&message);
        // It spoke of an earlier request.
        if *self.trouble.peek() == Some(Trouble::Unsent) && self.requests.read().is_unanswered() {
            self.trouble.clone().set(None);
        }
        if let Some(act) = PlayerAct::of(&message) {
            self.visit.clone().write().note(act);
        }
        if message == (ClientMessage::NewRecoveryKey {}) {
            self.awaits_key.clone().set(true);
            self.visit.clone().write().set_key_status(KeyStatus::Asked);
        }
        self.outbox
            .read()
            .iter()
            .for_each(|outbox| outbox.send(&message));
    }

    /// A handler that sends `message`.
    pub fn sends(message: ClientMessage) -> impl FnMut(MouseEvent) {
        move |_| Self::get().send(message.clone())
    }

    async fn stay(mut self) {
        let mut retry_ms = FIRST_RETRY_MS;
        loop {
            if let Some(code) = self.listen().await {
                return self.link.set(Link::Over(code));
            }
            self.talk.stop_sending();
            if *self.link.peek() == Link::Live {
                retry_ms = FIRST_RETRY_MS;
            }
            self.doubt();
            TimeoutFuture::new(retry_ms).await;
            retry_ms = SLOWEST_RETRY_MS.min(2 * retry_ms);
        }
    }

    fn doubt(&mut self) {
        let was_in = self.update.peek().is_some();
        self.link.set(if was_in {
            Link::Reconnecting
        } else {
            Link::Unanswered
        });
    }

    /// Follows one socket to its end. Gives the reason if there must not be another.
    #[allow(
        clippy::wildcard_enum_match_arm,
        reason = "any other code is shown to the player"
    )]
    async fn listen(&mut self) -> Option<ErrorCode> {
        let ticket = self.visit.peek().ticket.clone();
        let mut knew = self.visit.peek().caught_up().deal();
        let mut socket = Socket::open(&ticket.code, &ticket.token)?;
        self.outbox.set(Some(socket.outbox.clone()));
        self.shuffled.set(None);
        self.awaits_key.set(false);
        let mut is_first = true;
        loop {
            let Heard::Message(message) = socket.receive().await? else {
                self.doubt();
                continue;
            };
            if !is_first {
                self.requests.write().note_answer();
            }
            match message {
                ServerMessage::Update(update) => {
                    let visit = self.visit.cloned();
                    visit.fetch_missed(&update).await.ok()?;
                    if visit.caught_up().may_be_ahead_of(&update.room, knew) {
                        // A new socket starts at the present, which no tab can be ahead of.
                        return None;
                    }
                    self.take_in(*update, std::mem::take(&mut is_first));
                    knew = self.visit.peek().deal();
                }
                ServerMessage::Emote { from, emote, .. } => self.talk.hear_emote(from, emote),
                ServerMessage::Chat { from, text } => {
                    if Some(from.id) == self.visit.peek().person && self.talk.note_sent(&text) {
                        self.trouble.set(None);
                    }
                    self.talk.hear(from, text);
                }
                ServerMessage::Release {
                    person,
                    code,
                    seconds,
                } => self.released.set(Some(Released {
                    person,
                    code,
                    hours: seconds / 3600,
                })),
                ServerMessage::RecoveryKey { key } => {
                    self.awaits_key.set(false);
                    // The update that numbers it has come just before.
                    let number = self
                        .update
                        .peek()
                        .as_ref()
                        .map(|it| it.you.recovery_key_number);
                    self.visit.write().keep_key(key, KeyStatus::New, number);
                }
                ServerMessage::Transfer { code, seconds } => {
                    self.transfer
                        .set(Some((code, browser::now() + 1000 * u64::from(seconds))));
                }
                ServerMessage::Error(problem) => {
                    let was_shuffling = self.shuffled.peek().is_some();
                    // A tab that lags may have both its seal and its contribution refused.
                    if problem.code != ErrorCode::WrongPhase {
                        self.shuffled.set(None);
                    }
                    self.talk.stop_sending();
                    if problem.code == ErrorCode::RoomNotFound {
                        gone::mark(&ticket.code);
                    }
                    match problem.code {
                        ErrorCode::RoomNotFound | ErrorCode::BadToken | ErrorCode::Replaced => {
                            return Some(problem.code);
                        }
                        ErrorCode::StaleVersion | ErrorCode::ShuttingDown => {}
                        // The shuffle has moved on: another tab was first.
                        ErrorCode::WrongPhase if was_shuffling => {}
                        ErrorCode::WrongPhase if self.is_granted() => {}
                        code => self.complain(Trouble::Refused(code)),
                    }
                }
                ServerMessage::Pong {} if !is_first && *self.link.peek() != Link::Live => {
                    self.link.set(Link::Live)
                }
                ServerMessage::Pong {} => {}
            }
        }
    }

    fn take_in(&mut self, update: Update, is_first: bool) {
        if is_first && self.requests.write().take_lost(&update) {
            self.complain(Trouble::Unsent);
        }
        self.talk.follow(&update, is_first);
        let answer = self.visit.write().follow(&update);
        self.visit.write().number_key(&update);
        gone::unmark(&update.room.code);
        live::note_part(&update);
        if !self.awaits_key.cloned() && self.visit.peek().needs_key(&update, is_first) {
            self.send(ClientMessage::NewRecoveryKey {});
        }
        if self
            .released
            .peek()
            .as_ref()
            .is_some_and(|it| it.person(&update.room).is_none())
        {
            self.released.set(None);
        }
        // Every other player's answer brings an update, which may still ask for this one.
        if let Some(answer) = answer.filter(|it| self.shuffled.peek().as_ref() != Some(it)) {
            self.send(answer.clone());
            self.shuffled.set(Some(answer));
        }
        if self.is_ahead_of(&update) {
            self.rollbacks += 1;
        }
        self.updated_at.set(browser::now());
        self.update.set(Some(update));
        self.link.set(Link::Live);
    }

    fn is_granted(&self) -> bool {
        let update = self.update.peek();
        (update.as_ref()).is_some_and(|it| self.requests.read().is_granted(it))
    }

    /// Whether this page has shown a later moment of the match in `update`.
    fn is_ahead_of(&self, update: &Update) -> bool {
        let shown = self.update.peek();
        let shown = shown.as_ref().and_then(|it| it.view.as_ref());
        shown.zip(update.view.as_ref()).is_some_and(|(shown, new)| {
            shown.commitment == new.commitment && shown.version > new.version
        })
    }

    fn complain(mut self, trouble: Trouble) {
        self.trouble.set(Some(trouble));
        self.refusals += 1;
        let number = *self.refusals.peek();
        spawn(async move {
            TimeoutFuture::new(NOTICE_MS).await;
            if *self.refusals.peek() == number {
                self.trouble.set(None);
            }
        });
    }
}
