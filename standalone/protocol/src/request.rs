//! What a client sends.

use std::collections::BTreeMap;

use dominoes_bot::Level;
use dominoes_engine::{Action, Commitment, Seal, Seat, Style};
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
/// acknowledged by the next [`Update`](crate::Update), once it is stored; one that is refused, by an error.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[allow(missing_docs, reason = "a message is described as a whole")]
pub enum ClientMessage {
    /// The first message on every socket. The answer is an update, or an error and the close.
    Hello { token: String },
    /// The heartbeat. Its pong follows everything that earlier messages caused.
    Ping {},
    /// A move, in answer to the view with this `version`.
    Act { version: u32, action: Action },
    /// Answers [`Duty::Contribute`](crate::Duty::Contribute) while [`RoomInfo::seals`](crate::RoomInfo::seals) is null: the seal of randomness that
    /// was drawn after seeing `commitment`.
    Seal { commitment: Commitment, seal: Seal },
    /// Answers [`Duty::Contribute`](crate::Duty::Contribute): 1 to 128 letters and digits. Sent before [`RoomInfo::seals`](crate::RoomInfo::seals)
    /// is shown, it needs no seal, but proves nothing to its sender.
    Contribute {
        commitment: Commitment,
        randomness: String,
    },
    /// Answers [`Duty::Read`](crate::Duty::Read): the result of this hand (from 0) has been read.
    Read { hand: u32 },
    /// Answers [`Duty::PlayAgain`](crate::Duty::PlayAgain). The rematch starts once every seated person has.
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
    /// who sat there becomes a spectator. With `ifOpen`, a seat that is not open is left alone.
    SetSeat {
        seat: Seat,
        level: Option<Level>,
        name: Option<String>,
        #[serde(default, rename = "ifOpen", skip_serializing_if = "std::ops::Not::not")]
        if_open: bool,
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
