//! What a browser and the server say to each other. The web app compiles this same file, so it
//! depends on nothing else in this crate.
//!
//! | route | body | reply |
//! |---|---|---|
//! | `POST /api/rooms` | [`NewRoom`] | 201 [`Ticket`] |
//! | `GET /api/rooms/{code}` | | [`RoomInfo`] |
//! | `POST /api/rooms/{code}/join` | [`Join`] | 201 [`Ticket`] |
//! | `GET /api/rooms/{code}/matches/{number}` | | [`Reveal`] of an ended match |
//! | `GET /api/rooms/{code}/socket` | [`ClientMessage`]s | [`ServerMessage`]s |
//!
//! A refusal over HTTP is a [`ServerMessage::Error`] too: `{"error":{"code":…,"message":…}}`.

use std::collections::BTreeMap;

use dominoes_bot::Level;
use dominoes_engine::{Action, Commitment, Rules, Seal, Seat, Style, View};
use dominoes_module::Reveal;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The longest name of a person, a bot or a team, in characters.
pub const MAX_NAME_CHARS: usize = 24;

/// Opens a table. Whoever opens it sits in the first seat and is its host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewRoom {
    /// The opener's name.
    pub name: String,
    /// The style to start from.
    pub style: Style,
    /// How many play; by default, the style's usual number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<usize>,
    /// House rules: each setting's id and value.
    #[serde(default)]
    pub options: BTreeMap<String, Value>,
}

/// Joins a table: in its first open seat if there is one, or else as a spectator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Join {
    /// The newcomer's name.
    pub name: String,
    /// Be a spectator even if a seat is open.
    #[serde(default)]
    pub watch: bool,
}

/// One person's way into a room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    /// The room's code, to share. The server reads it in any case, with spaces or dashes.
    pub code: String,
    /// Private. It goes in [`ClientMessage::Hello`] and nowhere else.
    pub token: String,
}

/// What a browser sends, as `{"act":{…}}` or `{"ping":{}}`. One that changes the room is
/// acknowledged by the next [`Update`], once it is stored; one that is refused, by an error.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum ClientMessage {
    /// The first message on every socket. The answer is an update, or an error and the close.
    Hello { token: String },
    /// The heartbeat. Its pong follows everything that earlier messages caused.
    Ping {},
    /// A move, in answer to the view with this `version`.
    Act { version: u32, action: Action },
    /// Answers [`Duty::Contribute`] while [`RoomInfo::seals`] is null: the seal of randomness that
    /// was drawn after seeing `commitment`.
    Seal { commitment: Commitment, seal: Seal },
    /// Answers [`Duty::Contribute`]: 1 to 128 letters and digits. Sent before [`RoomInfo::seals`]
    /// is shown, it needs no seal, but proves nothing to its sender.
    Contribute {
        commitment: Commitment,
        randomness: String,
    },
    /// Answers [`Duty::Read`]: the result of this hand (from 0) has been read.
    Read { hand: u32 },
    /// Answers [`Duty::PlayAgain`]. The rematch starts once every seated person has.
    PlayAgain {},
    /// Takes an open seat or a bot's. In a match it is a spectator's claim, good at the next deal.
    Sit { seat: Seat },
    /// Gives up a seat or a claim, and stays to watch. Once play has begun, a bot gets the seat.
    Stand {},
    /// Stands and leaves for good: the token stops working.
    Leave {},
    /// Names a side; an empty name clears it. For the host and those who sit on that side.
    NameTeam { side: usize, name: String },
    /// Shows everybody an emote.
    Emote { emote: Emote },
    /// Host, between matches: puts a bot in a seat, or with no `level` leaves it open. A person
    /// who sat there becomes a spectator.
    SetSeat {
        seat: Seat,
        level: Option<Level>,
        name: Option<String>,
    },
    /// Host, between matches: exchanges two seats, which is how partners are chosen.
    Swap { a: Seat, b: Seat },
    /// Host, between matches: changes the rules, with fields as in [`NewRoom`].
    SetRules {
        style: Style,
        seats: Option<usize>,
        #[serde(default)]
        options: BTreeMap<String, Value>,
    },
    /// Host, between matches, with every seat filled: starts a match.
    Start {},
}

/// What the server sends. A client ignores any message or field that it does not know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ServerMessage {
    /// Everything that this viewer may know. It replaces the last one whole.
    Update(Box<Update>),
    /// Somebody's emote. It is not stored, and not sent again.
    Emote {
        from: Person,
        seat: Option<Seat>,
        emote: Emote,
    },
    /// The answer to a ping.
    Pong {},
    /// A refusal.
    Error(Problem),
}

/// A whole snapshot for one viewer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// What everybody sees.
    pub room: RoomInfo,
    /// Who this viewer is.
    pub you: You,
    /// The match as this viewer may know it, when the phase is `playing` or `ended`.
    pub view: Option<View>,
    /// The proof and the record, when the phase is `ended`.
    pub reveal: Option<Reveal>,
}

/// The viewer's own place in the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct You {
    /// The viewer's [`Person::id`].
    pub id: u32,
    /// Where the viewer sits; null for a spectator.
    pub seat: Option<Seat>,
    /// What the table is waiting for from this viewer, other than a move.
    pub duty: Option<Duty>,
}

