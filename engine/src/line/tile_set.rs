//! Sets of a line game's tiles.

use crate::base::tile_set::tile_set;
use crate::line::limits::LINE_TILE_COUNT;

tile_set! {
    /// A set of tiles up to double-nine. It always lists them in ascending order, so a hand's order
    /// tells nothing.
    ///
    /// ```
    /// use dominoes_engine::{Set, TileSet};
    ///
    /// let sixes = Set::DoubleSix.tiles() & TileSet::suit(6);
    /// assert_eq!((sixes.len(), sixes.pips()), (7, 63));
    /// ```
    u64, LINE_TILE_COUNT
}
