//! The ways of drawing a side's score.

mod marks;
mod peg_board;
mod tally;

pub(super) use marks::PointMarks;
pub(super) use peg_board::PegBoard;
pub(super) use tally::FivesTally;
