//! What the server sends.

use dominoes_bot::Level;
use dominoes_engine::{Commitment, Rules, Seal, Seat, View};
use dominoes_module::Reveal;
use serde::{Deserialize, Serialize};

use crate::{Emote, Problem};

/// What the server sends. A client ignores any message or field that it does not know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "a message is described as a whole")]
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
    /// Keep the room's commitment and send [`ClientMessage::Seal`](crate::ClientMessage::Seal). When the duty comes again, keep
    /// the room's seals and send [`ClientMessage::Contribute`](crate::ClientMessage::Contribute). The proof has one contribution for
    /// each seat, in order, which is empty where a seat gave none.
    Contribute,
    /// Send [`ClientMessage::Read`](crate::ClientMessage::Read) when the last hand's result is dismissed. Bots wait for every
    /// seated person, and a few beats for spectators. Making a move counts too.
    Read,
    /// Send [`ClientMessage::PlayAgain`](crate::ClientMessage::PlayAgain) to agree to a rematch.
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

impl Update {
    /// Whether seats and rules may change.
    pub fn is_between_matches(&self) -> bool {
        matches!(self.room.phase, Phase::Lobby | Phase::Ended)
    }

    /// Whether the viewer is the room's host.
    pub fn is_host(&self) -> bool {
        self.room.host_id == Some(self.you.id)
    }
}

impl ServerMessage {
    /// The message as it travels.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message has only string keys")
    }
}
