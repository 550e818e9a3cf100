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

    #[inline]
    const fn set(&mut self, arm: usize, value: u8) {
        self.0 = self.0 & !(255 << (8 * arm)) | (value as u32) << (8 * arm);
    }
}

/// The line's open ends, its spinner and its count, as a small `Copy` value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ends {
    fits: TileSet,
    numbers: PerArm,
    /// How many halves of each arm's tip are counted: 0, 1 or 2.
    halves: PerArm,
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
            numbers: PerArm::new([CLOSED; 4]),
            halves: PerArm(0),
            bare_sides: 0,
            spinner: None,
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

    /// Every tile that fits an arm: none, if it is not open.
    #[inline]
    pub(crate) fn suit(&self, arm: Arm) -> TileSet {
        TileSet::suit(self.numbers.get(arm.index()))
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
            let (number, halves) = (ends.number(arm)?, ends.halves.get(arm.index()));
            let counts = (halves > 0).then_some(number * halves);
            Some(End {
                arm,
                number,
                counts,
            })
        })
    }

    /// The tips added up (R8).
    #[inline]
    pub fn count(&self) -> u32 {
        let tip = |arm| u32::from(self.numbers.get(arm) * self.halves.get(arm));
        (0..4).map(tip).sum()
    }

    /// Lays a tile, as the lead if there is no arm. Whether it fits is for the caller to know;
    /// [`Round::apply`](crate::Round::apply) is the checked way to play.
    #[inline(always)]
    pub fn lay(&mut self, tile: Tile, arm: Option<Arm>) {
        match arm {
            None => self.lead(tile),
            Some(arm) => self.extend(tile, arm.index()),
        }
        self.fits = self.suit(Arm::Left)
            | self.suit(Arm::Right)
            | self.suit(Arm::Up)
            | self.suit(Arm::Down);
    }

    #[inline(always)]
    fn lead(&mut self, tile: Tile) {
        let left = if self.low_left {
            tile.low()
        } else {
            tile.high()
        };
        self.numbers = PerArm::new([left, tile.other_half(left), CLOSED, CLOSED]);
        if tile.is_double() {
            // R8: alone, it is the tip of both arms but counts only once.
            self.halves = PerArm::new([2, 0, 0, 0]);
            self.bare_sides = BOTH_SIDES;
            self.spinner = self.has_spinner_rule.then_some(tile);
        } else {
            self.halves = PerArm::new([1, 1, 0, 0]);
        }
    }

    #[inline(always)]
    fn extend(&mut self, tile: Tile, arm: usize) {
        if self.bare_sides >> arm & 1 == 1 {
            self.cover_side(arm);
        }
        self.numbers
            .set(arm, tile.other_half(self.numbers.get(arm)));
        self.halves.set(arm, 1 + u8::from(tile.is_double()));
        // R7: laid along the line, the spinner has one side covered already.
        if self.has_spinner_rule && self.spinner.is_none() && tile.is_double() {
            self.spinner = Some(tile);
            self.bare_sides = 1 << arm;
        }
    }

    #[inline(always)]
    fn cover_side(&mut self, arm: usize) {
        if self.bare_sides == BOTH_SIDES {
            self.halves = PerArm::new([2, 2, 0, 0]);
        }
        self.bare_sides &= !(1 << arm);
        // R7: the top and bottom open once both sides are covered.
        if let (0, Some(spinner)) = (self.bare_sides, self.spinner) {
            self.numbers.set(2, spinner.high());
            self.numbers.set(3, spinner.high());
        }
    }
}
