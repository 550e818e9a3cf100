//! The open ends of the line: all that play needs to know of the tiles on the table.

use serde::{Deserialize, Serialize};

use crate::action::Arm;
use crate::rules::Rules;
use crate::tile::Tile;
use crate::tile_set::TileSet;

const BOTH_SIDES: u8 = 0b11;

/// The tip of one arm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct End {
    /// The arm.
    pub arm: Arm,
    /// The number that a tile must match there.
    pub number: u8,
    /// What it adds to the count (R8): its number, twice that for a double, or null where it is
    /// not counted.
    pub counts: Option<u8>,
}

/// The line's open ends, its spinner and its count, as a small `Copy` value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ends {
    fits: TileSet,
    numbers: [u8; 4],
    /// How many halves of each arm's tip are counted: 0, 1 or 2.
    halves: [u8; 4],
    /// How many arms are open: none, two, or four.
    open: u8,
    /// The arms, as bits, where a double's side is still bare: the spinner's, or a led double's.
    bare_sides: u8,
    spinner: Option<Tile>,
    has_spinner_rule: bool,
    low_left: bool,
}

impl Ends {
    /// An empty table. The lead will lie with its high half to the left, unless `low_left`.
    pub const fn new(rules: &Rules, low_left: bool) -> Self {
        Self {
            fits: TileSet::from_bits(u64::MAX),
            numbers: [0; 4],
            halves: [0; 4],
            open: 0,
            bare_sides: 0,
            spinner: None,
            has_spinner_rule: rules.spinner(),
            low_left,
        }
    }

    /// Whether the lead is still to be laid.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.open == 0
    }

    /// The number at an arm's tip, if the arm is open.
    #[inline]
    pub const fn number(&self, arm: Arm) -> Option<u8> {
        if arm.index() < self.open as usize {
            Some(self.numbers[arm.index()])
        } else {
            None
        }
    }

    /// Every tile that fits an arm: none, if it is not open.
    #[inline]
    pub(crate) fn suit(&self, arm: Arm) -> TileSet {
        self.number(arm).map_or(TileSet::EMPTY, TileSet::suit)
    }

    /// Every tile that fits some open end. On an empty table, every tile.
    #[inline]
    pub const fn fits(&self) -> TileSet {
        self.fits
    }

    /// The spinner, once it is laid (R7).
    #[inline]
    pub const fn spinner(&self) -> Option<Tile> {
        self.spinner
    }

    /// The open ends, in the order of [`Arm::ALL`].
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = End> + Clone + use<> {
        let Self {
            numbers,
            halves,
            open,
            ..
        } = *self;
        Arm::ALL.into_iter().take(open.into()).map(move |arm| {
            let (number, halves) = (numbers[arm.index()], halves[arm.index()]);
            let counts = (halves > 0).then_some(number * halves);
            End {
                arm,
                number,
                counts,
            }
        })
    }

    /// The tips added up (R8).
    #[inline]
    pub fn count(&self) -> u32 {
        let tips = self.numbers.iter().zip(self.halves);
        tips.map(|(number, halves)| u32::from(number * halves))
            .sum()
    }

    /// Lays a tile, as the lead if there is no arm. Whether it fits is for the caller to know;
    /// [`Round::apply`](crate::Round::apply) is the checked way to play.
    #[inline(always)]
    pub fn lay(&mut self, tile: Tile, arm: Option<Arm>) {
        match arm {
            None => self.lead(tile),
            Some(arm) => self.extend(tile, arm.index()),
        }
        let suit = |arm: usize| TileSet::suit(self.numbers[arm]);
        self.fits = suit(0) | suit(1);
        if self.open == 4 {
            self.fits = self.fits | suit(2) | suit(3);
        }
    }

    fn lead(&mut self, tile: Tile) {
        let left = if self.low_left {
            tile.low()
        } else {
            tile.high()
        };
        self.numbers = [left, tile.other_half(left), 0, 0];
        self.open = 2;
        if tile.is_double() {
            // R8: alone, it is the tip of both arms but counts only once.
            self.halves = [2, 0, 0, 0];
            self.bare_sides = BOTH_SIDES;
            self.spinner = self.has_spinner_rule.then_some(tile);
        } else {
            self.halves = [1, 1, 0, 0];
        }
    }

    #[inline]
    fn extend(&mut self, tile: Tile, arm: usize) {
        if self.bare_sides >> arm & 1 == 1 {
            self.cover_side(arm);
        }
        self.numbers[arm] = tile.other_half(self.numbers[arm]);
        self.halves[arm] = 1 + u8::from(tile.is_double());
        // R7: laid along the line, the spinner has one side covered already.
        if self.has_spinner_rule && self.spinner.is_none() && tile.is_double() {
            self.spinner = Some(tile);
            self.bare_sides = 1 << arm;
        }
    }

    fn cover_side(&mut self, arm: usize) {
        if self.bare_sides == BOTH_SIDES {
            self.halves = [2, 2, 0, 0];
        }
        self.bare_sides &= !(1 << arm);
        // R7: the top and bottom open once both sides are covered.
        if let (0, Some(spinner)) = (self.bare_sides, self.spinner) {
            self.open = 4;
            self.numbers[2..].fill(spinner.high());
        }
    }
}
