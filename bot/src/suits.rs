//! A small number for each suit, packed in one word. Rollouts spend most of their time on these.

use std::ops::{Add, Sub};

use dominoes_engine::{Tile, TileSet};

/// Four bits for each number from 0 to 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerSuit(u64);

/// For each tile, a one in each of its suits.
const SUITS_OF: [u64; 64] = {
    let mut suits = [0; 64];
    let mut halves = 0;
    while halves < 100 {
        let (one, other) = (halves / 10, halves % 10);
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
        Self(SUITS_OF[tile.index()])
    }
}

impl Add for PerSuit {
    type Output = Self;

    /// Wraps, to undo a subtraction that did.
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for PerSuit {
    type Output = Self;

    /// Wraps, since a view that lists a tile twice must give a poor move and not a panic.
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}
