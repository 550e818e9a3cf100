//! How many tiles of each suit a hand holds, so that counting its plays takes no loop.

use crate::tile::{TILE_COUNT, Tile};
use crate::tile_set::TileSet;

/// For each tile, a one in each of its suits.
const OF_TILE: [u64; 64] = {
    let (mut lengths, mut index) = ([0; 64], 0);
    while index < TILE_COUNT {
        let tile = Tile(index as u8);
        lengths[index] = 1 << (4 * tile.high()) | 1 << (4 * tile.low());
        index += 1;
    }
    lengths
};

/// Four bits for each number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SuitLengths(u64);

impl SuitLengths {
    #[inline]
    pub(crate) fn of(hand: TileSet) -> Self {
        Self(hand.iter().map(|tile| OF_TILE[tile.index()]).sum())
    }

    /// 0 for the number of an arm that is not open.
    #[inline]
    pub(crate) const fn get(self, number: u8) -> usize {
        (self.0 >> (4 * (number & 15)) & 15) as usize
    }

    #[inline]
    pub(crate) const fn add(&mut self, tile: Tile) {
        self.0 += OF_TILE[tile.index()];
    }

    #[inline]
    pub(crate) const fn remove(&mut self, tile: Tile) {
        self.0 -= OF_TILE[tile.index()];
    }
}
