//! What a restore took and what it left.

use crate::text::{t, t_with};

/// A kind of stored value, as a player would count it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    FinishedMatch,
    UnfinishedMatch,
    ScorePaper,
    DailyDeal,
    Seat,
    Solved,
    Preferences,
    Table,
    Other,
}

const KINDS: [(Kind, &str); 9] = [
    (Kind::FinishedMatch, "backup-matches"),
    (Kind::UnfinishedMatch, "backup-unfinished"),
    (Kind::ScorePaper, "backup-papers"),
    (Kind::DailyDeal, "backup-days"),
    (Kind::Seat, "backup-seats"),
    (Kind::Solved, "backup-solved"),
    (Kind::Preferences, "backup-preferences"),
    (Kind::Table, "backup-tables"),
    (Kind::Other, "backup-others"),
];

/// What became of a value that this browser did not already have, the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Taken,
    /// It has gone another way than this browser's, and both are kept.
    Copied,
    /// This browser has it further on.
    Behind,
    /// This browser has another in its place, and there is room for only one.
    Left,
}

const OUTCOMES: [(Outcome, &str); 4] = [
    (Outcome::Taken, "backup-taken"),
    (Outcome::Copied, "backup-copied"),
    (Outcome::Behind, "backup-behind"),
    (Outcome::Left, "backup-left"),
];

#[derive(Debug, Default, PartialEq)]
pub struct Report {
    pub values: Vec<(Kind, Outcome)>,
    /// The backup had the end of the match that was in progress here.
    pub ended_match_here: bool,
}

impl Report {
    fn count(&self, kind: Kind, outcome: Outcome) -> usize {
        self.values
            .iter()
            .filter(|it| **it == (kind, outcome))
            .count()
    }

    /// A sentence for each thing that came of it.
    pub fn in_words(&self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for (outcome, sentence) in OUTCOMES {
            let counted = KINDS.iter().filter_map(|&(kind, id)| {
                let count = self.count(kind, outcome);
                (count > 0).then(|| t_with(id, &[("count", count.into())]))
            });
            let list = counted.collect::<Vec<_>>().join(", ");
            if !list.is_empty() {
                lines.push(t_with(sentence, &[("list", list.into())]));
            }
        }
        let is_left = |kind| self.count(kind, Outcome::Left) > 0;
        let notes = [
            (self.ended_match_here, "backup-match-ended"),
            (is_left(Kind::UnfinishedMatch), "backup-match-later"),
            (is_left(Kind::Seat), "backup-seat-later"),
            (lines.is_empty() && !self.ended_match_here, "backup-nothing"),
        ];
        lines.extend(notes.iter().filter(|it| it.0).map(|it| t(it.1)));
        lines
    }
}
