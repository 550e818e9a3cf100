//! The two games, and the settings that each starts from (R42, R43).

use std::fmt;

use crate::trains::limits::MIN_SEATS;
use crate::trains::setting::{EngineRule, Set, Setting, Settings};

/// One of the train games. Unlike a line game's style, it decides play as the settings do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Style {
    /// Each seat has a train of its own, and there is one more for everybody.
    MexicanTrain,
    /// Every end is everybody's, and each double branches in three.
    ChickenFoot,
}

impl Style {
    /// Both games.
    pub const ALL: &[Self] = &[Self::MexicanTrain, Self::ChickenFoot];

    /// The game's id on the wire.
    pub const fn id(self) -> &'static str {
        match self {
            Self::MexicanTrain => "mexican-train",
            Self::ChickenFoot => "chicken-foot",
        }
    }

    /// The game's name in English.
    pub const fn name(self) -> &'static str {
        match self {
            Self::MexicanTrain => "Mexican Train",
            Self::ChickenFoot => "Chicken Foot",
        }
    }

    /// How many seats the game usually has.
    pub const fn usual_seats(self) -> usize {
        4
    }

    /// The set that the game is usually played with.
    pub const fn usual_set(self) -> Set {
        match self {
            Self::MexicanTrain => Set::DoubleTwelve,
            Self::ChickenFoot => Set::DoubleNine,
        }
    }

    /// The settings that the game has, in the order that a commitment encodes them.
    pub const fn settings(self) -> &'static [Setting] {
        use Setting::*;
        match self {
            Self::MexicanTrain => &[
                Set,
                Tiles,
                Rounds,
                Engine,
                DoubleBlank,
                Opening,
                AfterDouble,
                OutOnDouble,
                MarkerOff,
            ],
            Self::ChickenFoot => &[Set, Tiles, Rounds, Engine, DoubleBlank, Arms],
        }
    }

    /// The game's usual values with this set, at a table of two to eight `seats`.
    pub(crate) const fn usual(self, seats: usize, set: Set) -> Settings {
        let tiles = match (self, set) {
            (Self::MexicanTrain, Set::DoubleTwelve) => [15, 15, 15, 12, 12, 10, 10],
            (Self::MexicanTrain, Set::DoubleNine) => [9, 9, 9, 7, 7, 7, 6],
            (Self::ChickenFoot, Set::DoubleTwelve) => [7; 7],
            (Self::ChickenFoot, Set::DoubleNine) => [21, 14, 11, 8, 7, 6, 5],
        };
        let (engine, double_blank) = match self {
            Self::MexicanTrain => (EngineRule::Aside, 0),
            Self::ChickenFoot => (EngineRule::Dealt, 50),
        };
        Settings {
            set,
            tiles: tiles[seats - MIN_SEATS],
            rounds: set.doubles(),
            engine,
            double_blank,
            ..Settings::FIRST
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}
