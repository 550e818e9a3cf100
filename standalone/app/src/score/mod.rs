//! The scorekeeper, for a match with real tiles.
//!
//! `line` has the line games' paper, and `pad` has the paper on which everybody gets a number in each
//! round. The other files are what the two share.

mod any_paper;
mod back_button;
mod keyboard;
mod keypad;
mod line;
mod list_screen;
mod names;
mod new_form;
mod open_paper;
mod pad;
mod paper;
mod paper_screen;
mod parts;
mod pips;

pub use line::ScoreSheet;
pub use list_screen::ScoreScreen;
pub use pad::ScorePad;
pub use paper::{Paper, PaperRules};
pub use paper_screen::ScoreSheetScreen;
