//! The score paper on which everybody gets a number in each round. It keeps Mexican Train and Chicken
//! Foot, by the engine's rules, and it is also a plain pad for any game.

mod draft;
mod edit;
mod form;
mod layout;
mod ledger;
mod messages;
mod new_form;
mod rules;
mod screen;
mod sheet;
#[cfg(test)]
mod tests;

pub use messages::game_name;
pub use new_form::NewPadForm;
pub use rules::PadGame;
pub use screen::{PadScreen, totals};
pub use sheet::ScorePad;
