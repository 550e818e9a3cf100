//! How well a bot plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Makes any legal move. It is a baseline for measurements, and no opponent for a person.
    Random,
    /// Lays its heaviest tile.
    Easy,
    /// Scores each move, and makes the best.
    #[default]
    Normal,
    /// Works out where the hidden tiles may be, and plays ahead.
    Hard,
    /// Searches as hard does, with a model that it learned by playing itself.
    Master,
}

/// Text that names no [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a bot's level is easy, normal, hard, master or random")]
#[non_exhaustive]
pub struct UnknownLevel;

impl Level {
    /// The levels to offer a player, weakest first.
    pub const OPPONENTS: &[Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Master];

    /// The level's id on the wire, such as `normal`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(id: &str) -> Result<Self, UnknownLevel> {
        let mut levels = Self::OPPONENTS.iter().chain([&Self::Random]);
        levels
            .find(|level| level.id() == id)
            .copied()
            .ok_or(UnknownLevel)
    }
}
