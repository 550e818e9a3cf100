//! A match against bots or round one phone, dealt and refereed on this device.

mod bots;
mod coach;
mod company;
mod names;
mod people;
mod save;
mod saved;
mod screen;
mod start;
mod table;

pub use company::{Company, CompanyForm};
pub use save::Solo;
pub use saved::{NAME, is_match_name, name_when_set_aside};
pub use screen::SoloScreen;
pub use start::StartButton;
pub use table::{PracticeTable, SoloTable};
