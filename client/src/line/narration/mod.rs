//! What is said about each moment of a line game. All of it is pure.

mod callouts;
mod cue;
mod narrator;
mod roster;
mod sums;
mod talk;

pub use cue::cues;
pub(crate) use narrator::Narrator;
pub(crate) use roster::roster;
pub(crate) use sums::score_change;
pub(crate) use talk::remarks;
