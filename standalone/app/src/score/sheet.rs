//! One match's score sheet. Only the entries are stored, so a correction changes all that follows.

use std::cmp::Ordering;

use dominoes_engine::{BySide, Entered, Entry, EntryError, Impossible, Rules, Scorekeeper, Side};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::players::Players;
use crate::storage::{self, Key};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ScoreSheet {
    pub rules: Rules,
    pub names: Vec<String>,
    pub entries: Vec<Entry>,
    /// An id for each entry, which it keeps as others come and go. With no ids, the index serves.
    #[serde(rename = "marks", default, skip_serializing_if = "Vec::is_empty")]
    entry_ids: Vec<u32>,
    /// A hash of the entries before each change. The hashes tell a later state of a sheet from an
    /// earlier one that still has a deleted entry.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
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
    pub fn new(rules: Rules, names: Vec<String>) -> Self {
        Self {
            rules,
            names,
            entries: Vec::new(),
            entry_ids: Vec::new(),
            earlier: Vec::new(),
        }
    }

    /// Every score sheet's id, newest first.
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
        self.score(usize::MAX).keeper.standing().winner().is_some()
    }

    /// How many hands end among the first `count` entries.
    pub fn hands_ended(&self, count: usize) -> usize {
        let entries = self.entries.iter().take(count);
        entries.filter(|entry| entry.end.is_some()).count()
    }

    fn entry_ids(&self) -> Vec<u32> {
        match self.entry_ids.len() == self.entries.len() {
            true => self.entry_ids.clone(),
            false => (0..self.entries.len() as u32).collect(),
        }
    }

    /// Finds the entry that was at `index` in `seen`, unless it has been changed or deleted.
    pub fn index_of(&self, seen: &Self, index: usize) -> Option<usize> {
        let id = *seen.entry_ids().get(index)?;
        let now = self.entry_ids().iter().position(|&other| other == id)?;
        (self.entries[now] == seen.entries[index]).then_some(now)
    }

    /// Inserts `entry` at `index`. With `replaces`, the entry that was there is removed first.
    pub fn change(&mut self, index: usize, replaces: bool, entry: Option<Entry>) {
        self.earlier.push(self.hash());
        self.entry_ids = self.entry_ids();
        let highest = self.entry_ids.iter().max();
        let id = highest.map_or(0, |highest| highest.wrapping_add(1));
        let index = index.min(self.entries.len());
        if replaces && index < self.entries.len() {
            self.entries.remove(index);
            self.entry_ids.remove(index);
        }
        if let Some(entry) = entry {
            self.entries.insert(index, entry);
            self.entry_ids.insert(index, id);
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

    /// Returns `Greater` if this sheet is a later state of `other`, and `None` if they have
    /// diverged.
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

    /// A sheet that lists no changes can be compared only by its entries.
    fn extends(&self, other: &Self) -> bool {
        other.earlier.is_empty() && self.entries.starts_with(&other.entries)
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
