//! One match's score paper. Only what was entered is stored, so a correction changes all that follows.

use std::cmp::Ordering;

use dominoes_engine::{BySide, Entered, Entry, EntryError, Impossible, Rules, Scorekeeper, Side};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::players::Players;
use crate::storage::{self, Key};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub rules: Rules,
    pub names: Vec<String>,
    pub entries: Vec<Entry>,
    /// A number for each entry, which stays with it as others come and go. With none, it is the place.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<u32>,
    /// A hash of the entries before each change. It tells a paper that is further on from one that
    /// still has an entry that was struck out since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
}

/// What the entries come to.
pub struct Tally {
    /// After the last entry that holds.
    pub keeper: Scorekeeper,
    /// Each entry up to the first that does not.
    pub entered: Vec<Entered>,
    pub fault: Option<EntryError>,
    /// The places of the entries that were counted as written, though no hand gives them.
    pub impossible: Vec<(usize, Impossible)>,
    /// Each hand so far, with the one in play if anything has been scored in it.
    pub hands: Vec<Hand>,
}

#[derive(Default)]
pub struct Hand {
    pub gains: BySide<u32>,
    pub scores: Vec<u32>,
    pub reset: bool,
    has_ended: bool,
}

impl Sheet {
    pub fn new(rules: Rules, names: Vec<String>) -> Self {
        Self {
            rules,
            names,
            entries: Vec::new(),
            marks: Vec::new(),
            earlier: Vec::new(),
        }
    }

    /// Every paper's id, newest first.
    pub fn ids() -> Vec<String> {
        storage::ids::<Self>().into_iter().rev().collect()
    }

    pub fn load(id: &str) -> Option<Self> {
        Key::of(id).load()
    }

    pub fn save(&self, id: &str) {
        Key::of(id).save(self);
    }

    pub fn remove(id: &str) {
        Key::<Self>::of(id).remove();
    }

    pub fn players(&self) -> Players {
        Players::named(&self.rules, &self.names)
    }

    pub fn side_name(&self, side: Side) -> String {
        self.players().side(&self.rules, side)
    }

    pub fn is_won(&self) -> bool {
        self.tally(usize::MAX).keeper.standing().winner().is_some()
    }

    fn marks(&self) -> Vec<u32> {
        match self.marks.len() == self.entries.len() {
            true => self.marks.clone(),
            false => (0..self.entries.len() as u32).collect(),
        }
    }

    /// Where the entry that was at `place` of `seen` is, unless it has been changed or struck out.
    pub fn place_of(&self, seen: &Self, place: usize) -> Option<usize> {
        let mark = *seen.marks().get(place)?;
        let now = self.marks().iter().position(|&it| it == mark)?;
        (self.entries[now] == seen.entries[place]).then_some(now)
    }

    /// Takes out the entry at `place` if it `replaces` that, and puts in `entry`.
    pub fn change(&mut self, place: usize, replaces: bool, entry: Option<Entry>) {
        self.earlier.push(self.hash());
        self.marks = self.marks();
        let mark = self
            .marks
            .iter()
            .max()
            .map_or(0, |last| last.wrapping_add(1));
        let place = place.min(self.entries.len());
        if replaces && place < self.entries.len() {
            self.entries.remove(place);
            self.marks.remove(place);
        }
        if let Some(entry) = entry {
            self.entries.insert(place, entry);
            self.marks.insert(place, mark);
        }
    }

    pub fn rename(&mut self, names: Vec<String>) {
        if names != self.names {
            self.earlier.push(self.hash());
            self.names = names;
        }
    }

    fn hash(&self) -> String {
        let json = serde_json::to_string(&self.entries).unwrap_or_default();
        hex::encode(&Sha256::digest(json)[..4])
    }

    /// `Greater` if it is `other` further on.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        let is_same_score = self.entries == other.entries;
        if is_same_score && self.names == other.names {
            Some(Ordering::Equal)
        } else if self.came_from(other) {
            Some(Ordering::Greater)
        } else if other.came_from(self) {
            Some(Ordering::Less)
        } else if is_same_score {
            Some(Ordering::Equal)
        } else if self.extends(other) {
            Some(Ordering::Greater)
        } else {
            other.extends(self).then_some(Ordering::Less)
        }
    }

    fn came_from(&self, other: &Self) -> bool {
        let since = self.earlier.strip_prefix(other.earlier.as_slice());
        since.is_some_and(|since| since.contains(&other.hash()))
    }

    /// Of a paper that lists no changes, only its entries can tell.
    fn extends(&self, other: &Self) -> bool {
        other.earlier.is_empty() && self.entries.starts_with(&other.entries)
    }

    /// The score after the first `count` entries.
    pub fn tally(&self, count: usize) -> Tally {
        let keeper = Scorekeeper::new(self.rules);
        let mut tally = Tally {
            keeper,
            entered: Vec::new(),
            fault: None,
            impossible: Vec::new(),
            hands: Vec::new(),
        };
        let mut entries = self.entries.iter().take(count);
        tally.fault = entries.try_for_each(|entry| tally.enter(entry)).err();
        tally
    }
}

impl Tally {
    fn enter(&mut self, entry: &Entry) -> Result<(), EntryError> {
        let impossible = self.keeper.check_possible(entry).err();
        let entered = self.keeper.enter_as_written(entry)?;
        self.impossible
            .extend(impossible.map(|why| (self.entered.len(), why)));
        let so_far = self
            .hands
            .pop_if(|hand| !hand.has_ended)
            .unwrap_or_default();
        self.hands.push(Hand {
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
    use dominoes_engine::Style;

    use super::*;

    #[test]
    fn a_paper_with_a_name_corrected_is_further_on() {
        let named = |name: &str| Sheet::new(Style::Block.into(), vec![name.into(); 2]);
        let (before, mut after) = (named("Suoth"), named("Suoth"));
        after.rename(named("South").names);
        assert_eq!(after.compare(&before), Some(Ordering::Greater));
        assert_eq!(before.compare(&after), Some(Ordering::Less));
        assert_eq!(named("South").compare(&before), Some(Ordering::Equal));
    }
}
