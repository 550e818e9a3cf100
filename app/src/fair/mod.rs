//! Fair play: what this browser saw of a deal, held against the secret afterwards.

mod dialog;
mod witness;

pub use dialog::FairPlayButton;
pub use witness::Witness;
