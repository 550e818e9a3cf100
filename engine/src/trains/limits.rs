//! The limits of the train games.

use crate::base::tile::tiles_below;

/// The fewest seats at a train game.
pub const MIN_SEATS: usize = 2;
/// The most seats at a train game.
pub const MAX_SEATS: usize = 8;
/// The highest total that a seat can start a match with.
pub const MAX_START: u32 = 100_000;
/// How many tiles the largest set, double-twelve, has.
pub(crate) const TILE_COUNT: usize = tiles_below(13);
