//! Fair play: what a screen saw of a match, held against the secret afterwards.

mod check;
mod facts;
mod replay;
mod transcript;
mod witness;
mod words;

pub use check::{Findings, Verdict};
pub use transcript::FinalScore;
pub use witness::{SeenHand, Witness};
pub use words::Finding;
