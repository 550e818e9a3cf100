//! One domino.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::base::text::{ParseError, json_as_text};

const EXPECTED: &str = "a tile such as 6-3";

/// How many tiles the largest set of any family has.
const TILE_COUNT: usize = tiles_below(Tile::NUMBERS.end);

/// How many tiles have both halves below `number`. Those tiles come first in the sorting order.
pub(crate) const fn tiles_below(number: u8) -> usize {
    number as usize * (number as usize + 1) / 2
}

#[rustfmt::skip]
const NAMES: [&str; TILE_COUNT] = [
    "0-0",
    "1-0", "1-1",
    "2-0", "2-1", "2-2",
    "3-0", "3-1", "3-2", "3-3",
    "4-0", "4-1", "4-2", "4-3", "4-4",
    "5-0", "5-1", "5-2", "5-3", "5-4", "5-5",
    "6-0", "6-1", "6-2", "6-3", "6-4", "6-5", "6-6",
    "7-0", "7-1", "7-2", "7-3", "7-4", "7-5", "7-6", "7-7",
    "8-0", "8-1", "8-2", "8-3", "8-4", "8-5", "8-6", "8-7", "8-8",
    "9-0", "9-1", "9-2", "9-3", "9-4", "9-5", "9-6", "9-7", "9-8", "9-9",
    "10-0", "10-1", "10-2", "10-3", "10-4", "10-5", "10-6", "10-7", "10-8", "10-9",
    "10-10",
    "11-0", "11-1", "11-2", "11-3", "11-4", "11-5", "11-6", "11-7", "11-8", "11-9",
    "11-10", "11-11",
    "12-0", "12-1", "12-2", "12-3", "12-4", "12-5", "12-6", "12-7", "12-8", "12-9",
    "12-10", "12-11", "12-12",
];

/// Tables by tile are padded to this, so that an index needs no bounds check.
const PADDED_COUNT: usize = TILE_COUNT.next_power_of_two();

/// Each tile's high and low half.
const HALVES: [[u8; 2]; PADDED_COUNT] = {
    let mut halves = [[0; 2]; PADDED_COUNT];
    let mut high = 0;
    let mut index = 0;
    while index < TILE_COUNT {
        if index == tiles_below(high + 1) {
            high += 1;
        }
        halves[index] = [high, (index - tiles_below(high)) as u8];
        index += 1;
    }
    halves
};

/// A domino with halves from 0 to 12. 2-5 and 5-2 are the same tile.
///
/// Tiles sort by their high half, then their low one: 0-0, 1-0, 1-1, 2-0, ...
///
/// ```
/// use dominoes_engine::Tile;
///
/// let tile: Tile = "3|6".parse()?;
/// assert_eq!((tile.to_string(), tile.pips()), ("6-3".to_owned(), 9));
/// # Ok::<(), dominoes_engine::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(pub(crate) u8);

impl Tile {
    /// The numbers that a half can show in any family of games. It grows when a family needs a
    /// larger set, so size nothing stored by it.
    pub const NUMBERS: Range<u8> = 0..13;
    /// The tile 0-0.
    pub const DOUBLE_BLANK: Self = Self(0);

    /// The tile with these halves, in either order. `None` if one is over 12.
    #[inline]
    pub const fn new(one: u8, other: u8) -> Option<Self> {
        let (high, low) = if one < other {
            (other, one)
        } else {
            (one, other)
        };
        if high >= Self::NUMBERS.end {
            return None;
        }
        Some(Self(tiles_below(high) as u8 + low))
    }

    /// The tile's position in the sorting order, from 0. A larger set only adds later positions.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % PADDED_COUNT
    }

    /// The higher half.
    #[inline]
    pub const fn high(self) -> u8 {
        HALVES[self.index()][0]
    }

    /// The lower half.
    #[inline]
    pub const fn low(self) -> u8 {
        HALVES[self.index()][1]
    }

    /// Both halves added up.
    #[inline]
    pub const fn pips(self) -> u32 {
        (self.high() + self.low()) as u32
    }

    /// Whether both halves are the same.
    #[inline]
    pub const fn is_double(self) -> bool {
        self.high() == self.low()
    }

    /// Whether a half shows `number`.
    #[inline]
    pub const fn has(self, number: u8) -> bool {
        self.high() == number || self.low() == number
    }

    /// The half left showing when the tile is laid against `number`, one of its halves.
    #[inline]
    pub const fn other_half(self, number: u8) -> u8 {
        // Every move runs this, so it avoids a branch and a second look-up.
        let to_low = (self.high() ^ self.low()) * (self.high() == number) as u8;
        self.high() ^ to_low
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// Reads a tile off the front of `text`. Gives whether its low half came first, and the rest.
    pub(crate) fn read(text: &str) -> Option<(Self, bool, &str)> {
        fn half(text: &str) -> Option<(u8, &str)> {
            let text = text.trim_start();
            let (number, rest) = match text.as_bytes() {
                [b'1', units @ b'0'..=b'9', ..] => (10 + units - b'0', &text[2..]),
                [units @ b'0'..=b'9', ..] => (units - b'0', &text[1..]),
                _ => return None,
            };
            Some((number, rest.trim_start()))
        }
        let (first, rest) = half(text)?;
        // Phones and word processors turn a typed hyphen into a dash.
        let (second, rest) = half(rest.strip_prefix(['-', '|', '–'])?)?;
        Self::new(first, second).map(|tile| (tile, first < second, rest.trim_end()))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Tile {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match Self::read(text) {
            Some((tile, _, "")) => Ok(tile),
            _ => Err(ParseError::new(text, EXPECTED)),
        }
    }
}

json_as_text!(
    Tile,
    EXPECTED,
    "^([0-9]|1[0-2])[-|]([0-9]|1[0-2])$",
    Tile::name
);
