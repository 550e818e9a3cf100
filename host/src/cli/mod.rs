//! The commands, a module each, and what they share.

pub mod arena;
mod input;
pub mod replay;
pub mod review;
mod sheet;
pub mod suggest;
pub mod terminal;
pub mod verify;
pub mod view;
