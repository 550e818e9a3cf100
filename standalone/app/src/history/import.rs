//! Adding records from a file to the history, which may have them already.

use std::mem::take;

use dominoes_engine::family::{Family, Record};
use sha2::{Digest, Sha256};

use super::finished::{Finished, HistoryEntry};
use crate::browser;
use crate::game::{GameRecord, in_any_game, map_game};
use crate::storage::{self, Storable};

/// The history as it is while a file is read.
pub struct Importer {
    known: Vec<KnownMatch>,
}

struct KnownMatch {
    id: String,
    /// The match's [`play_digest`].
    digest: String,
}

impl Importer {
    /// Reads the history.
    pub async fn open() -> Self {
        let known_match = |(name, text): (String, String)| {
            let id = HistoryEntry::FORMAT.id_of(&name)?.to_owned();
            let entry: HistoryEntry = HistoryEntry::FORMAT.decode(&name, &text)?;
            let digest = in_any_game!(entry, finished => play_digest(&finished.record));
            Some(KnownMatch { id, digest })
        };
        // If IndexedDB fails, the worst result is that a match is in the history twice.
        let (Ok(values) | Err(values)) = storage::fetch_all().await;
        Self {
            known: values.into_iter().filter_map(known_match).collect(),
        }
    }

    /// Puts a record in the history, unless that match is there, and returns its id.
    pub fn add(&mut self, record: GameRecord) -> String {
        let digest = in_any_game!(&record, record => play_digest(record));
        if let Some(known) = self.known.iter().find(|known| known.digest == digest) {
            return known.id.clone();
        }
        let id = format!("{}-{digest}", browser::now());
        let entry: HistoryEntry = map_game!(record, mut record => Finished {
            teams: take(&mut record.teams),
            ..Finished::new(id.clone(), record)
        });
        entry.save();
        self.known.push(KnownMatch {
            id: id.clone(),
            digest,
        });
        id
    }
}

/// A hash that tells one match from another. A played match is known by its deals and moves,
/// because its names change as it is shared. Two written records may differ only in their players.
fn play_digest<F: Family>(record: &Record<F>) -> String {
    let mut record = record.clone();
    record.teams.clear();
    if record.commitment.is_some() {
        record.names.clear();
    }
    let json = serde_json::to_string(&record).unwrap_or_default();
    hex::encode(&Sha256::digest(json)[..8])
}
