//! Teaching the game: lessons, puzzles, the daily deal, and the player's progress.

mod advice;
mod daily;
mod daily_deal;
mod day;
mod drill;
mod exercise;
mod first_match;
mod lessons;
mod mistakes;
mod path;
mod place;
mod progress;
mod puzzles;
mod script;
mod script_screen;
mod script_words;
mod scripts;
mod summary;

pub use advice::{CountsSheet, choice};
pub use daily::{DailyScreen, DailyTable};
pub use day::Day;
pub use first_match::board_preferences;
pub use lessons::{LessonScreen, LessonsScreen};
pub use mistakes::MistakeScreen;
pub use progress::ProgressScreen;
pub use puzzles::{PuzzleScreen, PuzzlesScreen};
pub use summary::{Summary, forget_match, name_for_copy};

use serde::{Deserialize, Serialize};

use crate::storage::Key;

/// Each lesson or puzzle that is done has a key of its own, so tabs and backups merge.
#[derive(Serialize, Deserialize)]
pub struct Solved(bool);

fn is_solved(id: &str) -> bool {
    Key::<Solved>::of(id).load().is_some()
}

fn mark_solved(id: &str) {
    Key::of(id).save(&Solved(true));
}
