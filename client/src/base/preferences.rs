//! A player's preferences for the table.

use serde::{Deserialize, Serialize};

/// A player's choices. Every field has a default, so preferences stored by any release load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Preferences {
    /// Marks playable tiles, numbers the open ends and grows the rack on one's turn. `None` is
    /// off where the ends are counted, as in All Fives, and on elsewhere.
    pub hints: Option<bool>,
    /// How fast others' moves are played out.
    pub speed: Speed,
    /// Whether characters talk, in bubbles.
    pub talk: bool,
    /// Whether characters remark on every play, and not only on notable ones. `None` is on where
    /// the ends are counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub every_play: Option<bool>,
    /// Whether sound effects are played.
    pub sound: bool,
    /// Whether music is played.
    pub music: bool,
    /// Whether the table is seen from a chair, and not from above.
    pub tilted: bool,
    /// Whether each number's pips have their own colour.
    pub coloured_pips: bool,
    /// Whether the pips are coloured where that is the custom: with a double-nine set, whose 7, 8
    /// and 9 are hard to tell apart, and at the Mauritian table. It is on by default.
    #[serde(skip_serializing_if = "is_on")]
    pub coloured_nines: bool,
    /// Whether tiles and pips are larger.
    pub big_tiles: bool,
    /// Whether tiles show numerals in place of pips. In the train games a small tile does anyway.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub numerals: bool,
}

fn is_on(on: &bool) -> bool {
    *on
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            hints: None,
            speed: Speed::Normal,
            talk: true,
            every_play: None,
            sound: false,
            music: false,
            tilted: false,
            coloured_pips: false,
            coloured_nines: true,
            big_tiles: false,
            numerals: false,
        }
    }
}

/// How fast moves are played out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Speed {
    /// Time to read every bubble.
    Slow,
    /// About a move a second.
    #[default]
    Normal,
    /// Pauses of under half the normal length.
    Fast,
    /// No pause between moves.
    Instant,
}

impl Speed {
    /// Every speed, slowest first.
    pub const ALL: &[Self] = &[Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// The length at this speed of a pause that lasts `millis` at normal speed.
    pub(crate) fn scale(self, millis: u32) -> u32 {
        match self {
            Self::Slow => millis * 7 / 4,
            Self::Normal => millis,
            Self::Fast => millis * 2 / 5,
            Self::Instant => 0,
        }
    }
}
