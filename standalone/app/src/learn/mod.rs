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
pub use day::{DAILY, Day};
pub use first_match::board_preferences;
pub use lessons::{LessonScreen, LessonsScreen};
pub use mistakes::MistakeScreen;
pub use progress::ProgressScreen;
pub use puzzles::{PuzzleScreen, PuzzlesScreen};
pub use summary::{forget_match, name_for_copy};

use crate::storage;

/// Each lesson or puzzle that is done has a name of its own in storage, so tabs and backups merge.
const SOLVED: &str = "solved.";

fn is_solved(id: &str) -> bool {
    storage::load::<bool>(&format!("{SOLVED}{id}")).is_some()
}

fn mark_solved(id: &str) {
    storage::save(&format!("{SOLVED}{id}"), &true);
}
