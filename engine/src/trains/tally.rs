//! Each player's total, and who wins the match (R49).

use std::cmp::Reverse;

use crate::trains::style::Style;

/// One player's hands, added up.
///
/// ```
/// use dominoes_engine::trains::{Style, Tally, winners};
///
/// let tallies = [Tally::from_iter([0, 30]), Tally::from_iter([10, 20])];
/// assert_eq!(winners(Style::MexicanTrain, &tallies), [0]);
/// assert_eq!(winners(Style::ChickenFoot, &tallies), [0, 1]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// The total.
    pub total: u32,
    /// How many hands scored nothing.
    pub zeros: u32,
    /// The lowest score of a hand that scored something.
    pub lowest: Option<u32>,
}

impl Tally {
    /// A total that no hand of this match has made.
    pub const fn starting_at(total: u32) -> Self {
        Self {
            total,
            zeros: 0,
            lowest: None,
        }
    }

    /// The tally after one more hand.
    #[must_use]
    pub fn with_hand(self, score: u32) -> Self {
        let above_zero = (score > 0).then_some(score);
        Self {
            total: self.total.saturating_add(score),
            zeros: self.zeros + u32::from(score == 0),
            lowest: self.lowest.into_iter().chain(above_zero).min(),
        }
    }
}

/// Adds up each hand's score.
impl FromIterator<u32> for Tally {
    fn from_iter<I: IntoIterator<Item = u32>>(scores: I) -> Self {
        scores.into_iter().fold(Self::default(), Self::with_hand)
    }
}

pub(crate) fn totals(tallies: &[Tally]) -> Vec<u32> {
    tallies.iter().map(|tally| tally.total).collect()
}

/// The places in `tallies` of those who win if the match ends here. More than one share it.
pub fn winners(style: Style, tallies: &[Tally]) -> Vec<usize> {
    let rank = |tally: &Tally| {
        let tie_break = (Reverse(tally.zeros), tally.lowest.unwrap_or(u32::MAX));
        (
            tally.total,
            (style == Style::MexicanTrain).then_some(tie_break),
        )
    };
    let best = tallies.iter().map(rank).min();
    let places = 0..tallies.len();
    places
        .filter(|&place| Some(rank(&tallies[place])) == best)
        .collect()
}
