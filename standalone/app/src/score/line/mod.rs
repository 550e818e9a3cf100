//! The score paper of the line games. The engine does all the scoring.

mod draft;
mod edit;
mod form;
mod messages;
mod new_form;
mod questions;
mod screen;
mod sheet;

pub use new_form::NewSheetForm;
pub use screen::{SheetScreen, totals};
pub use sheet::ScoreSheet;
