//! What the server sends.

use dominoes_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::game::GameTypes;
use crate::person::Person;
use crate::problem::Problem;
use crate::request::Emote;
use crate::room::{Duty, Phase, RoomInfo};

/// What the server sends. A client ignores any message or field that it does not know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", bound = "")]
#[allow(missing_docs, reason = "a message is described as a whole")]
pub enum ServerMessage<G: GameTypes> {
    /// Everything that this viewer may know. It replaces the last one whole.
    Update(Box<Update<G>>),
    /// Somebody's emote. It is not stored, and not sent again.
    Emote {
        from: Person,
        seat: Option<Seat>,
        emote: Emote,
    },
    /// Somebody's words. They are not stored, and not sent again.
    Chat { from: Person, text: String },
    /// The code that this socket asked for, and how long it is good for. It is as private as a token.
    Transfer { code: String, seconds: u32 },
    /// The code that takes the place which this socket released. It works once, and is as private.
    Release {
        person: u32,
        code: String,
        seconds: u32,
    },
    /// The recovery key that this socket asked for. It is as private.
    RecoveryKey { key: String },
    /// The answer to a ping.
    Pong {},
    /// A refusal.
    Error(Problem),
}

/// A whole snapshot for one viewer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Update<G: GameTypes> {
    /// What everybody sees.
    pub room: RoomInfo<G>,
    /// Who this viewer is.
    pub you: You,
    /// The match as this viewer may know it, when the phase is `playing` or `ended`. Of a match
    /// that was conceded or called off, it is a spectator's view of the last position.
    pub view: Option<G::View>,
    /// The proof and the record, when the phase is `ended`.
    pub reveal: Option<G::Reveal>,
    /// How long the table will wait for a person, if not for ever.
    pub countdown: Option<Countdown>,
}

/// The wait for somebody who has dropped, who is on the turn clock, or who holds up the shuffle.
/// After a match, it is the wait for a host who has dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    /// Their seat.
    pub seat: Seat,
    /// How long was left when this was sent.
    pub seconds: u32,
}

/// The viewer's own place in the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct You {
    /// The viewer's [`Person::id`].
    pub id: u32,
    /// Where the viewer sits; null for a spectator.
    pub seat: Option<Seat>,
    /// What the table is waiting for from this viewer, other than a move.
    pub duty: Option<Duty>,
    /// Whether the viewer owns the table, and no recovery key has been made for them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lacks_recovery_key: bool,
    /// For the owner: how many recovery keys have been asked for at this table. A key that came at
    /// a lower number, which a backup or another device may hold, does not work.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub recovery_key_number: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl<G: GameTypes> Update<G> {
    /// Whether seats and rules may change.
    pub fn is_between_matches(&self) -> bool {
        matches!(self.room.phase, Phase::Lobby | Phase::Ended)
    }

    /// Whether the viewer is the room's host.
    pub fn is_host(&self) -> bool {
        self.room.host_id == Some(self.you.id)
    }

    /// Whether the viewer is the room's owner.
    pub fn is_owner(&self) -> bool {
        self.room.owner_id == Some(self.you.id)
    }
}

impl<G: GameTypes> ServerMessage<G> {
    /// The message as it travels.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message has only string keys")
    }
}
