//! Families of rules that are played alike, and the weights tuned for each.

use dominoes_engine::{EndsRule, Rules, Set, Teams};

use super::Weights;

/// Which weights a table gets. It follows from the settings, so any house rules have a family.
/// Master's weights name one by its place here, so add to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Pairs,
    /// Pairs, where making others pass scores.
    BonusPairs,
    NinePairs,
    Duel,
    /// Three or four, each alone.
    Alone,
    FivesDuel,
    Fives,
    /// The ends score in fives and threes.
    Threes,
    /// Pairs, where a hand is not worth its pips.
    MarksPairs,
    /// The same, each alone.
    MarksAlone,
}

impl Family {
    pub fn of(rules: &Rules) -> Self {
        let (fives, marks) = (rules.scores_ends(), !rules.counts_pips());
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
