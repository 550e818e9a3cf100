//! The screens that bring several features together. Any other screen is in its feature's module.

mod about;
mod history;
mod match_card;
mod my_table;
mod start;
mod style;

pub use about::AboutScreen;
pub use history::HistoryScreen;
pub use my_table::MyTableScreen;
pub use start::StartScreen;
pub use style::StyleScreen;
