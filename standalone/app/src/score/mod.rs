//! The scorekeeper, for a match with real tiles. The engine does all the scoring.

mod back_button;
mod draft;
mod edit;
mod form;
mod keyboard;
mod keypad;
mod list_screen;
mod messages;
mod names;
mod pips;
mod questions;
mod sheet;
mod sheet_screen;

pub use list_screen::ScoreScreen;
pub use sheet::ScoreSheet;
pub use sheet_screen::ScoreSheetScreen;
