//! What is said about each moment of a train game. All of it is pure.

mod callouts;
mod cue;
mod events;
mod narrator;
mod talk;

pub use cue::cues;
pub(crate) use events::{Event, events};
pub(crate) use narrator::{Narrator, roster};
pub(crate) use talk::remarks;
