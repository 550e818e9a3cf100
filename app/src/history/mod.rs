//! Finished matches. Each has a key of its own, so tabs never race and damage never spreads.

mod screen;

use dominoes_bot::Level;
use dominoes_engine::{Record, Seat};
use serde::{Deserialize, Serialize};

pub use screen::{HistoryScreen, MatchActions};

use crate::fair::Witness;
use crate::{browser, storage};

const PREFIX: &str = "history.";

/// A match in the history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    /// From [`Finished::new_id`].
    pub id: String,
    pub record: Record,
    /// Where the player sat, unless they only watched.
    pub seat: Option<Seat>,
    /// How well the bots played, in a solo match.
    pub level: Option<Level>,
    pub witness: Option<Witness>,
}

impl Finished {
    /// An id for a match that starts now: the time, so ids sort by age, and a random number.
    pub fn new_id() -> String {
        let random = u16::from_le_bytes(browser::random_bytes());
        format!("{}-{random}", browser::now())
    }

    /// Every match's id, newest first.
    pub fn ids() -> Vec<String> {
        let names = storage::names(PREFIX).into_iter();
        let ids: std::collections::BTreeSet<_> =
            names.map(|name| name[PREFIX.len()..].to_owned()).collect();
        ids.into_iter().rev().collect()
    }

    pub fn load(id: &str) -> Option<Self> {
        storage::load(&format!("{PREFIX}{id}"))
    }

    pub fn save(&self) {
        storage::save(&format!("{PREFIX}{}", self.id), self);
    }

    fn remove(id: &str) {
        storage::remove(&format!("{PREFIX}{id}"));
    }

    /// When the match began, in milliseconds since 1970.
    fn started_at(&self) -> Option<u64> {
        self.id.split('-').next()?.parse().ok()
    }
}
