//! What a pad is kept for, and who wins on it.

use dominoes_engine::Tile;
use dominoes_engine::trains::{ImpossibleHand, Scoring, Style};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadGame {
    Trains(Style),
    Plain,
}

impl PadGame {
    pub fn all() -> impl Iterator<Item = Self> {
        let trains = Style::ALL.iter().copied().map(Self::Trains);
        trains.chain([Self::Plain])
    }

    pub fn usual_rules(self) -> PadRules {
        match self {
            Self::Trains(style) => PadRules::Trains(style.into()),
            Self::Plain => PadRules::Plain(WinningTotal::Highest),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum WinningTotal {
    Highest,
    Lowest,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PadRules {
    Trains(Scoring),
    Plain(WinningTotal),
}

impl PadRules {
    pub fn game(self) -> PadGame {
        match self {
            Self::Trains(scoring) => PadGame::Trains(scoring.style()),
            Self::Plain(_) => PadGame::Plain,
        }
    }

    /// The engine's rules, unless the pad is plain.
    pub fn scoring(self) -> Option<Scoring> {
        match self {
            Self::Trains(scoring) => Some(scoring),
            Self::Plain(_) => None,
        }
    }

    /// Whether a match has a round at this index.
    pub fn has_round(self, round: usize) -> bool {
        self.scoring()
            .is_none_or(|scoring| scoring.engine(round).is_some())
    }

    /// The double that begins a round.
    pub fn engine(self, round: usize) -> Option<Tile> {
        self.scoring()?.engine(round)
    }

    /// Checks that a round could give these numbers. On a plain pad it could give any.
    pub fn check(self, round: usize, numbers: &[i32]) -> Result<(), ImpossibleHand> {
        let check = |scoring: Scoring| scoring.check_hand(round, &pips(numbers));
        self.scoring().map_or(Ok(()), check)
    }
}

/// The numbers of a hand of tiles, which are never negative.
pub fn pips(numbers: &[i32]) -> Vec<u32> {
    numbers.iter().map(|number| number.unsigned_abs()).collect()
}
