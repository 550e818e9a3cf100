//! What a client sends.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use dominoes_engine::{Commitment, Seal, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::GameTypes;
use crate::person::Animal;

/// The longest name of a person, a bot, a team or a table, in characters.
pub const MAX_NAME_CHARS: usize = 24;
/// The longest line of chat, in characters.
pub const MAX_CHAT_CHARS: usize = 200;
/// What the turn clock can be set to.
pub const CLOCK_SECONDS: RangeInclusive<u32> = 10..=600;

/// The most characters in a server's password.
pub const MAX_PASSWORD_CHARS: usize = 200;

/// Opens a table. Whoever opens it sits in the first seat, and is its host and its owner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct NewRoom<G: GameTypes> {
    /// The opener's name.
    pub name: String,
    /// The opener's face, if they have picked one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub animal: Option<Animal>,
    /// The game's id. By default it is the game that has the style.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// The style to start from.
    pub style: G::Style,
    /// How many play; by default, the style's usual number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<usize>,
    /// House rules: each setting's id and value.
    #[serde(default)]
    pub options: BTreeMap<String, Value>,
    /// The table's name and settings.
    #[serde(default)]
    pub table: TableChange,
    /// The server's password, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
}

/// A change to a table's [`TableSettings`](crate::TableSettings). What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
#[allow(missing_docs, reason = "each is described as a setting")]
pub struct TableChange {
    pub name: Option<String>,
    pub language: Option<String>,
    pub winners_stay: Option<bool>,
    pub quiet_hands: Option<bool>,
    pub clock_seconds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hide_lacks: Option<bool>,
}

/// Joins a table: in its first open seat if there is one, or else as a spectator. A name that is
/// taken gets a number after it. After the first match the newcomer is a guest, who only watches
/// unless a member is connected.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Join {
    /// The newcomer's name.
    pub name: String,
    /// Their face, if they have picked one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub animal: Option<Animal>,
    /// Be a spectator even if a seat is open.
    #[serde(default)]
    pub watch: bool,
    /// Join the queue if no seat is open.
    #[serde(default)]
    pub queue: bool,
    /// The token with which the newcomer left this table. It gives them the id that they had, and
    /// so their standings. One that is unknown is ignored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub former_token: Option<String>,
}

/// Moves somebody's place to the caller's device. Their old token stops working.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transfer {
    /// A transfer code, a release code or the recovery key, in any case, with spaces or dashes.
    pub code: String,
}

/// Asks whether a token has a seat in a match in progress. It is never counted as a wrong guess.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatQuestion {
    /// A [`Ticket`]'s token.
    pub token: String,
}

/// The answer to a [`SeatQuestion`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatAnswer {
    /// False also for a wrong token, a wrong code and a room that cannot be read just now, so that
    /// it tells nothing of which codes are in use.
    pub playing: bool,
}

/// One person's way into a room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Ticket {
    /// The room's code, to share. The server reads it in any case, with spaces or dashes.
    pub code: String,
    /// Private. It goes to this server alone, as in [`ClientMessage::Hello`].
    pub token: String,
    /// Private, and only for whoever opens the table. As a [`Transfer`]'s code, it brings the owner back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovery_key: Option<String>,
}

