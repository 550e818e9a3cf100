//! Finished matches. Each has a key of its own, so tabs never race and damage never spreads.

mod screen;

use dominoes_bot::Level;
use dominoes_client::{Character, FinalScore, Witness};
use dominoes_engine::{Record, Rules, Seat, SeatSet, VerifyError};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use screen::{HistoryScreen, MatchActions};

use crate::browser;
use crate::cast::Cast;
use crate::storage::{self, HISTORY};

/// A match in the history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    /// From [`Finished::new_id`].
    pub id: String,
    /// As it was handed over, which a dishonest server may have changed: see [`Finished::seen`].
    pub record: Record,
    /// Where the player sat, unless they only watched.
    pub seat: Option<Seat>,
    /// How well the bots played, in a solo match.
    pub level: Option<Level>,
    pub witness: Option<Witness>,
    /// By seat, where a bot's name may no longer tell its face.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<Option<Character>>,
    /// The pairs' names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<String>,
}

impl Finished {
    /// An id for a match that starts now: the time, so ids sort by age, and a random number.
    pub fn new_id() -> String {
        let random = u16::from_le_bytes(browser::random_bytes());
        format!("{}-{random}", browser::now())
    }

    /// Puts a record from a file in the history, unless it has been before, and gives its id.
    pub async fn import(record: Record) -> String {
        let json = serde_json::to_string(&record).unwrap_or_default();
        let mark = format!("-{}", hex::encode(&Sha256::digest(json)[..8]));
        if let Some(id) = Self::ids().await.into_iter().find(|id| id.ends_with(&mark)) {
            return id;
        }
        let finished = Self {
            id: format!("{}{mark}", browser::now()),
            record,
            seat: None,
            level: None,
            witness: None,
            faces: Vec::new(),
            teams: Vec::new(),
        };
        finished.save();
        finished.id
    }

    /// Its people, under these `names`.
    pub fn cast(&self, names: &[String]) -> Cast {
        let mut cast = Cast::named(&self.rules(), names);
        cast.teams.clone_from(&self.teams);
        if self.faces.len() == cast.faces.len() {
            cast.faces.clone_from(&self.faces);
        }
        cast
    }

    fn rules(&self) -> Rules {
        self.witness
            .as_ref()
            .map_or(self.record.rules, Witness::rules)
    }

    /// Every match's id, newest first.
    async fn ids() -> Vec<String> {
        let names = storage::fetch_names(HISTORY).await.into_iter().rev();
        names.map(|name| name[HISTORY.len()..].to_owned()).collect()
    }

    pub async fn load(id: &str) -> Option<Self> {
        storage::fetch(&format!("{HISTORY}{id}")).await
    }

    pub fn save(&self) {
        storage::save(&format!("{HISTORY}{}", self.id), self);
    }

    fn remove(id: &str) {
        storage::remove(&format!("{HISTORY}{id}"));
    }

    /// The record of the match that the player saw, if one can be had.
    pub fn seen(&self) -> Option<Record> {
        match &self.witness {
            Some(witness) => witness.seen_record(&self.record),
            None => Some(self.record.clone()),
        }
    }

    /// How the player saw it end, or else how its record ends.
    fn final_score(&self) -> Option<FinalScore> {
        let seen = self
            .witness
            .as_ref()
            .and_then(Witness::final_score)
            .cloned();
        seen.or_else(|| FinalScore::of(&self.seen()?.replay().ok()?.view(SeatSet::NONE)))
    }

    /// When the match began, in milliseconds since 1970.
    fn started_at(&self) -> Option<u64> {
        self.id.split('-').next()?.parse().ok()
    }
}

/// Whether a record has a secret that does not give its own fingerprint and deals.
pub fn is_altered(record: &Record) -> bool {
    matches!(
        record.verify(),
        Err(VerifyError::Commitment | VerifyError::Deal(_))
    )
}
