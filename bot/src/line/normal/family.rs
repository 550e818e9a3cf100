//! Families of rules that are played alike, and the weights tuned for each.

use dominoes_engine::{EndsRule, Rules, Set, Teams};

use super::terms::Weights;

/// Which weights a table gets. It follows from the settings, so any house rules have a family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Pairs that are in none of the other families.
    Pairs,
    /// Pairs, where making others pass scores.
    BonusPairs,
    /// Pairs with the double-nine set.
    NinePairs,
    /// Two players.
    Duel,
    /// Three or four players, each alone.
    Alone,
    /// Two players, where the ends score in fives.
    FivesDuel,
    /// Three or four players, where the ends score in fives.
    Fives,
    /// The ends score in fives and threes.
    Threes,
    /// Pairs, where a hand is not worth its pips.
    MarksPairs,
    /// Each alone, where a hand is not worth its pips.
    MarksAlone,
}

impl Family {
    pub const ALL: [Self; 10] = [
        Self::Pairs,
        Self::BonusPairs,
        Self::NinePairs,
        Self::Duel,
        Self::Alone,
        Self::FivesDuel,
        Self::Fives,
        Self::Threes,
        Self::MarksPairs,
        Self::MarksAlone,
    ];

    /// The family's name in file names and commands. Master's weights files store it, so it never changes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::BonusPairs => "bonus-pairs",
            Self::NinePairs => "nine-pairs",
            Self::Duel => "duel",
            Self::Alone => "alone",
            Self::FivesDuel => "fives-duel",
            Self::Fives => "fives",
            Self::Threes => "threes",
            Self::MarksPairs => "marks-pairs",
            Self::MarksAlone => "marks-alone",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|family| family.id() == id)
    }

    pub fn of(rules: &Rules) -> Self {
        let fives = rules.scores_ends();
        let marks = !rules.counts_pips();
        match (rules.seat_count(), rules.teams()) {
            _ if rules.ends() == EndsRule::FivesAndThrees => Self::Threes,
            (2, _) if fives => Self::FivesDuel,
            _ if fives => Self::Fives,
            (_, Teams::Pairs) if marks => Self::MarksPairs,
            _ if marks => Self::MarksAlone,
            (2, _) => Self::Duel,
            (_, Teams::Alone) => Self::Alone,
            _ if rules.set() == Set::DoubleNine => Self::NinePairs,
            _ if rules.all_pass() > 0 => Self::BonusPairs,
            _ => Self::Pairs,
        }
    }

    pub fn weights(self) -> &'static Weights {
        match self {
            Self::Pairs => &include!("weights/pairs.in"),
            Self::BonusPairs => &include!("weights/bonus-pairs.in"),
            Self::NinePairs => &include!("weights/nine-pairs.in"),
            Self::Duel => &include!("weights/duel.in"),
            Self::Alone => &include!("weights/alone.in"),
            Self::FivesDuel => &include!("weights/fives-duel.in"),
            Self::Fives => &include!("weights/fives.in"),
            Self::Threes => &include!("weights/threes.in"),
            Self::MarksPairs => &include!("weights/marks-pairs.in"),
            Self::MarksAlone => &include!("weights/marks-alone.in"),
        }
    }
}
