#![doc = include_str!("../README.md")]

mod capture;
mod compare;
mod dice;
#[cfg(feature = "dominoes")]
pub mod dominoes;
mod entropy;
mod floor;
mod game;
mod hidden;
mod json;
mod manifest;
mod report;
mod scan;
mod search;
pub mod tape;
mod viewer;

pub use capture::{Capture, CaptureError, CaptureReport};
pub use compare::{Difference, compare};
pub use dice::Dice;
pub use entropy::{Entropy, Randomness, check_entropy};
pub use floor::{Share, ZoneCoverage};
pub use game::{Game, Message, Moment, Twin, Vary};
pub use hidden::{Hidden, Place, Secret};
pub use manifest::{Channel, Declaration, Manifest, Piece};
pub use report::{ChannelCoverage, Check, Coverage, Finding, Report, Verdict};
pub use scan::Scan;
pub use viewer::{BadViewer, Viewer};
