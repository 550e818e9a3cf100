//! Teaching the game: lessons, puzzles, the daily deal, and the player's progress.

mod daily_deal;
mod daily_result;
mod daily_screen;
mod daily_table;
mod dates;
mod day;
mod exercise;
mod exercise_screen;
mod first_match;
mod lesson_progress;
mod lessons;
mod mistakes;
mod progress;
mod puzzles;
mod script;
mod script_board;
mod script_match;
mod script_screen;
mod script_text;
mod scripts;
mod solved;
mod summary;
mod topics;
mod train_results;
mod train_scripts;

pub use daily_screen::DailyScreen;
pub use daily_table::DailyTable;
pub use day::DailyHand;
pub use lessons::{LessonLink, LessonScreen, LessonsScreen};
pub use mistakes::MistakeScreen;
pub use progress::ProgressScreen;
pub use puzzles::{PuzzleScreen, PuzzlesScreen};
pub use solved::Solved;
pub use summary::{Summary, forget_match, name_for_copy};
