//! One match's score paper. Only what was entered is stored, so a correction changes all that follows.

use dominoes_engine::{BySide, Entered, Entry, EntryError, Rules, Scorekeeper, Side};
use serde::{Deserialize, Serialize};

use crate::cast::Cast;
use crate::storage;

pub const PREFIX: &str = "score.";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub rules: Rules,
    pub names: Vec<String>,
    pub entries: Vec<Entry>,
}

/// What the entries come to.
pub struct Tally {
    /// After the last entry that holds.
    pub keeper: Scorekeeper,
    /// Each entry up to the first that does not.
    pub entered: Vec<Entered>,
    pub fault: Option<EntryError>,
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
    /// Every paper's id, newest first.
    pub fn ids() -> Vec<String> {
        let names = storage::names(PREFIX).into_iter().rev();
        names.map(|name| name[PREFIX.len()..].to_owned()).collect()
    }

    pub fn load(id: &str) -> Option<Self> {
        storage::load(&format!("{PREFIX}{id}"))
    }

    pub fn save(&self, id: &str) {
        storage::save(&format!("{PREFIX}{id}"), self);
    }

    pub fn remove(id: &str) {
        storage::remove(&format!("{PREFIX}{id}"));
    }

    pub fn cast(&self) -> Cast {
        Cast::named(&self.rules, &self.names)
    }

    pub fn side_name(&self, side: Side) -> String {
        self.cast().side(&self.rules, side)
    }

    /// The score after the first `count` entries.
    pub fn tally(&self, count: usize) -> Tally {
        let keeper = Scorekeeper::new(self.rules);
        let mut tally = Tally {
            keeper,
            entered: Vec::new(),
            fault: None,
            hands: Vec::new(),
        };
        let mut entries = self.entries.iter().take(count);
        tally.fault = entries.try_for_each(|entry| tally.enter(entry)).err();
        tally
    }
}

impl Tally {
    fn enter(&mut self, entry: &Entry) -> Result<(), EntryError> {
        let entered = self.keeper.enter(entry)?;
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
