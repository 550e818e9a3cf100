//! The connection to a room. It holds the latest update, and reconnects when a socket is lost.

use dioxus::prelude::*;
use dominoes_protocol::{ErrorCode, Person};
use gloo_timers::future::TimeoutFuture;

use super::chat::{Chat, ChatLine};
use super::emotes::emote_text;
use super::error::RoomError;
use super::messages::{ClientMessage, RoomInfo, ServerMessage, Update};
use super::requests::Requests;
use super::saved_room::{KeyStatus, SavedRoom};
use super::socket::{Received, Socket, SocketWriter};
use super::watched_deal::PlayerAction;
use super::{live_matches, missing_rooms};
use crate::browser;

const FIRST_RETRY_MS: u32 = 250;
const SLOWEST_RETRY_MS: u32 = 4000;
const ERROR_SHOWN_MS: u32 = 7000;

#[derive(Clone, Debug, PartialEq)]
pub enum ConnectionState {
    Connecting,
    /// The first attempt to connect has failed, or is slow.
    Unanswered,
    Live,
    Reconnecting,
    /// The server has ended the connection with an error that a new socket would not mend.
    Ended(ErrorCode),
}

/// What every part of a room's screen shares, through [`Connection::get`].
#[derive(Clone, Copy)]
pub struct Connection {
    pub state: Signal<ConnectionState>,
    pub update: Signal<Option<Update>>,
    /// The latest error, which is cleared after a few seconds.
    pub error: Signal<Option<RoomError>>,
    /// How many errors have been shown.
    pub error_count: Signal<u32>,
    /// When the latest update came.
    pub updated_at: CopyValue<u64>,
    /// How often a match has gone back, as it does when a server restores a backup.
    pub rollbacks: Signal<u32>,
    pub chat: Chat,
    /// The transfer code that this page last asked for, and the time until which it is good.
    pub transfer: Signal<Option<(String, u64)>>,
    /// The release code that this page was last given, while the dialog that shows it is open.
    pub released: Signal<Option<Released>>,
    /// The guests whom the player has chosen not to let in for now.
    pub dismissed_guests: Signal<Vec<u32>>,
    pub saved: Signal<SavedRoom>,
    writer: CopyValue<Option<SocketWriter>>,
    requests: CopyValue<Requests>,
    /// The last message sent on this socket, if it was for the shuffle. It need not be repeated.
    last_shuffle_message: CopyValue<Option<ClientMessage>>,
    /// Whether a recovery key has been asked for on this socket, and has not come.
    awaits_key: CopyValue<bool>,
    /// The error with which the server will confirm that the player has left.
    pub leaving: CopyValue<Option<ErrorCode>>,
}

/// Connects for as long as the calling component lives.
pub fn use_connection(saved: SavedRoom) -> Connection {
    let connection = use_context_provider(|| Connection {
        state: Signal::new(ConnectionState::Connecting),
        update: Signal::new(None),
        error: Signal::new(None),
        error_count: Signal::new(0),
        updated_at: CopyValue::new(0),
        rollbacks: Signal::new(0),
        chat: Chat::new(&saved.ticket.code),
        transfer: Signal::new(None),
        released: Signal::new(None),
        dismissed_guests: Signal::new(Vec::new()),
        saved: Signal::new(saved),
        writer: CopyValue::new(None),
        requests: CopyValue::new(Requests::default()),
        last_shuffle_message: CopyValue::new(None),
        awaits_key: CopyValue::new(false),
        leaving: CopyValue::new(None),
    });
    use_future(move || connection.run());
    connection
}

impl Connection {
    pub fn get() -> Self {
        consume_context()
    }

    pub fn is_live(&self) -> bool {
        self.state.cloned() == ConnectionState::Live
    }

