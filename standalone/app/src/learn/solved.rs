//! The lessons and puzzles that the player has finished.

use serde::{Deserialize, Serialize};

use crate::storage::Key;

/// Each lesson or puzzle that is done has a key of its own, so tabs and backups merge.
#[derive(Serialize, Deserialize)]
pub struct Solved(bool);

pub fn is_solved(id: &str) -> bool {
    Key::<Solved>::of(id).load().is_some()
}

pub fn mark_solved(id: &str) {
    Key::of(id).save(&Solved(true));
}

/// What the ids of a match's solved mistakes start with.
pub fn mistake_prefix(match_id: &str) -> String {
    format!("mistake-{match_id}-")
}
