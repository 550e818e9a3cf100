//! The fair-play check: what one screen saw of a match, and the verdict on it once the secret is
//! known. Each game hashes its own views and replays its own records.

mod findings;
mod transcript;
mod witness;
mod words;

pub(crate) use findings::ReplayReport;
pub use findings::{Findings, Verdict};
pub use transcript::FinalScore;
pub(crate) use transcript::{SeenView, ViewRun};
pub use witness::{SeenHand, WitnessOf};
pub use words::Finding;