    /// Sends a message, or drops it if the socket is closed. Nothing is queued, because the player
    /// should act on what is true after a reconnection.
    pub fn send(&self, message: ClientMessage) {
        self.last_shuffle_message.clone().set(None);
        self.requests.clone().write().note_sent(&message);
        // The error on show was about an earlier request.
        if *self.error.peek() == Some(RoomError::Unsent) && self.requests.read().is_unanswered() {
            self.error.clone().set(None);
        }
        if let Some(act) = PlayerAction::of(&message) {
            self.saved.clone().write().note(act);
        }
        if message == (ClientMessage::NewRecoveryKey {}) {
            self.awaits_key.clone().set(true);
            self.saved.clone().write().set_key_status(KeyStatus::Asked);
        }
        if let Some(writer) = &*self.writer.read() {
            writer.send(&message);
        }
    }

    /// Sends a message that ends this browser's place. The room is forgotten on the `confirmation`.
    pub fn leave(mut self, message: ClientMessage, confirmation: ErrorCode) {
        self.leaving.set(Some(confirmation));
        self.send(message);
    }

    /// The chat, without the people whom the player has muted.
    pub fn chat_lines(&self) -> Vec<ChatLine> {
        self.chat.lines(&self.saved.read().muted)
    }

    /// A handler that sends `message`.
    pub fn sends(message: ClientMessage) -> impl FnMut(MouseEvent) {
        move |_| Self::get().send(message.clone())
    }

    async fn run(mut self) {
        let mut retry_ms = FIRST_RETRY_MS;
        loop {
            if let Some(code) = self.read_socket().await {
                return self.state.set(ConnectionState::Ended(code));
            }
            self.chat.stop_sending();
            if *self.state.peek() == ConnectionState::Live {
                retry_ms = FIRST_RETRY_MS;
            }
            self.mark_stale();
            TimeoutFuture::new(retry_ms).await;
            retry_ms = SLOWEST_RETRY_MS.min(2 * retry_ms);
        }
    }

    fn mark_stale(&mut self) {
        let state = match *self.update.peek() {
            Some(_) => ConnectionState::Reconnecting,
            None => ConnectionState::Unanswered,
        };
        self.state.set(state);
    }

