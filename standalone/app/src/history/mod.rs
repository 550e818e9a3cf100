//! Finished matches. Each has a key of its own, so tabs never race and damage never spreads.

mod import;
mod screen;

use dominoes_bot::Level;
use dominoes_client::{Animal, Character, FinalScore, Witness};
use dominoes_engine::{Record, Rules, Seat, SeatSet, VerifyError};
use dominoes_protocol::PastMatch;
use serde::{Deserialize, Serialize};

pub use import::Importer;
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
    /// By seat, the faces that people picked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub animals: Vec<Option<Animal>>,
    /// The pairs' names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<String>,
    /// What a table with friends said of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub past: Option<PastMatch>,
    /// The player's id at that table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub coached: bool,
}

impl Finished {
    /// A match that the player had no part in.
    pub fn new(id: String, record: Record) -> Self {
        Self {
            id,
            record,
            seat: None,
            level: None,
            witness: None,
            faces: Vec::new(),
            animals: Vec::new(),
            teams: Vec::new(),
            past: None,
            person: None,
            coached: false,
        }
    }

    /// As a table's match, in which the player has the seat that they moved or answered for, if any.
    pub fn at_table(self, past: PastMatch, person: u32, teams: &[String]) -> Self {
        let credited = past
            .result
            .person_ids
            .iter()
            .position(|&it| it == Some(person));
        let moved = past.stints.iter().find(|it| it.person_id == Some(person));
        let seat = credited.and_then(Seat::new).or(moved.map(|it| it.seat));
        let is_known = !past.result.person_ids.is_empty();
        Self {
            seat: if is_known { seat } else { self.seat },
            teams: teams.to_vec(),
            past: Some(past),
            person: Some(person),
            ..self
        }
    }

    /// An id for a match that starts now: the time, so ids sort by age, and a random number.
    pub fn new_id() -> String {
        let random = u16::from_le_bytes(browser::random_bytes());
        format!("{}-{random}", browser::now())
    }

    /// Its people, under these `names`.
    pub fn cast(&self, names: &[String]) -> Cast {
        let mut cast = Cast::named(&self.rules(), names);
        cast.animals.clone_from(&self.animals);
        cast.teams.clone_from(&self.teams);
        if self.faces.len() == cast.faces.len() {
            cast.faces.clone_from(&self.faces);
        }
        if let Some(past) = &self.past {
            cast.credit(&past.stints, self.person);
        }
        cast
    }

    fn rules(&self) -> Rules {
        self.witness
            .as_ref()
            .map_or(self.record.rules, Witness::rules)
    }

    /// Every match's id, newest first.
    pub async fn ids() -> Vec<String> {
        let names = storage::fetch_names(HISTORY).await.into_iter().rev();
        names.map(|name| name[HISTORY.len()..].to_owned()).collect()
    }

    pub async fn load(id: &str) -> Option<Self> {
        let stored = storage::fetch(&format!("{HISTORY}{id}")).await?;
        // A copy from a backup holds its original's id.
        Some(Self {
            id: id.to_owned(),
            ..stored
        })
    }

    /// Puts it in the history, unless a match with its id is there.
    pub fn save(&self) {
        storage::save(&format!("{HISTORY}{}", self.id), self);
    }

    fn remove(id: &str) {
        storage::remove(&format!("{HISTORY}{id}"));
        crate::learn::forget_match(id);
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
