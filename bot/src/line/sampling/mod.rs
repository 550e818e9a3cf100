//! Guessing the hidden tiles: from one seat's view to whole positions that the seat could be in.

mod history;
mod metropolis;
mod opponent_model;
mod sampler;
#[cfg(test)]
mod tests;

pub use self::sampler::{SeatKnowledge, Weighting};
