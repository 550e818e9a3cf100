//! One pad's entries, and the totals and the winners that they give.

use std::ops::RangeInclusive;

use dominoes_engine::trains::{ImpossibleHand, Tie};
use serde::{Deserialize, Serialize};

use super::rules::{PadRules, WinningTotal, pips};
use crate::score::paper::{MAX_PLAYERS, Paper, PaperRules};
use crate::score::pips::PLAIN_DIGITS;

/// How many names a pad can have.
pub const PLAYERS: RangeInclusive<usize> = 2..=MAX_PLAYERS;

pub type ScorePad = Paper<PadRules>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PadEntry {
    /// A number for each player.
    Round(Vec<i32>),
    /// The players have stopped. This is always the last entry, so a round's index is its entry's.
    End,
}

impl PaperRules for PadRules {
    type Entry = PadEntry;

    fn is_won(pad: &ScorePad) -> bool {
        pad.was_ended() || !pad.has_room()
    }

    fn can_show(pad: &ScorePad) -> bool {
        let most = 10_i32.pow(PLAIN_DIGITS) - 1;
        let range = pad.rules.scoring().map_or(-most, |_| 0)..=most;
        let fits = |(round, numbers): (usize, &[i32])| {
            pad.rules.has_round(round)
                && numbers.len() == pad.names.len()
                && numbers.iter().all(|number| range.contains(number))
        };
        PLAYERS.contains(&pad.names.len())
            && pad.entries.len() == pad.round_count() + usize::from(pad.was_ended())
            && pad.rounds().enumerate().all(fits)
    }
}

impl ScorePad {
    pub fn rounds(&self) -> impl Iterator<Item = &[i32]> {
        self.entries.iter().filter_map(|entry| match entry {
            PadEntry::Round(numbers) => Some(numbers.as_slice()),
            PadEntry::End => None,
        })
    }

    pub fn round_count(&self) -> usize {
        self.rounds().count()
    }

    /// Whether the rules allow another round.
    pub fn has_room(&self) -> bool {
        self.rules.has_round(self.round_count())
    }

    /// Whether the players have said that the match is over.
    pub fn was_ended(&self) -> bool {
        self.entries.last() == Some(&PadEntry::End)
    }

    /// Each player's total after each round.
    pub fn running_totals(&self) -> Vec<Vec<i64>> {
        let mut totals = vec![0; self.names.len()];
        let add = |numbers: &[i32]| {
            for (total, &number) in totals.iter_mut().zip(numbers) {
                *total += i64::from(number);
            }
            totals.clone()
        };
        self.rounds().map(add).collect()
    }

    pub fn totals(&self) -> Vec<i64> {
        let last = self.running_totals().pop();
        last.unwrap_or_else(|| vec![0; self.names.len()])
    }

    /// The players who would win if the match ended now, and the tie that a rule broke for them.
    pub fn leaders(&self) -> (Vec<usize>, Option<Tie>) {
        let totals = self.totals();
        let best = match self.rules {
            PadRules::Trains(scoring) => {
                let hands = Vec::from_iter(self.rounds().map(pips));
                return scoring.winners(self.names.len(), &hands);
            }
            PadRules::Plain(WinningTotal::Highest) => totals.iter().max(),
            PadRules::Plain(WinningTotal::Lowest) => totals.iter().min(),
        };
        let has_best = |&player: &usize| totals.get(player) == best;
        ((0..totals.len()).filter(has_best).collect(), None)
    }

    /// The first round that cannot be right. Adding or striking out a hand gives the later ones
    /// other engines, and so other tiles to be left with.
    pub fn first_impossible(&self) -> Option<(usize, ImpossibleHand)> {
        let mut rounds = self.rounds().enumerate();
        rounds.find_map(|(round, numbers)| Some((round, self.rules.check(round, numbers).err()?)))
    }
}
