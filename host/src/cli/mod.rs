//! The commands, a module each, and what they share.

mod input;
pub mod replay;
pub mod review;
mod sheet;
mod split;
pub mod verify;
pub mod view;
