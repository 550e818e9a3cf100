//! An entry while its form is open.

use dominoes_engine::{Entry, HandEnd, HandTotal, LastTile, Rules, Scorekeeper, Seat, Side};

use super::edit::Edit;
use crate::score::pips::{Pile, PipCounts, Press};

/// How the form describes the end of a hand.
#[derive(Clone, Copy, PartialEq)]
pub enum EndingInput {
    /// The form takes the winning side and one total.
    Total,
    /// The hand is a block that nobody won.
    Unwon,
    /// The form takes who laid the last tile and what each seat holds, and the engine decides.
    BySeat,
}

/// What a draft still needs before the engine can judge it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missing {
    Who,
    Total,
    Points,
}

#[derive(Clone, PartialEq)]
pub struct EntryDraft {
    /// The seat that the entry is about, or any seat of its side.
    pub who: Option<Seat>,
    /// The entry so far. Its seat and its pips come from the other fields.
    pub entry: Entry,
    pub input: EndingInput,
    pub pips: PipCounts,
}

impl EntryDraft {
    pub fn new(edit: Edit, rules: &Rules) -> Self {
        let mut draft = Self {
            who: None,
            entry: Entry::by(Seat::ALL[0]),
            input: EndingInput::Total,
            pips: PipCounts::default(),
        };
        if let Edit::EndHand(side) = edit {
            draft.pick_side(side, rules);
        }
        let is_hand = matches!(edit, Edit::EndHand(_) | Edit::InsertHand(_));
        draft.entry.end = is_hand.then_some(HandEnd {
            out: Some(LastTile::default()),
            leader: None,
            pips: Vec::new(),
        });
        draft
    }

    /// Returns a draft for correcting `entry`.
    pub fn of(entry: &Entry) -> Self {
        let mut pips = PipCounts::default();
        let by_seat = entry.end.iter().flat_map(|end| &end.pips);
        for (seat, &count) in Seat::ALL.into_iter().zip(by_seat) {
            pips.set(Pile::of(seat), count);
        }
        let input = match entry.total {
            Some(HandTotal::Won(total)) => {
                pips.set(Pile::Total, Some(total));
                EndingInput::Total
            }
            Some(HandTotal::Unwon) => EndingInput::Unwon,
            None => EndingInput::BySeat,
        };
        Self {
            who: Some(entry.seat),
            entry: entry.clone(),
            input,
            pips,
        }
    }

    pub fn pick_side(&mut self, side: Side, rules: &Rules) {
        self.who = rules.seats_of(side).next();
        self.input = EndingInput::Total;
    }

    pub fn change_end(&mut self, change: impl FnOnce(&mut HandEnd)) {
        if let Some(end) = &mut self.entry.end {
            change(end);
        }
    }

    pub fn is_blocked(&self) -> bool {
        self.entry.end.as_ref().is_some_and(|end| end.out.is_none())
    }

    pub fn set_blocked(&mut self, is_blocked: bool, rules: &Rules) {
        self.change_end(|end| end.out = (!is_blocked).then(LastTile::default));
        if self.input != EndingInput::BySeat {
            self.input = match is_blocked && !rules.blocks_are_won() {
                true => EndingInput::Unwon,
                false => EndingInput::Total,
            };
        }
    }

    pub fn set_by_seat(&mut self, is_by_seat: bool, rules: &Rules) {
        // The question changes between who won and who laid the last tile.
        self.who = None;
        self.input = match is_by_seat {
            true => EndingInput::BySeat,
            false => EndingInput::Total,
        };
        self.set_blocked(self.is_blocked(), rules);
    }

    /// Whether the count of the last tile's ends belongs to the side that the entry is about.
    pub fn takes_count(&self) -> bool {
        !self.is_blocked() || self.input == EndingInput::BySeat
    }

