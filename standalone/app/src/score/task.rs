//! A change to a paper, which another tab may be changing too.

use dominoes_engine::{Entry, EntryError, Side};

use super::sheet::Sheet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Points,
    /// The hand in play, which this side says that it won.
    EndHand(Side),
    /// The entry at this place.
    Correct(usize),
    /// Points that were forgotten, before the entry at this place.
    Insert(usize),
    /// The end of a hand that was forgotten, before the entry at this place.
    InsertHand(usize),
}

impl Task {
    pub fn place(self) -> usize {
        match self {
            Self::Points | Self::EndHand(_) => usize::MAX,
            Self::Correct(place) | Self::Insert(place) | Self::InsertHand(place) => place,
        }
    }

    /// The task that was begun on `seen`, for the paper as it is `now`. There is none if its entry
    /// has been changed or struck out since, or the hand that it was to add to has been ended.
    pub fn carried_to(self, now: &Sheet, seen: &Sheet) -> Option<Self> {
        let hands = |sheet: &Sheet| sheet.entries.iter().filter(|it| it.end.is_some()).count();
        match self {
            Self::Points | Self::EndHand(_) => (hands(now) <= hands(seen)).then_some(self),
            Self::Correct(place) => now.place_of(seen, place).map(Self::Correct),
            Self::Insert(place) => now.place_of(seen, place).map(Self::Insert),
            Self::InsertHand(place) => now.place_of(seen, place).map(Self::InsertHand),
        }
    }

    /// The paper with `entry` written. No `entry` strikes the one that is being corrected.
    ///
    /// # Errors
    /// The entry cannot be true, or scores in play what a later entry of its hand rules out.
    pub fn apply(self, sheet: &Sheet, entry: Option<Entry>) -> Result<Sheet, EntryError> {
        if let Some(entry) = &entry {
            sheet.tally(self.place()).keeper.enter(entry)?;
        }
        let is_in_play = entry.as_ref().is_some_and(|it| it.end.is_none());
        let mut after = sheet.clone();
        after.change(self.place(), matches!(self, Self::Correct(_)), entry);
        let [was, is] = [sheet, &after].map(|it| it.tally(usize::MAX).impossible);
        match is.iter().find(|it| it.0 > self.place()) {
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
        (entry.opening_pass, entry.all_pass) = (is_opening, !is_opening);
        entry
    }

    fn hand_end() -> Entry {
        let mut entry = Entry::by(Seat::ALL[0]);
        let (out, pips) = (Some(LastTile::default()), vec![Some(5); 4]);
        entry.end = Some(HandEnd {
            out,
            leader: Some(entry.seat),
            pips,
        });
        entry
    }

    fn paper(entries: impl IntoIterator<Item = Entry>) -> Sheet {
        let blank = Sheet::new(Style::Dominican.into(), Vec::new());
        entries.into_iter().fold(blank, |sheet, entry| {
            Task::Points.apply(&sheet, Some(entry)).unwrap()
        })
    }

    #[test]
    fn a_task_follows_its_own_entry_among_equal_ones() {
        let written = paper([pass(false), pass(false), pass(false)]);
        let mut unmarked = paper([]);
        unmarked.entries.clone_from(&written.entries);
        for seen in [written, unmarked] {
            let cases = [
                (Task::Correct(0), None, Some(0)),
                (Task::Correct(2), None, Some(1)),
                (Task::Insert(1), Some(pass(false)), Some(2)),
                (Task::Correct(1), None, None),
                (Task::Correct(1), Some(pass(true)), None),
            ];
            for (other_tab, entry, place) in cases {
                let now = other_tab.apply(&seen, entry).unwrap();
                for task in [Task::Correct, Task::Insert, Task::InsertHand] {
                    assert_eq!(task(1).carried_to(&now, &seen), place.map(task));
                }
            }
        }
    }

    #[test]
    fn nothing_is_added_to_a_hand_that_another_tab_has_ended() {
        let seen = paper([]);
        for task in [Task::Points, Task::EndHand(Side::default())] {
            assert_eq!(task.carried_to(&paper([pass(true)]), &seen), Some(task));
            assert_eq!(task.carried_to(&paper([hand_end()]), &seen), None);
        }
    }

    #[test]
    fn a_second_opening_pass_is_refused_before_the_first_as_well_as_after() {
        let sheet = paper([pass(false), pass(true)]);
        for task in [Task::Points, Task::Insert(0), Task::Correct(0)] {
            let refusal = task.apply(&sheet, Some(pass(true))).err();
            assert_eq!(refusal, Some(Impossible::SecondOpeningPass.into()));
        }
        assert!(Task::Correct(1).apply(&sheet, Some(pass(true))).is_ok());
    }

    #[test]
    fn striking_a_hands_end_keeps_what_follows_and_marks_what_cannot_be() {
        let sheet = paper([pass(true), hand_end(), pass(true)]);
        let tally = Task::Correct(1)
            .apply(&sheet, None)
            .unwrap()
            .tally(usize::MAX);
        assert_eq!(tally.keeper.standing().scores(), [50, 0]);
        assert_eq!(tally.impossible, [(1, Impossible::SecondOpeningPass)]);
    }
}
