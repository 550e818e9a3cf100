//! What a restore took and what it left.

use crate::text::{t, t_with};

/// What became of a value in a backup. A value that this browser already had has no outcome.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Taken,
    /// The value has gone another way than this browser's, and both are kept.
    Copied,
    /// This browser's value is further on.
    Behind,
    /// This browser has another value in its place, and there is room for only one.
    Left,
}

const SENTENCES: [(Outcome, &str); 4] = [
    (Outcome::Taken, "backup-taken"),
    (Outcome::Copied, "backup-copied"),
    (Outcome::Behind, "backup-behind"),
    (Outcome::Left, "backup-left"),
];

#[derive(Debug, Default, PartialEq)]
pub struct RestoreReport {
    /// For each value, the message that counts its kind, and its outcome. Values that one message
    /// counts are next to each other.
    pub outcomes: Vec<(Option<&'static str>, Outcome)>,
    /// The ids of any further messages for the player.
    pub remarks: Vec<&'static str>,
}

impl RestoreReport {
    /// Adds a message for the player, unless the report has it already.
    pub fn remark(&mut self, id: &'static str) {
        if !self.remarks.contains(&id) {
            self.remarks.push(id);
        }
    }

    /// Whether the backup holds anything that this browser will still lack.
    pub fn has_left_any(&self) -> bool {
        let mut outcomes = self.outcomes.iter();
        outcomes.any(|&(_, outcome)| outcome == Outcome::Left)
    }

    /// A sentence for each outcome that any value had, and then the remarks.
    pub fn in_words(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (wanted, sentence) in SENTENCES {
            let kinds: Vec<&str> = (self.outcomes.iter())
                .filter_map(|&(kind, outcome)| kind.filter(|_| outcome == wanted))
                .collect();
            let counts: Vec<String> = (kinds.chunk_by(PartialEq::eq))
                .map(|same| t_with(same[0], &[("count", same.len().into())]))
                .collect();
            if !counts.is_empty() {
                lines.push(t_with(sentence, &[("list", counts.join(", ").into())]));
            }
        }
        lines.extend(self.remarks.iter().map(|id| t(id)));
        if lines.is_empty() {
            lines.push(t("backup-nothing"));
        }
        lines
    }
}