    /// The piles of tiles that must be counted.
    pub fn piles(&self, keeper: &Scorekeeper) -> Vec<Pile> {
        match (&self.entry.end, self.input, self.who) {
            (Some(_), EndingInput::Total, _) if keeper.rules().counts_pips() => vec![Pile::Total],
            (Some(end), EndingInput::BySeat, Some(seat)) => {
                let seats = keeper.must_count(seat, end.out.is_some());
                seats.map(Pile::of).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Applies a key to the number that the form asks for, which is a count of the ends or of pips.
    pub fn press(&mut self, keeper: &Scorekeeper, press: Press) {
        let is_count = self.entry.end.is_none() && keeper.rules().scores_ends();
        let count = &mut self.entry.count;
        if let (Press::Digit(digit), true) = (press, is_count) {
            // No ends add up to a hundred, so a third digit begins again.
            let tens = if *count > 9 { 0 } else { *count };
            *count = 10 * tens + digit;
        } else if press == Press::Backspace && is_count {
            *count /= 10;
        } else {
            self.pips.press(&self.piles(keeper), press);
        }
    }

    /// Returns the total if it is over half the set's pips, which is more likely a typing slip.
    pub fn unlikely_total(&self, keeper: &Scorekeeper) -> Option<u32> {
        let has_total = self.piles(keeper).contains(&Pile::Total);
        let half = keeper.rules().set().tiles().pips() / 2;
        let total = self.pips.get(Pile::Total);
        total.filter(|&total| has_total && total > half)
    }

    pub fn to_entry(&self, rules: &Rules) -> Result<Entry, Missing> {
        let mut entry = self.entry.clone();
        let is_unwon = self.input == EndingInput::Unwon;
        let who = self.who.or(is_unwon.then_some(entry.seat));
        entry.seat = who.ok_or(Missing::Who)?;
        entry.count *= u32::from(self.takes_count());
        let Some(end) = &mut entry.end else {
            let scores =
                rules.count_points(entry.count) > 0 || entry.opening_pass || entry.all_pass;
            return scores.then_some(entry).ok_or(Missing::Points);
        };
        end.pips.clear();
        entry.total = match self.input {
            EndingInput::Total if rules.counts_pips() => {
                let total = self.pips.get(Pile::Total).ok_or(Missing::Total)?;
                Some(HandTotal::Won(total))
            }
            EndingInput::Total => Some(HandTotal::Won(0)),
            EndingInput::Unwon => Some(HandTotal::Unwon),
            EndingInput::BySeat => {
                end.pips = Seat::ALL.map(|seat| self.pips.get(Pile::of(seat))).into();
                None
            }
        };
        Ok(entry)
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::Style;

    use super::super::ScoreSheet;
    use super::*;

    #[test]
    fn a_side_and_a_total_are_a_whole_hand_in_every_style() {
        for &style in Style::ALL {
            let rules = Rules::from(style);
            let side = Side::new(1).unwrap();
            let mut keeper = Scorekeeper::new(rules);
            let mut draft = EntryDraft::new(Edit::EndHand(side), &rules);
            let missing = rules.counts_pips().then_some(Missing::Total);
            assert_eq!(draft.to_entry(&rules).err(), missing);
            for digit in [2, 5] {
                draft.press(&keeper, Press::Digit(digit));
            }
            let entered = keeper.enter(&draft.to_entry(&rules).unwrap()).unwrap();
            let award = entered.ending.unwrap().award.unwrap();
            assert_eq!(award.pips, if rules.counts_pips() { 25 } else { 1 });
            assert_eq!(entered.gains[side], award.total, "{style}");
        }
    }

    #[test]
    fn an_entry_of_any_version_that_is_opened_and_written_again_is_unchanged() {
        let fixtures = [
            include_str!("../../../../e2e/fixtures/score-1.json"),
            include_str!("../../../../e2e/fixtures/score-2.json"),
            include_str!("../../../../e2e/fixtures/score-3.json"),
        ];
        for text in fixtures {
            let sheet: ScoreSheet = serde_json::from_str(text).unwrap();
            // A score sheet's earlier states are known by the hash of this text.
            assert_eq!(serde_json::to_string(&sheet).unwrap(), text.trim());
            for entry in &sheet.entries {
                assert_eq!(
                    EntryDraft::of(entry).to_entry(&sheet.rules).as_ref(),
                    Ok(entry)
                );
            }
        }
    }
}
