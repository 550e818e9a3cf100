//! The fair-play check: what one screen saw of a match, and the verdict on it once the secret is
//! known. Each family hashes its own views.

mod check;
mod findings;
mod replay;
mod transcript;
mod view_hash;
mod witness;
mod words;

pub use findings::{Findings, Verdict};
pub use transcript::FinalScore;
pub(crate) use view_hash::{ViewHasher, list};
pub use witness::{SeenHand, Witness};
pub use words::Finding;
