//! Values that may belong to any family of dominoes games, for the screens that serve them all.
//!
//! A screen that takes these is compiled once. Code that needs a family's own match, view or moves
//! is generic over `family::AppFamily`, and so is compiled once for each family.

mod rules;
mod setting;
mod style;

use std::fmt;

use dominoes_engine::{Action, Record, trains};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::RawValue;

pub use self::rules::{AnyRules, AnyRulesError};
pub use self::setting::AnySetting;
pub use self::style::AnyStyle;

/// A value whose type depends on the family of games.
///
/// No match on it has a wildcard arm, so the compiler names each place that a new variant must
/// handle.
///
/// The JSON has no tag, because every match, record and view names its style, and a style belongs
/// to one family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub enum Game<Line, Trains> {
    /// The games in which everybody plays on one line of tiles.
    Line(Line),
    /// Mexican Train and Chicken Foot.
    Trains(Trains),
}

/// A match of any family, written down.
pub type GameRecord = Game<Record, trains::Record>;
/// A move of any family.
pub type AnyAction = Game<Action, trains::Action>;

/// Evaluates one expression for whichever family a [`Game`] holds.
macro_rules! in_any_game {
    ($game:expr, $value:pat => $body:expr) => {
        match $game {
            $crate::game::Game::Line($value) => $body,
            $crate::game::Game::Trains($value) => $body,
        }
    };
}
pub(crate) use in_any_game;

/// As [`in_any_game`], and wraps the result in the same variant.
macro_rules! map_game {
    ($game:expr, $value:pat => $body:expr) => {
        match $game {
            $crate::game::Game::Line($value) => $crate::game::Game::Line($body),
            $crate::game::Game::Trains($value) => $crate::game::Game::Trains($body),
        }
    };
}
pub(crate) use map_game;

impl<Line, Trains> Game<Line, Trains> {
    pub fn is_same_family<OtherLine, OtherTrains>(
        &self,
        other: &Game<OtherLine, OtherTrains>,
    ) -> bool {
        matches!(
            (self, other),
            (Self::Line(_), Game::Line(_)) | (Self::Trains(_), Game::Trains(_))
        )
    }

    pub fn as_ref(&self) -> Game<&Line, &Trains> {
        map_game!(self, value => value)
    }

    /// The value, if it is of a line game.
    pub fn line(self) -> Option<Line> {
        match self {
            Self::Line(value) => Some(value),
            Self::Trains(_) => None,
        }
    }

    /// The value, if it is of a train game.
    pub fn trains(self) -> Option<Trains> {
        match self {
            Self::Line(_) => None,
            Self::Trains(value) => Some(value),
        }
    }
}

impl<Line: fmt::Display, Trains: fmt::Display> fmt::Display for Game<Line, Trains> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        in_any_game!(self, value => value.fmt(formatter))
    }
}

/// Each family tries the same text. A derived implementation would parse it into a tree first, and
/// so compile a second reader for every type inside it, which would cost the first visit many bytes.
impl<'de, Line: DeserializeOwned, Trains: DeserializeOwned> Deserialize<'de>
    for Game<Line, Trains>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Box::<RawValue>::deserialize(deserializer)?;
        serde_json::from_str(json.get())
            .map(Self::Line)
            .or_else(|as_line| {
                serde_json::from_str(json.get())
                    .map(Self::Trains)
                    .map_err(|as_trains| {
                        de::Error::custom(format_args!(
                            "as a line game, {as_line}; as a train game, {as_trains}"
                        ))
                    })
            })
    }
}
