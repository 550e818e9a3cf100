//! The open ends of the line: all that play needs to know of the tiles on the table.

use serde::{Deserialize, Serialize};

use crate::base::tile::Tile;
use crate::line::action::Arm;
use crate::line::rules::Rules;
use crate::line::tile_set::TileSet;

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

/// A value for each arm, in the order of [`Arm::ALL`].
type PerArm = [u8; Arm::ALL.len()];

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
    /// Whether the lead is the only tile.
    just_led: bool,
    has_spinner_rule: bool,
    low_left: bool,
}

impl Ends {
    /// An empty table. The lead will lie with its high half to the left, unless `low_left`.
    pub const fn new(rules: &Rules, low_left: bool) -> Self {
        Self {
            fits: TileSet::ALL,
            numbers: [CLOSED; Arm::ALL.len()],
            halves: [0; Arm::ALL.len()],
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
        self.numbers[0] == CLOSED
    }

    /// The number at an arm's tip, if the arm is open.
    #[inline]
    pub const fn number(&self, arm: Arm) -> Option<u8> {
        match self.numbers[arm.index()] {
            CLOSED => None,
            number => Some(number),
        }
    }

    /// The number at an arm's tip, or one that no tile has.
    #[inline]
    const fn tip(&self, arm: Arm) -> u8 {
        self.numbers[arm.index()]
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
            let number = ends.number(arm)?;
            let halves = ends.counted()[arm.index()];
            let counts = (halves > 0).then_some(number * halves);
            Some(End {
                arm,
                number,
                counts,
            })
        })
    }

    /// Whether the open ends show more than one number.
    pub(crate) fn differ(&self) -> bool {
        self.iter().any(|end| end.number != self.numbers[0])
    }

    #[inline]
    const fn is_lone_double(&self) -> bool {
        self.just_led && self.halves[0] == 2
    }

    /// How many halves count on each arm. A lone double is the tip of both, but counts once (R8).
    #[inline]
    fn counted(&self) -> PerArm {
        if self.is_lone_double() {
            [2, 0, 0, 0]
        } else {
            self.halves
        }
    }

    /// The tips added up (R8).
    #[inline]
    pub fn count(&self) -> u32 {
        let tip = |arm| u32::from(self.numbers[arm] * self.counted()[arm]);
        (0..Arm::ALL.len()).map(tip).sum()
    }

    /// What these ends score for whoever has just made them (R8).
    #[inline]
    pub fn points(&self, rules: &Rules) -> u32 {
        if rules.scores_ends() {
            rules.ends().points(self.count())
        } else {
            0
        }
    }

    /// Calls `found` with each tile that would score if it were laid next, and its points on the
    /// first arm where it does. It works back from the count, which is far quicker than laying
    /// every tile.
    #[inline]
    pub fn for_each_scoring_tile(&self, rules: &Rules, mut found: impl FnMut(Tile, u32)) {
        let rule = rules.ends();
        let count = self.count();
        let mut listed = TileSet::EMPTY;
        for end in self.iter() {
            // A lone double still counts once one of its sides is covered.
            let covered = end.counts.filter(|_| !self.is_lone_double()).unwrap_or(0);
            let rest = count - u32::from(covered);
            let plain = rule
                .halves_that_score(rest)
                .filter(|&half| half != end.number);
            let shown = plain
                .map(|half| (half, half))
                .chain([(end.number, 2 * end.number)]);
            shown.for_each(|(half, pips)| {
                let points = rule.points(rest + u32::from(pips));
                let tile = Tile::new(end.number, half);
                if let Some(tile) = tile.filter(|&tile| points > 0 && !listed.contains(tile)) {
                    listed.insert(tile);
                    found(tile, points);
                }
            });
        }
    }

    /// Lays a tile, as the lead if there is no arm. One that does not fit its arm changes nothing;
    /// [`Round::apply`](crate::Round::apply) is the way to play that says why.
    #[inline]
    pub fn lay(&mut self, tile: Tile, arm: Option<Arm>) {
        if arm.is_none_or(|arm| self.suit(arm).contains(tile)) {
            self.lay_fitting(tile, arm);
        }
    }

    #[inline]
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

    #[inline]
    fn lead(&mut self, tile: Tile) {
        let left = if self.low_left {
            tile.low()
        } else {
            tile.high()
        };
        self.numbers = [left, tile.other_half(left), CLOSED, CLOSED];
        let halves = 1 + u8::from(tile.is_double());
        self.halves = [halves, halves, 0, 0];
        if self.has_spinner_rule && tile.is_double() {
            self.spinner = Some(tile);
            self.bare_sides = BOTH_SIDES;
        }
    }

    #[inline]
    fn extend(&mut self, tile: Tile, arm: usize) {
        self.numbers[arm] = tile.other_half(self.numbers[arm]);
        self.halves[arm] = 1 + u8::from(tile.is_double());
        if self.has_spinner_rule {
            self.update_spinner(tile, arm);
        }
    }

    /// Notes the first double as the spinner, and opens its top and bottom when due (R7).
    #[inline]
    fn update_spinner(&mut self, tile: Tile, arm: usize) {
        match self.spinner {
            // Laid along the line, the spinner has one side covered already.
            None if tile.is_double() => {
                self.spinner = Some(tile);
                self.bare_sides = 1 << arm;
            }
            // The top and bottom open once both sides are covered.
            Some(spinner) if self.bare_sides == 1 << arm => {
                self.bare_sides = 0;
                self.numbers[Arm::Up.index()] = spinner.high();
                self.numbers[Arm::Down.index()] = spinner.high();
            }
            _ => self.bare_sides &= !(1 << arm),
        }
    }
}