    /// Reads one socket until it ends. Returns the server's error if the page must not reconnect.
    #[allow(
        clippy::wildcard_enum_match_arm,
        reason = "any other code is shown to the player"
    )]
    async fn read_socket(&mut self) -> Option<ErrorCode> {
        let ticket = self.saved.peek().ticket.clone();
        let mut known_deal = self.saved.peek().reloaded().deal();
        let mut socket = Socket::open(&ticket.code, &ticket.token)?;
        self.writer.set(Some(socket.writer.clone()));
        self.last_shuffle_message.set(None);
        self.awaits_key.set(false);
        let mut is_first = true;
        loop {
            let Received::Message(message) = socket.receive().await? else {
                self.mark_stale();
                continue;
            };
            if !is_first {
                self.requests.write().note_answer();
            }
            match message {
                ServerMessage::Update(update) => {
                    let saved = self.saved.cloned();
                    if saved.fetch_missed_match(&update).await.is_err()
                        || saved
                            .reloaded()
                            .may_have_newer_deal_than(&update.room, known_deal)
                    {
                        // A new socket retries a failed fetch. It also starts with the room's
                        // present state, which no other tab can be ahead of.
                        return None;
                    }
                    self.handle_update(*update, std::mem::take(&mut is_first));
                    known_deal = self.saved.peek().deal();
                }
                ServerMessage::Emote { from, emote, .. } => {
                    self.chat.add(Some(from), emote_text(emote))
                }
                ServerMessage::Chat { from, text } => {
                    if Some(from.id) == self.saved.peek().person && self.chat.note_sent(&text) {
                        self.error.set(None);
                    }
                    self.chat.add(Some(from), text);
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
                    // The update with the key's number comes just before the key.
                    let update = self.update.peek();
                    let number = update.as_ref().map(|update| update.you.recovery_key_number);
                    self.saved.write().keep_key(key, KeyStatus::New, number);
                }
                ServerMessage::Transfer { code, seconds } => {
                    let expires_at = browser::now() + 1000 * u64::from(seconds);
                    self.transfer.set(Some((code, expires_at)));
                }
                ServerMessage::Error(refused) => {
                    let was_shuffling = self.last_shuffle_message.peek().is_some();
                    // A tab that lags may have both its seal and its contribution refused.
                    if refused.code != ErrorCode::WrongPhase {
                        self.last_shuffle_message.set(None);
                    }
                    self.chat.stop_sending();
                    if refused.code == ErrorCode::RoomNotFound {
                        missing_rooms::mark(&ticket.code);
                    }
                    match refused.code {
                        ErrorCode::RoomNotFound | ErrorCode::BadToken | ErrorCode::Replaced => {
                            return Some(refused.code);
                        }
                        ErrorCode::StaleVersion | ErrorCode::ShuttingDown => {}
                        // Another tab answered first, so the shuffle has moved on.
                        ErrorCode::WrongPhase if was_shuffling => {}
                        ErrorCode::WrongPhase if self.is_already_satisfied() => {}
                        code => self.show_error(RoomError::Refused(code)),
                    }
                }
                ServerMessage::Pong {}
                    if is_first || *self.state.peek() == ConnectionState::Live => {}
                ServerMessage::Pong {} => self.state.set(ConnectionState::Live),
            }
        }
    }

    fn handle_update(&mut self, update: Update, is_first: bool) {
        if is_first && self.requests.write().take_lost_request(&update) {
            self.show_error(RoomError::Unsent);
        }
        self.chat.add_notices(&update, is_first);
        let shuffle_reply = self.saved.write().record_update(&update);
        self.saved.write().record_recovery_key_number(&update);
        missing_rooms::unmark(&update.room.code);
        live_matches::save_status(&update);
        if !self.awaits_key.cloned() && self.saved.peek().needs_key(&update, is_first) {
            self.send(ClientMessage::NewRecoveryKey {});
        }
        let is_used = |released: &Released| released.person(&update.room).is_none();
        if self.released.peek().as_ref().is_some_and(is_used) {
            self.released.set(None);
        }
        // Each other player's seal brings an update that may still ask for ours, which is sent only once.
        let is_new = *self.last_shuffle_message.peek() != shuffle_reply;
        if let Some(reply) = shuffle_reply.filter(|_| is_new) {
            self.send(reply.clone());
            self.last_shuffle_message.set(Some(reply));
        }
        if self.is_ahead_of(&update) {
            self.rollbacks += 1;
        }
        self.updated_at.set(browser::now());
        self.update.set(Some(update));
        self.state.set(ConnectionState::Live);
    }

    fn is_already_satisfied(&self) -> bool {
        matches!(&*self.update.peek(), Some(update) if self.requests.read().is_already_satisfied(update))
    }

    /// Whether `update` shows its match at an earlier version than this page has already shown.
    fn is_ahead_of(&self, update: &Update) -> bool {
        let shown = self.update.peek();
        let shown = shown.as_ref().and_then(|shown| shown.view.as_ref());
        shown.zip(update.view.as_ref()).is_some_and(|(shown, new)| {
            shown.commitment() == new.commitment() && shown.version() > new.version()
        })
    }

    fn show_error(mut self, error: RoomError) {
        self.error.set(Some(error));
        self.error_count += 1;
        let number = *self.error_count.peek();
        spawn(async move {
            TimeoutFuture::new(ERROR_SHOWN_MS).await;
            if *self.error_count.peek() == number {
                self.error.set(None);
            }
        });
    }
}

/// The release code for a place that this page has released.
#[derive(Clone)]
pub struct Released {
    pub person: u32,
    pub code: String,
    pub hours: u32,
}

impl Released {
    /// The person whose place was released, until the code has been used.
    pub fn person<'a>(&self, room: &'a RoomInfo) -> Option<&'a Person> {
        room.people()
            .find(|person| person.id == self.person && person.released)
    }
}
