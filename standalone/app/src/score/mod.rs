//! The scorekeeper, for a match with real tiles. The engine does all the scoring.

mod form;
mod paper;
mod pips;
mod screen;
mod sheet;
mod task;

pub use paper::PaperScreen;
pub use screen::ScoreScreen;
pub use sheet::{PREFIX, Sheet};
