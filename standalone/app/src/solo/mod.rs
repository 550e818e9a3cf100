//! A match against bots, or between people who pass one phone, dealt and refereed on this device.

mod coach;
mod lineup;
mod names;
mod people;
mod save;
mod screen;
mod start;
mod state;
mod table;

pub use lineup::LineupForm;
pub use save::SavedMatch;
pub use screen::SoloScreen;
pub use start::PlayButton;
pub use state::{Solo, compare_play};
pub use table::{PracticeTable, SoloTable};
