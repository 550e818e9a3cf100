//! The open ends of the line: all that play needs to know of the tiles on the table.

use serde::{Deserialize, Serialize};

use crate::action::Arm;
use crate::rules::Rules;
use crate::tile::Tile;
use crate::tile_set::TileSet;

const BOTH_SIDES: u8 = 0b11;
/// The number of an arm that is not open. No tile has it.
const CLOSED: u8 = u8::MAX;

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

/// A byte for each arm. In one word they stay in a register, which an indexed array cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct PerArm(u32);

impl PerArm {
    #[inline]
    const fn new(values: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(values))
    }

    #[inline]
    const fn get(self, arm: usize) -> u8 {
        (self.0 >> (8 * arm)) as u8
    }

    /// With the bits that a tile's halves differ in, it turns one half into the other.
    #[inline]
    const fn flip(&mut self, arm: usize, bits: u8) {
        self.0 ^= (bits as u32) << (8 * arm);
    }

    #[inline]
    const fn set(&mut self, arm: usize, value: u8) {
        self.0 = self.0 & !(255 << (8 * arm)) | (value as u32) << (8 * arm);
    }
}

/// The numbers at the open ends, and nothing else.
#[derive(Clone, Copy)]
pub(crate) struct Tips(PerArm);

impl Tips {
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let numbers = self.0.0.to_le_bytes().into_iter();
        numbers.take_while(|&number| number != CLOSED)
    }
}

/// The line's open ends, its spinner and its count, as a small `Copy` value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ends {
    fits: TileSet,
    numbers: PerArm,
    /// How many halves of each arm's tip show its number: 1 or 2, or 0 with no tile there.
    halves: PerArm,
    /// The arms, as bits, where a side of the spinner is still bare.
    bare_sides: u8,
    spinner: Option<Tile>,
    /// The lead is the only tile.
    just_led: bool,
    has_spinner_rule: bool,
    low_left: bool,
}

impl Ends {
    /// An empty table. The lead will lie with its high half to the left, unless `low_left`.
    pub const fn new(rules: &Rules, low_left: bool) -> Self {
        Self {
            fits: TileSet::from_bits(u64::MAX),
            numbers: PerArm::new([CLOSED; 4]),
            halves: PerArm(0),
            bare_sides: 0,
            spinner: None,
            just_led: false,
            has_spinner_rule: rules.spinner(),
            low_left,
        }
    }

    /// Whether the lead is still to be laid.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.numbers.get(0) == CLOSED
    }

    /// The number at an arm's tip, if the arm is open.
    #[inline]
    pub const fn number(&self, arm: Arm) -> Option<u8> {
        match self.numbers.get(arm.index()) {
            CLOSED => None,
            number => Some(number),
        }
    }

    /// The number at an arm's tip, or one that no tile has.
    #[inline]
    pub(crate) const fn tip(&self, arm: Arm) -> u8 {
        self.numbers.get(arm.index())
    }

    /// The numbers at the open ends.
    #[inline]
    pub(crate) const fn tips(&self) -> Tips {
        Tips(self.numbers)
    }

    /// Every tile that fits an arm: none, if it is not open.
    #[inline]
    pub(crate) fn suit(&self, arm: Arm) -> TileSet {
        TileSet::suit(self.tip(arm))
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
        let ends = *self;
        Arm::ALL.into_iter().map_while(move |arm| {
            let (number, halves) = (ends.number(arm)?, ends.counted().get(arm.index()));
            let counts = (halves > 0).then_some(number * halves);
            Some(End {
                arm,
                number,
                counts,
            })
        })
    }

    /// R8: alone, a double is the tip of both arms but counts only once.
    #[inline]
    fn counted(&self) -> PerArm {
        if self.just_led && self.halves.get(0) == 2 {
            PerArm::new([2, 0, 0, 0])
        } else {
            self.halves
        }
    }

    /// The tips added up (R8).
    #[inline]
    pub fn count(&self) -> u32 {
        let tip = |arm| u32::from(self.numbers.get(arm) * self.counted().get(arm));
        (0..4).map(tip).sum()
    }

    /// Lays a tile, as the lead if there is no arm. One that does not fit its arm changes nothing;
    /// [`Round::apply`](crate::Round::apply) is the way to play that says why.
    #[inline(always)]
    pub fn lay(&mut self, tile: Tile, arm: Option<Arm>) {
        if arm.is_none_or(|arm| self.suit(arm).contains(tile)) {
            self.lay_fitting(tile, arm);
        }
    }

    #[inline(always)]
    pub(crate) fn lay_fitting(&mut self, tile: Tile, arm: Option<Arm>) {
        match arm {
            None => self.lead(tile),
            Some(arm) => self.extend(tile, arm.index()),
        }
        self.just_led = arm.is_none();
        self.fits = self.suit(Arm::Left) | self.suit(Arm::Right);
        if self.has_spinner_rule {
            self.fits = self.fits | self.suit(Arm::Up) | self.suit(Arm::Down);
        }
    }

    #[inline(always)]
    fn lead(&mut self, tile: Tile) {
        let left = if self.low_left {
            tile.low()
        } else {
            tile.high()
        };
        self.numbers = PerArm::new([left, tile.other_half(left), CLOSED, CLOSED]);
        self.halves = PerArm(0x0101 << u8::from(tile.is_double()));
        if self.has_spinner_rule && tile.is_double() {
            (self.spinner, self.bare_sides) = (Some(tile), BOTH_SIDES);
        }
    }

    #[inline(always)]
    fn extend(&mut self, tile: Tile, arm: usize) {
        let difference = tile.high() ^ tile.low();
        self.numbers.flip(arm, difference);
        self.halves.set(arm, 1 + u8::from(difference == 0));
        if self.has_spinner_rule {
            self.tend_spinner(tile, arm);
        }
    }

    /// R7
    #[inline(always)]
    fn tend_spinner(&mut self, tile: Tile, arm: usize) {
        match self.spinner {
            // Laid along the line, the spinner has one side covered already.
            None if tile.is_double() => (self.spinner, self.bare_sides) = (Some(tile), 1 << arm),
            // The top and bottom open once both sides are covered.
            Some(spinner) if self.bare_sides == 1 << arm => {
                self.bare_sides = 0;
                self.numbers.set(2, spinner.high());
                self.numbers.set(3, spinner.high());
            }
            _ => self.bare_sides &= !(1 << arm),
        }
    }
}
