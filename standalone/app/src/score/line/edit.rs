//! The edits of a line game's score sheet.

use dominoes_engine::{Entry, EntryError, Rules, Side};

use super::sheet::ScoreSheet;
use crate::score::paper::PaperEdit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Points,
    /// Ends the hand in play, with this side as the winner.
    EndHand(Side),
    /// Corrects the entry at this index.
    Correct(usize),
    /// Inserts forgotten points before the entry at this index.
    Insert(usize),
    /// Inserts the end of a forgotten hand before the entry at this index.
    InsertHand(usize),
}

impl Edit {
    pub fn index(self) -> usize {
        match self {
            Self::Points | Self::EndHand(_) => usize::MAX,
            Self::Correct(index) | Self::Insert(index) | Self::InsertHand(index) => index,
        }
    }
}

impl PaperEdit for Edit {
    type Rules = Rules;
    type Error = EntryError;

    fn rebase(self, now: &ScoreSheet, seen: &ScoreSheet) -> Option<Self> {
        let hands = |sheet: &ScoreSheet| sheet.hands_ended(usize::MAX);
        match self {
            Self::Points | Self::EndHand(_) => (hands(now) <= hands(seen)).then_some(self),
            Self::Correct(index) => now.index_of(seen, index).map(Self::Correct),
            Self::Insert(index) => now.index_of(seen, index).map(Self::Insert),
            Self::InsertHand(index) => now.index_of(seen, index).map(Self::InsertHand),
        }
    }

    /// Also refuses to score in play what a later entry of the hand rules out.
    fn apply(self, sheet: &ScoreSheet, entry: Option<Entry>) -> Result<ScoreSheet, EntryError> {
        if let Some(entry) = &entry {
            sheet.score(self.index()).keeper.enter(entry)?;
        }
        let is_in_play = entry.as_ref().is_some_and(|entry| entry.end.is_none());
        let mut after = sheet.clone();
        after.change(self.index(), matches!(self, Self::Correct(_)), entry);
        let [was, is] = [sheet, &after].map(|sheet| sheet.score(usize::MAX).impossible);
        match is.iter().find(|&&(later, _)| later > self.index()) {
            Some(&(_, why)) if is_in_play && is.len() > was.len() => Err(why.into()),
            _ => Ok(after),
        }
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{HandEnd, Impossible, LastTile, Seat, Style};

    use super::*;

    fn pass(is_opening: bool) -> Entry {
        let mut entry = Entry::by(Seat::ALL[0]);
        entry.opening_pass = is_opening;
        entry.all_pass = !is_opening;
        entry
    }

    fn hand_end() -> Entry {
        let mut entry = Entry::by(Seat::ALL[0]);
        entry.end = Some(HandEnd {
            out: Some(LastTile::default()),
            leader: Some(entry.seat),
            pips: vec![Some(5); 4],
        });
        entry
    }

    fn sheet_with(entries: impl IntoIterator<Item = Entry>) -> ScoreSheet {
        let blank = ScoreSheet::new(Style::Dominican.into(), Vec::new());
        entries.into_iter().fold(blank, |sheet, entry| {
            Edit::Points.apply(&sheet, Some(entry)).unwrap()
        })
    }

    #[test]
    fn an_edit_follows_its_own_entry_among_equal_ones() {
        let written = sheet_with([pass(false), pass(false), pass(false)]);
        let mut unmarked = sheet_with([]);
        unmarked.entries.clone_from(&written.entries);
        for seen in [written, unmarked] {
            let cases = [
                (Edit::Correct(0), None, Some(0)),
                (Edit::Correct(2), None, Some(1)),
                (Edit::Insert(1), Some(pass(false)), Some(2)),
                (Edit::Correct(1), None, None),
                (Edit::Correct(1), Some(pass(true)), None),
            ];
            for (other_tab, entry, index) in cases {
                let now = other_tab.apply(&seen, entry).unwrap();
                for edit in [Edit::Correct, Edit::Insert, Edit::InsertHand] {
                    assert_eq!(edit(1).rebase(&now, &seen), index.map(edit));
                }
            }
        }
    }

    #[test]
    fn nothing_is_added_to_a_hand_that_another_tab_has_ended() {
        let seen = sheet_with([]);
        for edit in [Edit::Points, Edit::EndHand(Side::default())] {
            assert_eq!(edit.rebase(&sheet_with([pass(true)]), &seen), Some(edit));
            assert_eq!(edit.rebase(&sheet_with([hand_end()]), &seen), None);
        }
    }

    #[test]
    fn a_second_opening_pass_is_refused_before_the_first_as_well_as_after() {
        let sheet = sheet_with([pass(false), pass(true)]);
        for edit in [Edit::Points, Edit::Insert(0), Edit::Correct(0)] {
            let refusal = edit.apply(&sheet, Some(pass(true))).err();
            assert_eq!(refusal, Some(Impossible::SecondOpeningPass.into()));
        }
        assert!(Edit::Correct(1).apply(&sheet, Some(pass(true))).is_ok());
    }

    #[test]
    fn striking_a_hands_end_keeps_what_follows_and_marks_what_cannot_be() {
        let sheet = sheet_with([pass(true), hand_end(), pass(true)]);
        let after = Edit::Correct(1).apply(&sheet, None).unwrap();
        let score = after.score(usize::MAX);
        assert_eq!(score.keeper.standing().scores(), [50, 0]);
        assert_eq!(score.impossible, [(1, Impossible::SecondOpeningPass)]);
    }
}
