//! One line game's score sheet, and the score that its entries give.

use dominoes_engine::{BySide, Entered, Entry, EntryError, Impossible, Rules, Scorekeeper, Side};

use crate::players::Players;
use crate::score::paper::{Paper, PaperRules};

pub type ScoreSheet = Paper<Rules>;

impl PaperRules for Rules {
    type Entry = Entry;

    fn is_won(sheet: &ScoreSheet) -> bool {
        sheet.score(usize::MAX).keeper.standing().winner().is_some()
    }

    /// A sheet stops at an entry that cannot be scored, and offers to correct it.
    fn can_show(_: &ScoreSheet) -> bool {
        true
    }
}

/// The score that a sheet's entries give.
pub struct SheetScore {
    /// The scorekeeper after the last entry that the engine accepts.
    pub keeper: Scorekeeper,
    /// The result of each entry, up to the first that the engine refuses.
    pub entered: Vec<Entered>,
    pub error: Option<EntryError>,
    /// The indices of the entries that were counted as written, though no hand could give them.
    pub impossible: Vec<(usize, Impossible)>,
    /// Each hand so far, with the one in play if anything has been scored in it.
    pub hands: Vec<HandRow>,
}

#[derive(Default)]
pub struct HandRow {
    pub gains: BySide<u32>,
    pub scores: Vec<u32>,
    pub reset: bool,
    has_ended: bool,
}

impl ScoreSheet {
    pub fn players(&self) -> Players {
        Players::named(&self.rules, &self.names)
    }

    pub fn side_name(&self, side: Side) -> String {
        self.players().side(&self.rules, side)
    }

    /// How many hands end among the first `count` entries.
    pub fn hands_ended(&self, count: usize) -> usize {
        let entries = self.entries.iter().take(count);
        entries.filter(|entry| entry.end.is_some()).count()
    }

    /// The score after the first `count` entries.
    pub fn score(&self, count: usize) -> SheetScore {
        let mut score = SheetScore {
            keeper: Scorekeeper::new(self.rules),
            entered: Vec::new(),
            error: None,
            impossible: Vec::new(),
            hands: Vec::new(),
        };
        let mut entries = self.entries.iter().take(count);
        score.error = entries.try_for_each(|entry| score.enter(entry)).err();
        score
    }
}

impl SheetScore {
    fn enter(&mut self, entry: &Entry) -> Result<(), EntryError> {
        let impossible = self.keeper.check_possible(entry).err();
        let entered = self.keeper.enter_as_written(entry)?;
        self.impossible
            .extend(impossible.map(|why| (self.entered.len(), why)));
        let in_play = self.hands.pop_if(|hand| !hand.has_ended);
        let so_far = in_play.unwrap_or_default();
        self.hands.push(HandRow {
            gains: BySide::from_fn(|side| so_far.gains[side] + entered.gains[side]),
            scores: self.keeper.standing().scores().to_vec(),
            reset: entered.reset,
            has_ended: entered.ending.is_some(),
        });
        self.entered.push(entered);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering;

    use dominoes_engine::Style;

    use super::*;

    #[test]
    fn a_sheet_with_a_corrected_name_is_the_later_one() {
        let named = |name: &str| ScoreSheet::new(Style::Block.into(), vec![name.into(); 2]);
        let (before, mut after) = (named("Suoth"), named("Suoth"));
        after.rename(named("South").names);
        assert_eq!(after.compare(&before), Some(Ordering::Greater));
        assert_eq!(before.compare(&after), Some(Ordering::Less));
        assert_eq!(named("South").compare(&before), Some(Ordering::Equal));
    }
}
