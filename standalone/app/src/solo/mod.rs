//! A match against bots or round one phone, dealt and refereed on this device.

mod bots;
mod coach;
mod company;
mod names;
mod save;
mod screen;
mod start;
mod table;

pub use company::{Company, CompanyForm};
pub use save::{NAME, Solo};
pub use screen::SoloScreen;
pub use start::StartButton;
pub use table::{PracticeTable, SoloTable};
