//! An entry while its form is open.

use dominoes_engine::{Entry, HandEnd, HandTotal, LastTile, Rules, Scorekeeper, Seat, Side};

use super::pips::{Pile, PipCounts};
use super::task::Task;

/// How the end of a hand is being told.
#[derive(Clone, Copy, PartialEq)]
pub enum Telling {
    /// By its winning side and one total.
    Total,
    /// As a block that nobody won.
    Unwon,
    /// By who laid the last tile and what each seat holds, for the engine to decide.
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
pub struct Draft {
    /// The seat that it is about, or any seat of the side.
    pub who: Option<Seat>,
    /// All of it but its seat and its pips.
    pub entry: Entry,
    pub telling: Telling,
    pub pips: PipCounts,
}

impl Draft {
    pub fn new(task: Task, rules: &Rules) -> Self {
        let mut draft = Self {
            who: None,
            entry: Entry::by(Seat::ALL[0]),
            telling: Telling::Total,
            pips: PipCounts::default(),
        };
        if let Task::EndHand(side) = task {
            draft.pick_side(side, rules);
        }
        let (out, leader, pips) = (Some(LastTile::default()), None, Vec::new());
        let is_hand = matches!(task, Task::EndHand(_) | Task::InsertHand(_));
        draft.entry.end = is_hand.then_some(HandEnd { out, leader, pips });
        draft
    }

    /// For correcting `entry`.
    pub fn of(entry: &Entry) -> Self {
        let mut pips = PipCounts::default();
        let by_seat = entry.end.iter().flat_map(|end| &end.pips);
        for (seat, &count) in Seat::ALL.into_iter().zip(by_seat) {
            pips.set(Pile::Seat(seat), count);
        }
        let telling = match entry.total {
            Some(HandTotal::Won(total)) => {
                pips.set(Pile::Total, Some(total));
                Telling::Total
            }
            Some(HandTotal::Unwon) => Telling::Unwon,
            None => Telling::BySeat,
        };
        Self {
            who: Some(entry.seat),
            entry: entry.clone(),
            telling,
            pips,
        }
    }

    pub fn pick_side(&mut self, side: Side, rules: &Rules) {
        self.who = rules.seats_of(side).next();
        self.telling = Telling::Total;
    }

    pub fn change_end(&mut self, change: impl FnOnce(&mut HandEnd)) {
        self.entry.end.as_mut().map(change);
    }

    pub fn is_blocked(&self) -> bool {
        self.entry.end.as_ref().is_some_and(|end| end.out.is_none())
    }

    pub fn set_blocked(&mut self, is_blocked: bool, rules: &Rules) {
        self.change_end(|end| end.out = (!is_blocked).then(LastTile::default));
        if self.telling != Telling::BySeat {
            let is_unwon = is_blocked && !rules.blocks_are_won();
            self.telling = if is_unwon {
                Telling::Unwon
            } else {
                Telling::Total
            };
        }
    }

    pub fn set_by_seat(&mut self, is_by_seat: bool, rules: &Rules) {
        // The question changes between who won and who laid the last tile.
        self.who = None;
        self.telling = if is_by_seat {
            Telling::BySeat
        } else {
            Telling::Total
        };
        self.set_blocked(self.is_blocked(), rules);
    }

    /// Whether the count of the last tile's ends belongs to the side that the entry is about.
    pub fn takes_count(&self) -> bool {
        !self.is_blocked() || self.telling == Telling::BySeat
    }

    /// The piles of tiles that must be counted.
    pub fn piles(&self, keeper: &Scorekeeper) -> Vec<Pile> {
        match (&self.entry.end, self.telling, self.who) {
            (Some(_), Telling::Total, _) if keeper.rules().counts_pips() => vec![Pile::Total],
            (Some(end), Telling::BySeat, Some(seat)) => {
                let seats = keeper.must_count(seat, end.out.is_some());
                seats.map(Pile::Seat).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A total of over half the set's pips. A hand can have one, but a digit too many is likelier.
    pub fn unlikely_total(&self, keeper: &Scorekeeper) -> Option<u32> {
        let has_total = self.piles(keeper).contains(&Pile::Total);
        let half = keeper.rules().set().tiles().pips() / 2;
        let total = self.pips.get(Pile::Total);
        total.filter(|&total| has_total && total > half)
    }

    pub fn whole(&self, rules: &Rules) -> Result<Entry, Missing> {
        let mut entry = self.entry.clone();
        let is_unwon = self.telling == Telling::Unwon;
        let who = self.who.or(is_unwon.then_some(entry.seat));
        entry.seat = who.ok_or(Missing::Who)?;
        entry.count *= u32::from(self.takes_count());
        let Some(end) = &mut entry.end else {
            let scores =
                rules.count_points(entry.count) > 0 || entry.opening_pass || entry.all_pass;
            return scores.then_some(entry).ok_or(Missing::Points);
        };
        end.pips.clear();
        entry.total = match self.telling {
            Telling::Total if rules.counts_pips() => {
                let total = self.pips.get(Pile::Total).ok_or(Missing::Total)?;
                Some(HandTotal::Won(total))
            }
            Telling::Total => Some(HandTotal::Won(0)),
            Telling::Unwon => Some(HandTotal::Unwon),
            Telling::BySeat => {
                end.pips = Seat::ALL.map(|it| self.pips.get(Pile::Seat(it))).into();
                None
            }
        };
        Ok(entry)
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::Style;

    use super::super::Sheet;
    use super::*;

    #[test]
    fn a_side_and_a_total_are_a_whole_hand_in_every_style() {
        for &style in Style::ALL {
            let (rules, side) = (Rules::from(style), Side::new(1).unwrap());
            let mut keeper = Scorekeeper::new(rules);
            let mut draft = Draft::new(Task::EndHand(side), &rules);
            let lack = rules.counts_pips().then_some(Missing::Total);
            assert_eq!(draft.whole(&rules).err(), lack);
            for digit in [2, 5] {
                draft.pips.type_digit(&draft.piles(&keeper), digit);
            }
            let entered = keeper.enter(&draft.whole(&rules).unwrap()).unwrap();
            let award = entered.ending.unwrap().award.unwrap();
            assert_eq!(award.pips, if rules.counts_pips() { 25 } else { 1 });
            assert_eq!(entered.gains[side], award.total, "{style}");
        }
    }

    #[test]
    fn an_entry_of_any_version_that_is_opened_and_written_again_is_unchanged() {
        let papers = [
            include_str!("../../../e2e/fixtures/score-1.json"),
            include_str!("../../../e2e/fixtures/score-2.json"),
            include_str!("../../../e2e/fixtures/score-3.json"),
        ];
        for text in papers {
            let sheet: Sheet = serde_json::from_str(text).unwrap();
            // A paper's earlier states are known by the hash of this text.
            assert_eq!(serde_json::to_string(&sheet).unwrap(), text.trim());
            for entry in &sheet.entries {
                assert_eq!(Draft::of(entry).whole(&sheet.rules).as_ref(), Ok(entry));
            }
        }
    }
}
