//! Finished matches. Each has a key of its own, so tabs never race and damage never spreads.

mod actions;
mod final_scores;
mod finished;
mod import;

pub use actions::MatchActions;
pub use final_scores::FinalScores;
pub use finished::{Finished, HistoryEntry, is_altered};
pub use import::Importer;
