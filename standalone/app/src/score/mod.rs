//! The scorekeeper, for a match with real tiles. The engine does all the scoring.

mod back_button;
mod draft;
mod form;
mod keyboard;
mod names;
mod paper;
mod pips;
mod questions;
mod screen;
mod sheet;
mod task;
mod words;

pub use paper::PaperScreen;
pub use screen::ScoreScreen;
pub use sheet::Sheet;
