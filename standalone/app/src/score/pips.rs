//! The pips that are left at the end of a hand, as they are being counted.

use dominoes_engine::{Seat, Tile, TileSet};

/// No set has a thousand pips.
const MAX_BEFORE_A_DIGIT: u32 = 99;

/// Tiles that are counted together.
#[derive(Clone, Copy, PartialEq)]
pub enum Pile {
    Seat(Seat),
    /// All the tiles that the winner collects.
    Total,
}

impl Pile {
    fn index(self) -> usize {
        match self {
            Self::Seat(seat) => seat.index(),
            Self::Total => Seat::COUNT,
        }
    }
}

/// Each pile's pips so far. A method's `piles` are those that the form asks for.
#[derive(Clone, Default, PartialEq)]
pub struct PipCounts {
    counts: [Option<u32>; Seat::COUNT + 1],
    tapped: [TileSet; Seat::COUNT + 1],
    selected: Option<Pile>,
    /// The first digit for a pile replaces its number, as on a calculator.
    is_typing: bool,
}

impl PipCounts {
    pub fn get(&self, pile: Pile) -> Option<u32> {
        self.counts[pile.index()]
    }

    /// The tiles that have been tapped for `pile`.
    pub fn tapped(&self, pile: Pile) -> TileSet {
        self.tapped[pile.index()]
    }

    pub fn set(&mut self, pile: Pile, count: Option<u32>) {
        self.counts[pile.index()] = count;
        self.tapped[pile.index()] = TileSet::EMPTY;
    }

    /// The pile that the keys write to.
    pub fn current(&self, piles: &[Pile]) -> Option<Pile> {
        let selected = self.selected.filter(|pile| piles.contains(pile));
        selected.or(piles.first().copied())
    }

    pub fn select(&mut self, pile: Pile) {
        self.selected = Some(pile);
        self.is_typing = false;
    }

    /// Selects another pile that has no count, and returns whether there is one.
    pub fn select_uncounted(&mut self, piles: &[Pile]) -> bool {
        let current = self.current(piles);
        let is_wanted = |&pile: &Pile| Some(pile) != current && self.get(pile).is_none();
        let next = piles.iter().copied().find(is_wanted);
        if let Some(pile) = next {
            self.select(pile);
        }
        next.is_some()
    }

    fn retype(&mut self, piles: &[Pile], change: impl FnOnce(Option<u32>) -> Option<u32>) {
        if let Some(pile) = self.current(piles) {
            self.set(pile, change(self.get(pile)));
            self.selected = Some(pile);
            self.is_typing = true;
        }
    }

    pub fn type_digit(&mut self, piles: &[Pile], digit: u32) {
        let goes_on = self.is_typing && self.selected == self.current(piles);
        self.retype(piles, |count| match count.filter(|_| goes_on) {
            Some(typed) if typed > MAX_BEFORE_A_DIGIT => count,
            typed => Some(10 * typed.unwrap_or(0) + digit),
        });
    }

    pub fn erase_digit(&mut self, piles: &[Pile]) {
        self.retype(piles, |count| {
            count.filter(|&count| count > 9).map(|count| count / 10)
        });
    }

    pub fn toggle(&mut self, pile: Pile, tile: Tile) {
        let own = self.tapped(pile);
        let tile = TileSet::from(tile);
        let own = (own | tile) - (own & tile);
        self.set(pile, (!own.is_empty()).then(|| own.pips()));
        self.tapped[pile.index()] = own;
        self.is_typing = false;
    }
}
