//! Fair play: what this browser saw of a match, held against the secret afterwards.

mod check;
mod dialog;
mod transcript;
mod witness;

pub use check::Verdict;
pub use dialog::FairPlayButton;
pub use transcript::FinalScore;
pub use witness::Witness;
