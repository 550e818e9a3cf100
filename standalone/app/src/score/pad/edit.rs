//! The edits of a pad.

use dominoes_engine::trains::ImpossibleHand;

use super::rules::PadRules;
use super::sheet::{PadEntry, ScorePad};
use crate::score::paper::PaperEdit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEdit {
    /// Adds the next round, or the end of the match.
    Add,
    /// Corrects the entry at this index.
    Correct(usize),
    /// Inserts a forgotten round before the entry at this index.
    Insert(usize),
}

impl PadEdit {
    /// The index of the entry that the edit writes.
    pub fn index(self, pad: &ScorePad) -> usize {
        match self {
            Self::Add => pad.entries.len(),
            Self::Correct(index) | Self::Insert(index) => index,
        }
    }
}

impl PaperEdit for PadEdit {
    type Rules = PadRules;
    type Error = ImpossibleHand;

    fn rebase(self, now: &ScorePad, seen: &ScorePad) -> Option<Self> {
        match self {
            Self::Add => (!now.is_won() && now.round_count() <= seen.round_count()).then_some(self),
            Self::Correct(index) => now.index_of(seen, index).map(Self::Correct),
            Self::Insert(index) => {
                let index = now.index_of(seen, index).filter(|_| now.has_room());
                index.map(Self::Insert)
            }
        }
    }

    fn apply(self, pad: &ScorePad, entry: Option<PadEntry>) -> Result<ScorePad, ImpossibleHand> {
        let index = self.index(pad);
        if let Some(PadEntry::Round(numbers)) = &entry {
            pad.rules.check(index, numbers)?;
        }
        let mut after = pad.clone();
        after.change(index, matches!(self, Self::Correct(_)), entry);
        // Nobody wins a match of no rounds.
        if after.entries == [PadEntry::End] {
            after.change(0, true, None);
        }
        Ok(after)
    }
}
