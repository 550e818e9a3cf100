//! Tiles as the edges of a graph whose vertices are the numbers.

use crate::Tile;
use crate::trains::TileSet;

pub(super) const NUMBER_COUNT: usize = Tile::NUMBERS.end as usize;
/// What a tile is worth before its pips. It is more than the pips of a whole set.
const TILE_WORTH: u16 = 2048;

/// A set of numbers, with a bit for each.
pub(super) type Numbers = u16;

pub(super) fn bit(number: u8) -> Numbers {
    1 << number
}

/// The numbers in a set, lowest first.
pub(super) fn numbers_in(mut set: Numbers) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The worth of the tile with these halves. Sums of it compare by tiles, and then by pips.
pub(super) fn worth(one: u8, other: u8) -> u16 {
    TILE_WORTH + u16::from(one + other)
}

/// For each number, the other halves of the tiles that have it.
#[derive(Clone, Copy, Default)]
pub(super) struct TileGraph([Numbers; NUMBER_COUNT]);

impl TileGraph {
    pub fn of(tiles: TileSet) -> Self {
        let add = |graph: Self, tile: Tile| graph.toggled(tile.high(), tile.low());
        tiles.iter().fold(Self::default(), add)
    }

    pub fn neighbours(&self, number: u8) -> Numbers {
        self.0[usize::from(number)]
    }

    /// Adds the tile with these halves, or takes it out if it is there.
    pub fn toggled(mut self, one: u8, other: u8) -> Self {
        self.0[usize::from(one)] ^= bit(other);
        if one != other {
            self.0[usize::from(other)] ^= bit(one);
        }
        self
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & !other.0[index]))
    }

    /// The numbers that some tile shows.
    pub fn numbers(self) -> Numbers {
        self.0.iter().fold(0, |all, row| all | row)
    }

    pub fn is_empty(self) -> bool {
        self.numbers() == 0
    }

    /// The numbers that are on an odd number of halves.
    pub fn odd_numbers(self) -> Numbers {
        Tile::NUMBERS.fold(0, |odd, number| {
            odd ^ (self.neighbours(number) & !bit(number))
        })
    }

    pub fn worth(self) -> u32 {
        let of_high = |high: u8| {
            let lows = numbers_in(self.neighbours(high) & (bit(high + 1) - 1));
            lows.map(move |low| u32::from(worth(high, low)))
        };
        Tile::NUMBERS.flat_map(of_high).sum()
    }

    /// The tiles that hang together with `number`.
    pub fn part_with(self, number: u8) -> Self {
        let mut part = Self::default();
        let (mut visited, mut reached) = (0, bit(number));
        while let Some(next) = numbers_in(reached & !visited).next() {
            part.0[usize::from(next)] = self.neighbours(next);
            visited |= bit(next);
            reached |= self.neighbours(next);
        }
        part
    }

    /// Puts tiles that make a train from `from` in order, by Hierholzer's algorithm.
    pub fn train_from(mut self, from: u8) -> Vec<Tile> {
        let (mut path, mut backwards) = (vec![from], Vec::new());
        while let Some(&end) = path.last() {
            match numbers_in(self.neighbours(end) & !bit(end)).last() {
                Some(next) => {
                    self = self.toggled(end, next);
                    path.push(next);
                }
                None => backwards.extend(path.pop()),
            }
        }
        // Only the doubles are left.
        let mut train = Vec::new();
        while let Some(end) = backwards.pop() {
            if self.neighbours(end) != 0 {
                self = self.toggled(end, end);
                train.extend(Tile::new(end, end));
            }
            train.extend(backwards.last().and_then(|&next| Tile::new(end, next)));
        }
        train
    }
}