/// Something other than a move that the table waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Duty {
    /// Keep the room's commitment and send [`ClientMessage::Seal`]. When the duty comes again, keep
    /// the room's seals and send [`ClientMessage::Contribute`]. The proof has one contribution for
    /// each seat, in order, which is empty where a seat gave none.
    Contribute,
    /// Send [`ClientMessage::Read`] when the last hand's result is dismissed. Bots wait for every
    /// seated person, and a few beats for spectators. Making a move counts too.
    Read,
    /// Send [`ClientMessage::PlayAgain`] to agree to a rematch.
    PlayAgain,
}

/// The public face of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RoomInfo {
    /// Its code, in capitals.
    pub code: String,
    /// How far it has come.
    pub phase: Phase,
    /// The rules of the match being played, or else of the next.
    pub rules: Rules,
    /// Every seat, in playing order.
    pub seats: Vec<SeatInfo>,
    /// Everybody without a seat, but for those who are away.
    pub spectators: Vec<Person>,
    /// Each side's name; empty if it has none.
    pub teams: Vec<String>,
    /// Who arranges the table: the earliest to join who is not away.
    pub host_id: Option<u32>,
    /// How many matches have been started: the current one's number, from 1.
    pub match_number: u32,
    /// The server's commitment to the current match's secret and rules. Null in the lobby.
    pub commitment: Option<Commitment>,
    /// While dealing, once none can change: each seat's seal, or null where it will give nothing.
    pub seals: Option<Vec<Option<Seal>>>,
    /// The seats that sealed a contribution to this match and then did not give it. Each time, the
    /// server began again from a fresh secret.
    #[serde(default)]
    pub withheld: Vec<Seat>,
    /// The latest matches that ended here, oldest first.
    pub history: Vec<MatchResult>,
}

/// How far a room has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// No match has started.
    Lobby,
    /// The server has committed, and the players' browsers are adding their randomness.
    Dealing,
    /// A match goes on.
    Playing,
    /// It has ended. Seats and rules can change as in the lobby.
    Ended,
}

/// One seat. With neither a person nor a bot it is open; with both, the bot stands in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SeatInfo {
    /// The seat.
    pub id: Seat,
    /// Its person's name, or its bot's.
    pub name: Option<String>,
    /// Whose it is.
    pub person: Option<Person>,
    /// The level of the bot that plays it.
    pub bot: Option<Level>,
    /// The spectator who gets it at the next deal.
    pub claimed_by: Option<Person>,
    /// What the table is waiting for from its person.
    pub duty: Option<Duty>,
}

/// Somebody in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// A public number, unique in the room.
    pub id: u32,
    /// The name that they gave.
    pub name: String,
    /// Whether they are there.
    pub presence: Presence,
}

/// Whether somebody is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Presence {
    /// They have a socket open.
    Connected,
    /// They have none, and the table waits for them.
    Dropped,
    /// The wait is over: a bot plays for them until they are back.
    Away,
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MatchResult {
    /// Its number in the room, from 1.
    pub number: u32,
    /// Who played, in seat order.
    pub names: Vec<String>,
    /// Each side's score.
    pub scores: Vec<u32>,
    /// The seats that won.
    pub winner_ids: Vec<Seat>,
}

/// The emote wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Emote {
    Wave,
    Clap,
    Laugh,
    Wow,
    Think,
    Cry,
    Fire,
    Coffee,
}

/// Why something was refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    /// For programs, and for the app to translate.
    pub code: ErrorCode,
    /// The cause, in English.
    pub message: String,
}

/// A refusal's name, written as `ROOM_NOT_FOUND`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum ErrorCode {
    /// No room has this code, or it has expired. Do not reconnect.
    RoomNotFound,
    /// The token is not, or is no longer, one of this room's. Do not reconnect; join again.
    BadToken,
    /// The same person opened too many newer sockets. Do not reconnect unasked.
    Replaced,
    /// The room has no place for another spectator.
    RoomFull,
    /// The server has all the rooms or connections that it takes.
    ServerFull,
    /// The server is stopping. Reconnect.
    ShuttingDown,
    /// The change could not be stored, so it did not happen.
    StorageFailed,
    /// Too many requests, messages or emotes.
    RateLimited,
    /// Too many wrong codes or tokens from this address.
    TooManyGuesses,
    /// The request came from another site's page.
    BadOrigin,
    /// The message or body is over the limit.
    TooLarge,
    /// The message or body cannot be read, or names something that is not there.
    BadRequest,
    /// The name is empty, too long, or holds control characters.
    BadName,
    /// Only the host may do that.
    NotHost,
    /// Only somebody in a seat may do that.
    NotSeated,
    /// The seat is another person's, or is claimed.
    SeatTaken,
    /// A match needs every seat filled, and a person in one.
    SeatsOpen,
    /// That cannot be done in this phase.
    WrongPhase,
    /// The move answers an earlier view, as the second of a double tap does. Ignore it.
    StaleVersion,
    /// The module's own code, such as `NOT_YOUR_TURN` or `INVALID_TABLE_OPTION`, or a later one.
    #[serde(untagged)]
    Other(String),
}
