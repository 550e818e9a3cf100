//! The limits of the line games. Deals, links, stored scores and the bots' models depend on these
//! numbers, so they stay as they are however many tiles and seats another family needs.

use std::ops::Range;

use crate::base::seat::Seat;
use crate::base::tile::tiles_below;

/// The fewest seats at a line game.
pub const MIN_LINE_SEATS: usize = 2;
/// The most seats at a line game.
pub const MAX_LINE_SEATS: usize = 4;
/// How many seats a game in pairs has.
pub const SEATS_FOR_PAIRS: usize = 4;
/// The numbers that a half can show in a line game, whose largest set is double-nine.
pub const LINE_NUMBERS: Range<u8> = 0..10;
/// How many tiles the largest set of a line game has.
pub(crate) const LINE_TILE_COUNT: usize = tiles_below(LINE_NUMBERS.end);

impl Seat {
    /// The four seats of a full table at a line game, in playing order.
    pub const ALL: [Self; MAX_LINE_SEATS] = [Self(0), Self(1), Self(2), Self(3)];
}
