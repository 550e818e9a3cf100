//! The commands, a module each, and what they share.

pub mod arena;
pub mod database;
mod input;
mod refusal;
pub mod replay;
pub mod review;
pub mod serve;
mod sheet;
pub mod suggest;
pub mod terminal;
pub mod verify;
pub mod view;
