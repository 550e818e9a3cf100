//! Adding records from a file to the history, which may have them already.

use std::mem::take;

use dominoes_engine::Record;
use sha2::{Digest, Sha256};

use super::Finished;
use crate::browser;
use crate::storage::{self, HISTORY};

/// The history as it is while a file is read: each match's id and its [`play_digest`].
pub struct Importer(Vec<(String, String)>);

impl Importer {
    pub async fn open() -> Self {
        let known = |(name, text): (String, String)| {
            let id = name.strip_prefix(HISTORY)?.to_owned();
            Some((id, play_digest(&storage::decode::<Finished>(&text)?.record)))
        };
        let values = storage::fetch_all().await.into_iter();
        Self(values.filter_map(known).collect())
    }

    /// Puts a record in the history, unless that match is there, and gives its id.
    pub fn add(&mut self, mut record: Record) -> String {
        let digest = play_digest(&record);
        if let Some((id, _)) = self.0.iter().find(|known| known.1 == digest) {
            return id.clone();
        }
        let id = format!("{}-{digest}", browser::now());
        let teams = take(&mut record.teams);
        let finished = Finished::new(id.clone(), record);
        Finished { teams, ..finished }.save();
        self.0.push((id.clone(), digest));
        id
    }
}

/// What tells one match from another. A played match is known by its deals and moves, since its
/// names change as it is shared. Two written records may differ only in who played them.
fn play_digest(record: &Record) -> String {
    let mut record = record.clone();
    record.teams.clear();
    if record.commitment.is_some() {
        record.names.clear();
    }
    let json = serde_json::to_string(&record).unwrap_or_default();
    hex::encode(&Sha256::digest(json)[..8])
}
