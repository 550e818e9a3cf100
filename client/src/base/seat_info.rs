//! What a host tells the table about each seat.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::art::Animal;
use super::characters::Character;

/// What a host knows about a seat that the view does not say. Start from `default()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatInfo {
    /// A name to show in place of the view's.
    pub name: Option<String>,
    /// The character of the bot in the seat, if there is one. Only characters make table talk.
    pub character: Option<Character>,
    /// The face that its player picked. Without one, they get a face that nobody else here has.
    pub animal: Option<Animal>,
    /// A word or two under the name, such as "away".
    pub note: Option<String>,
    /// The seat's latest emote.
    pub emote: Option<Emote>,
    /// The colour that its player picked. A side's score takes that of its first seat.
    pub colour: Option<SeatColour>,
    /// Whoever else has played the seat in this match. Their moves are shown as theirs.
    pub stand_ins: Vec<StandIn>,
}

/// Somebody who played a seat for a while, before or in place of its present player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandIn {
    /// Their name.
    pub name: String,
    /// Their face, if they were a bot.
    pub character: Option<Character>,
    /// The seat's moves that were theirs, by `seq`.
    pub moves: Range<u32>,
}

/// A colour of the module's catalog. In JSON it is its lowercase name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SeatColour {
    /// Red.
    Red,
    /// Blue.
    Blue,
    /// Yellow.
    Yellow,
    /// Green.
    Green,
    /// Violet.
    Violet,
    /// Amber.
    Amber,
    /// Rose.
    Rose,
    /// Teal.
    Teal,
}

impl SeatColour {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Violet => "violet",
            Self::Amber => "amber",
            Self::Rose => "rose",
            Self::Teal => "teal",
        }
    }
}

/// Something that a person said. It shows for a few seconds whenever `id` changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Emote {
    /// A number that differs from that of the seat's previous emote.
    pub id: u32,
    /// The words. A leading emoji is drawn if [`EmoteArt`](crate::EmoteArt) knows it.
    pub text: String,
}
