//! A small number for each suit, packed in one word. Rollouts spend most of their time on these.

use std::ops::{Add, Sub};

use dominoes_engine::{LINE_NUMBERS, Tile, TileSet};

/// Four bits for each of the line games' numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerSuit(u64);

/// For each tile's index, a one in each of its suits. The length is a power of two, so that taking the
/// remainder of an index spares it a bounds check.
const SUITS_OF: [u64; 64] = {
    let mut suits = [0; 64];
    let mut halves = 0;
    while halves < LINE_NUMBERS.end * LINE_NUMBERS.end {
        let [one, other] = [halves / LINE_NUMBERS.end, halves % LINE_NUMBERS.end];
        if let Some(tile) = Tile::new(one, other) {
            suits[tile.index()] = 1 << (4 * one) | 1 << (4 * other);
        }
        halves += 1;
    }
    suits
};

impl PerSuit {
    /// The same value for every suit.
    pub const fn all(value: u8) -> Self {
        Self(0x11_1111_1111 * value as u64)
    }

    /// How many of the tiles belong to each suit.
    #[inline]
    pub fn count(tiles: TileSet) -> Self {
        tiles.iter().map(Self::from).fold(Self(0), Add::add)
    }

    #[inline]
    pub const fn get(self, number: u8) -> usize {
        (self.0 >> (4 * number) & 15) as usize
    }

    #[inline]
    pub const fn set(&mut self, number: u8, value: usize) {
        self.0 = self.0 & !(15 << (4 * number)) | (value as u64) << (4 * number);
    }
}

impl From<Tile> for PerSuit {
    #[inline]
    fn from(tile: Tile) -> Self {
        Self(SUITS_OF[tile.index() % SUITS_OF.len()])
    }
}

impl Add for PerSuit {
    type Output = Self;

    /// The sum wraps, so that it can undo a subtraction that wrapped.
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for PerSuit {
    type Output = Self;

    /// The difference wraps, since a view that lists a tile twice must give a poor move and not a panic.
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}
