//! Why rules cannot be played, in words for programmers and for players.

use crate::base::text::{list, quoted};
use crate::trains::limits::{MAX_SEATS, MIN_SEATS};
use crate::trains::setting::Setting;
use crate::trains::style::Style;

/// Why a table cannot be made (R42, R43).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// Neither game has this id.
    #[error("{} is not a train game; they are {}", quoted(.0), list(Style::ALL))]
    UnknownStyle(String),
    /// This game has no setting of this id, though another may.
    #[error("{} is not an option of {}; its options are {}", quoted(.1), .0, list(.0.settings()))]
    UnknownSetting(Style, String),
    /// The setting does not take this value.
    #[error("`{}` cannot be {}; it takes {}", .0, quoted(.1), .0.describe_values())]
    BadValue(Setting, String),
    /// Stored rules lack this setting.
    #[error("the stored settings lack `{0}`")]
    MissingSetting(Setting),
    /// There are this many seats, which is too few or too many.
    #[error("`seats` is {0}, but the train games are for {MIN_SEATS} to {MAX_SEATS} players")]
    Seats(usize),
    /// The deal needs more tiles than there are.
    #[error("`tiles` deals {tiles} each to {seats} seats, but `set` has only {set} tiles to deal")]
    TooFewTiles {
        /// Tiles for each seat.
        tiles: usize,
        /// The number of seats.
        seats: usize,
        /// Tiles in the set, less an engine that is set aside.
        set: usize,
    },
    /// The match has the first number of hands, and the set the second number of doubles.
    #[error("`rounds` is {0}, but `set` has only {1} doubles to start a hand from")]
    TooFewDoubles(u8, u8),
}

impl RulesError {
    /// Whether the table has the wrong number of seats.
    pub const fn is_seat_count(&self) -> bool {
        matches!(self, Self::Seats(_))
    }

    /// The two settings that cannot go together, if that is the fault. Changing either can mend it,
    /// and a form shows the error beside the first.
    pub const fn conflict(&self) -> Option<[Setting; 2]> {
        match self {
            Self::TooFewTiles { .. } => Some([Setting::Tiles, Setting::Set]),
            Self::TooFewDoubles(..) => Some([Setting::Rounds, Setting::Set]),
            Self::UnknownStyle(_)
            | Self::UnknownSetting(..)
            | Self::BadValue(..)
            | Self::MissingSetting(_)
            | Self::Seats(_) => None,
        }
    }

    /// The error in English for players, with each setting's label where `Display` has its id. An
    /// error that a lobby's menus cannot cause reads as in `Display`.
    pub fn for_players(&self) -> String {
        match *self {
            Self::Seats(seats) => format!(
                "These games are for {MIN_SEATS} to {MAX_SEATS} players, and this table has {seats}."
            ),
            Self::TooFewTiles { tiles, seats, set } => format!(
                "{tiles} tiles each for {seats} players makes {}, and the set has only {set} to \
                 deal. Open a table with fewer tiles each, or a bigger set.",
                tiles * seats
            ),
            Self::TooFewDoubles(rounds, doubles) => format!(
                "Each hand starts from a double of its own, and this set has {doubles}, not \
                 {rounds}. Open a table with fewer hands, or a bigger set."
            ),
            Self::UnknownSetting(style, ref id) => Setting::with_id(id).map_or_else(
                || self.to_string(),
                |setting| {
                    let (label, game) = (setting.label(), style.name());
                    format!("“{label}” is not a rule of {game}. Leave it as the style has it.")
                },
            ),
            Self::UnknownStyle(_) | Self::BadValue(..) | Self::MissingSetting(_) => {
                self.to_string()
            }
        }
    }
}
