//! Staying in a room: the latest update, and coming back whenever the connection is lost.

use dioxus::prelude::*;
use dominoes_protocol::{ClientMessage, ErrorCode, ServerMessage, Update};
use gloo_timers::future::TimeoutFuture;

use super::evidence::PlayerAct;
use super::news::Talk;
use super::socket::{Heard, Outbox, Socket};
use super::trouble::Trouble;
use super::visit::Visit;
use crate::browser;

const FIRST_RETRY_MS: u32 = 250;
const SLOWEST_RETRY_MS: u32 = 4000;
const NOTICE_MS: u32 = 5000;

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
    /// When the latest update came.
    pub updated_at: CopyValue<u64>,
    pub talk: Talk,
    /// The transfer code that this page last asked for, and the time until which it is good.
    pub transfer: Signal<Option<(String, u64)>>,
    pub visit: Signal<Visit>,
    outbox: CopyValue<Option<Outbox>>,
    /// The last thing sent on this socket, if it was for the shuffle and is not worth sending again.
    shuffled: CopyValue<Option<ClientMessage>>,
}

/// Connects for as long as the calling component lives.
pub fn use_connection(visit: Visit) -> Connection {
    let connection = use_context_provider(|| Connection {
        link: Signal::new(Link::Connecting),
        update: Signal::new(None),
        trouble: Signal::new(None),
        updated_at: CopyValue::new(0),
        talk: Talk::new(),
        transfer: Signal::new(None),
        visit: Signal::new(visit),
        outbox: CopyValue::new(None),
        shuffled: CopyValue::new(None),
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

    /// Nothing is queued: after a reconnection the player acts on what is then true.
    pub fn send(&self, message: ClientMessage) {
        self.shuffled.clone().set(None);
        if let Some(act) = PlayerAct::of(&message) {
            self.visit.clone().write().note(act);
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
        let mut is_first = true;
        loop {
            let Heard::Message(message) = socket.receive().await? else {
                self.doubt();
                continue;
            };
            match message {
                ServerMessage::Update(update) => {
                    let visit = self.visit.cloned();
                    visit.fetch_missed(&update).await.ok()?;
                    if visit.caught_up().may_be_ahead_of(&update.room, knew) {
                        // A new socket starts at the present, which no tab can be ahead of.
                        return None;
                    }
                    self.talk.follow(&update, std::mem::take(&mut is_first));
                    self.take_in(*update);
                    knew = self.visit.peek().deal();
                }
                ServerMessage::Emote { from, emote, .. } => self.talk.hear_emote(from, emote),
                ServerMessage::Chat { from, text } => self.talk.hear(from, text),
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
                    match problem.code {
                        ErrorCode::RoomNotFound | ErrorCode::BadToken | ErrorCode::Replaced => {
                            return Some(problem.code);
                        }
                        ErrorCode::StaleVersion | ErrorCode::ShuttingDown => {}
                        // The shuffle has moved on: another tab was first.
                        ErrorCode::WrongPhase if was_shuffling => {}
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

    fn take_in(&mut self, update: Update) {
        let answer = self.visit.write().follow(&update);
        // Every other player's answer brings an update, which may still ask for this one.
        if let Some(answer) = answer.filter(|it| self.shuffled.peek().as_ref() != Some(it)) {
            self.send(answer.clone());
            self.shuffled.set(Some(answer));
        }
        self.updated_at.set(browser::now());
        self.update.set(Some(update));
        self.link.set(Link::Live);
    }

    fn complain(&self, trouble: Trouble) {
        let mut shown = self.trouble;
        shown.set(Some(trouble.clone()));
        spawn(async move {
            TimeoutFuture::new(NOTICE_MS).await;
            shown.write().take_if(|shown| *shown == trouble);
        });
    }
}
