#![doc = include_str!("../README.md")]

mod baseline;
mod builder;
pub mod capture;
mod compare;
mod coverage;
mod dice;
mod entropy;
mod game;
mod hidden;
pub mod json;
mod manifest;
mod report;
mod scan;
mod search;
pub mod tape;
mod text;
mod viewer;

pub use baseline::{Baseline, LeakSite};
pub use capture::{Capture, CaptureError};
pub use compare::{Difference, compare};
pub use coverage::{ChannelCoverage, PhaseCoverage, TwinCounts, ZoneCoverage};
pub use dice::Dice;
pub use entropy::{ENTROPY_DEALS, Entropy, Randomness, check_entropy};
pub use game::{Game, Message, Moment, Twin, Vary};
pub use hidden::{Hidden, Place, Secret};
pub use manifest::{Channel, Declaration, Manifest, Piece};
pub use report::{CaptureCounts, Check, Finding, Plant, Report, SelfTest, Sighting, Verdict};
pub use scan::{Scan, Scannable};
pub use search::Vocabulary;
pub use viewer::{BadViewer, Viewer};
