//! Whether to give a free lead to the partner.

use dominoes_engine::{Tile, TileSet};

/// The lead is least use to a hand with no long suit to open, and with no double to be rid of or too
/// many to go out with.
pub fn hands_over(hand: TileSet) -> bool {
    let longest = Tile::NUMBERS
        .map(|number| (hand & TileSet::suit(number)).len())
        .max();
    !matches!((hand & TileSet::DOUBLES).len(), 1 | 2)
        && longest.is_some_and(|longest| 2 * longest <= hand.len())
}
