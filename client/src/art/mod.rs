//! Everything that is drawn, in SVG.

mod marks;
mod peg_board;
mod portrait;
mod tally;
mod tile;

pub(crate) use marks::Marks;
pub(crate) use peg_board::PegBoard;
pub use portrait::{Character, Portrait};
pub(crate) use tally::Tally;
pub use tile::TileFace;
