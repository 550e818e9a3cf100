//! A stored score paper of any kind. Only the entries are stored, so a correction changes all that
//! follows.

use std::cmp::Ordering;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::history::Finished;
use crate::route::Route;
use crate::storage::{Key, Storable};

/// The most players that any paper has.
pub const MAX_PLAYERS: usize = 10;

/// The rules of one kind of paper.
pub trait PaperRules: Copy + PartialEq + Serialize + DeserializeOwned + 'static {
    type Entry: Clone + PartialEq + Serialize + DeserializeOwned;

    /// Whether the paper has its winners.
    fn is_won(paper: &Paper<Self>) -> bool;

    /// Whether a stored paper has a shape that this release can show.
    fn can_show(paper: &Paper<Self>) -> bool;
}

/// An edit of a paper, which another tab may be editing too.
pub trait PaperEdit: Copy + 'static {
    type Rules: PaperRules;
    type Error;

    /// Carries an edit that was begun on `seen` over to the paper as it is `now`. Returns `None` if
    /// its entry has been changed or deleted since, or the hand that it adds to has ended.
    fn rebase(self, now: &Paper<Self::Rules>, seen: &Paper<Self::Rules>) -> Option<Self>;

    /// Returns the paper with `entry` written. No `entry` deletes the one that is being corrected.
    ///
    /// # Errors
    /// The entry cannot be true.
    fn apply(
        self,
        paper: &Paper<Self::Rules>,
        entry: Option<<Self::Rules as PaperRules>::Entry>,
    ) -> Result<Paper<Self::Rules>, Self::Error>;
}

// `remote` derives plain functions, so that the `Deserialize` below can add its check.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Paper", bound = "")]
pub struct Paper<R: PaperRules> {
    pub rules: R,
    pub names: Vec<String>,
    pub entries: Vec<R::Entry>,
    /// An id for each entry, which it keeps as others come and go. With no ids, the index serves.
    #[serde(rename = "marks", default, skip_serializing_if = "Vec::is_empty")]
    entry_ids: Vec<u32>,
    /// A hash of the entries before each change. The hashes tell a later state of a paper from an
    /// earlier one that still has a deleted entry.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
}

impl<R: PaperRules> Serialize for Paper<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de, R: PaperRules> Deserialize<'de> for Paper<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let paper = Some(Self::deserialize(deserializer)?).filter(R::can_show);
        paper.ok_or_else(|| D::Error::custom("the entries do not fit the paper"))
    }
}

impl<R: PaperRules> Paper<R>
where
    Self: Storable,
{
    pub fn load(id: &str) -> Option<Self> {
        Key::of(id).load()
    }

    pub fn save(&self, id: &str) {
        Key::of(id).save(self);
    }

    /// Saves a blank paper, and opens it.
    pub fn start(rules: R, names: Vec<String>) {
        let id = Finished::new_id();
        Self::new(rules, names).save(&id);
        Route::ScoreSheet(id).go();
    }
}

impl<R: PaperRules> Paper<R> {
    pub fn new(rules: R, names: Vec<String>) -> Self {
        Self {
            rules,
            names,
            entries: Vec::new(),
            entry_ids: Vec::new(),
            earlier: Vec::new(),
        }
    }

    pub fn is_won(&self) -> bool {
        R::is_won(self)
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
    pub fn change(&mut self, index: usize, replaces: bool, entry: Option<R::Entry>) {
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

    /// Returns `Greater` if this paper is a later state of `other`, and `None` if they have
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

    /// A paper that lists no changes can be compared only by its entries.
    fn extends(&self, other: &Self) -> bool {
        other.earlier.is_empty() && self.entries.starts_with(&other.entries)
    }
}
