//! Everything that is drawn, in SVG.

mod portrait;
mod tally;
mod tile;

pub use portrait::{Character, Portrait};
pub(crate) use tally::Tally;
pub use tile::TileFace;
