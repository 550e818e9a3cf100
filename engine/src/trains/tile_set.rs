//! Sets of a train game's tiles.

use crate::base::tile_set::tile_set;
use crate::trains::limits::TILE_COUNT;

tile_set! {
    /// A set of tiles up to double-twelve. It always lists them in ascending order, so a hand's
    /// order tells nothing.
    ///
    /// ```
    /// use dominoes_engine::trains::{Set, TileSet};
    ///
    /// let twelves = Set::DoubleTwelve.tiles() & TileSet::suit(12);
    /// assert_eq!((twelves.len(), twelves.pips()), (13, 234));
    /// ```
    u128, TILE_COUNT
}
