//! A match against bots, dealt and refereed on this device.

mod bots;
mod names;
mod save;
mod screen;
mod start;
mod table;

pub use save::Solo;
pub use screen::SoloScreen;
pub use start::StartButton;
pub use table::PracticeTable;