/// What a browser sends, as `{"act":{…}}` or `{"ping":{}}`. One that changes the room is
/// acknowledged by the next [`Update`](crate::Update), once it is stored; one that is refused, by an error.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, bound = "")]
#[allow(missing_docs, reason = "a message is described as a whole")]
pub enum ClientMessage<G: GameTypes> {
    /// The first message on every socket. The answer is an update, or an error and the close.
    /// With `changes`, later updates may come as what changed, which [`Reader`](crate::Reader) reads.
    Hello {
        token: String,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        changes: bool,
    },
    /// The heartbeat. Its pong follows everything that earlier messages caused.
    Ping {},
    /// A move, in answer to the view with this `version`.
    Act { version: u32, action: G::Action },
    /// Answers [`Duty::Contribute`](crate::Duty::Contribute) while the room's `seals` is null: the
    /// seal of randomness that was drawn after seeing `commitment`.
    Seal { commitment: Commitment, seal: Seal },
    /// Answers [`Duty::Contribute`](crate::Duty::Contribute) once the room shows its `seals`: the
    /// randomness that was sealed, as 1 to 128 letters and digits.
    Contribute {
        commitment: Commitment,
        randomness: String,
    },
    /// Answers [`Duty::Read`](crate::Duty::Read): the result of this hand (from 0) has been read.
    Read { hand: u32 },
    /// Answers [`Duty::PlayAgain`](crate::Duty::PlayAgain). The rematch starts once every seated person has.
    PlayAgain {},
    /// Takes an open seat or a bot's. In a match it is a spectator's claim, good at the next deal.
    /// It is refused if [the queue needs the seat](crate::generic::RoomInfo::keeps_seats_from).
    Sit { seat: Seat },
    /// Gives up a seat, a claim or a place in the queue, and stays to watch. Once play has begun, a bot gets the seat.
    Stand {},
    /// Stands and leaves for good: the token stops working.
    Leave {},
    /// Names a side; an empty name clears it. For the host and those who sit on that side. Between
    /// matches the name follows its people, and goes once they are no longer together.
    NameTeam { side: usize, name: String },
    /// Shows everybody an emote.
    Emote { emote: Emote },
    /// Says something to everybody.
    Chat { text: String },
    /// Changes one's own name.
    Rename { name: String },
    /// Changes one's own face.
    PickAnimal { animal: Animal },
    /// A spectator joins the queue, which fills every seat without a person between matches.
    Queue {},
    /// Offers to stop the match, or with null takes that back. An offer lasts until the hand ends.
    /// The host, seated or not, can call off a paused match whose seated people are all away.
    Offer { to: Option<Offer> },
    /// Asks for a code that moves one's place to another device. It replaces any earlier one.
    Transfer {},
    /// Seated or host: stops waiting for a seat whose person has dropped. They then count as away:
    /// a bot plays for them, a shuffle goes on without them, and somebody else is the host.
    StandIn { seat: Seat },
    /// Host: voids the token of somebody who is not connected, and asks for a code that takes their place.
    Release { person: u32 },
    /// Member: makes a guest a member.
    Admit { person: u32 },
    /// Owner: takes away somebody's place and membership. Their token stops working.
    Remove { person: u32 },
    /// Owner: makes another member the owner. The recovery key stops working.
    HandOver { person: u32 },
    /// Owner: asks for a recovery key. It replaces any earlier one.
    NewRecoveryKey {},
    /// Host: changes the table's name or settings.
    SetTable(TableChange),
    /// Owner, between matches: deletes the table and all its matches.
    Delete {},
    /// Host, between matches: puts a bot in a seat, or with no `level` leaves it open. A person
    /// who sat there becomes a spectator. With `ifOpen`, a seat that is not open is left alone.
    SetSeat {
        seat: Seat,
        level: Option<G::Level>,
        name: Option<String>,
        #[serde(default, rename = "ifOpen", skip_serializing_if = "std::ops::Not::not")]
        if_open: bool,
    },
    /// Host, between matches: exchanges two seats, which is how partners are chosen.
    Swap { a: Seat, b: Seat },
    /// Host, between matches: changes the rules, with fields as in [`NewRoom`].
    SetRules {
        style: G::Style,
        seats: Option<usize>,
        #[serde(default)]
        options: BTreeMap<String, Value>,
    },
    /// Host, between matches, with every seat filled: starts a match.
    Start {},
}

/// A way to stop a match before it is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Offer {
    /// One's side loses, once all its people who are not away agree.
    Concede,
    /// Nobody wins or loses, once every seated person agrees. Where one of three or more sides has
    /// conceded, it agrees to end the match there, with no winner.
    CallOff,
}

/// The emote wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "each is its own name")]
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
