//! The commands, a module each, and what they share.

mod answer_error;
mod arena;
mod command;
mod database;
mod health;
mod house_rules;
mod input;
mod names;
mod replay;
mod review;
mod serve;
mod suggest;
mod terminal;
mod verify;
mod view;

pub use command::run;
#[cfg(feature = "testing")]
pub use command::run_in;
