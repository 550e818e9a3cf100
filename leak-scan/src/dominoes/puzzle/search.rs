//! Looking for another deal: boldly, then carefully, then by trying them all.

use dominoes_engine::{Deal, Tile};

use super::{Puzzle, Spot};
use crate::Dice;

const BOLD_TRIES: usize = 4;
/// Enough swaps for each slot that a shuffle forgets where it began.
const SWAPS_PER_SLOT: usize = 3;
/// Pip totals survive only some swaps taken together, so a careful step makes up to this many.
const SWAPS_PER_STEP: usize = 3;
/// How many placements the exhaustive search may make before it gives up.
const BUDGET: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::dominoes) enum Solution {
    Another(Deal),
    /// Every other arrangement was tried, and none fits.
    Unique,
    Unknown,
}

impl Puzzle {
    pub fn solve(&self, dice: &mut Dice) -> Solution {
        let bold = (0..BOLD_TRIES).find_map(|_| self.shuffled(dice));
        let found = bold.or_else(|| self.walked(dice));
        found.map_or_else(|| self.exhausted(), Solution::Another)
    }

    fn if_twin(&self, tiles: &[Tile]) -> Option<Deal> {
        let deal = self.deal(tiles);
        (deal != *self.opening.deal() && self.looks_the_same(&deal)).then_some(deal)
    }

    /// Shuffles thoroughly, and asks the engine once.
    fn shuffled(&self, dice: &mut Dice) -> Option<Deal> {
        let mut tiles = self.truth.clone();
        // An odd or even number, or two tiles would always end as they began.
        for _ in 0..SWAPS_PER_SLOT * tiles.len() + dice.below(2) {
            self.swap(&mut tiles, dice);
        }
        self.if_twin(&tiles)
    }

    /// Moves away from the real deal in small steps, each of which the engine accepts.
    fn walked(&self, dice: &mut Dice) -> Option<Deal> {
        let mut tiles = self.truth.clone();
        let mut found = None;
        for _ in 0..SWAPS_PER_SLOT * tiles.len() {
            let mut next = tiles.clone();
            for _ in 0..=dice.below(SWAPS_PER_STEP) {
                self.swap(&mut next, dice);
            }
            if let Some(deal) = (next != tiles).then(|| self.if_twin(&next)).flatten() {
                (tiles, found) = (next, Some(deal));
            }
        }
        found
    }

    /// Swaps a random tile with another, if there is one that may take its place.
    fn swap(&self, tiles: &mut [Tile], dice: &mut Dice) {
        if tiles.is_empty() {
            return;
        }
        let (one, start) = (dice.below(tiles.len()), dice.below(tiles.len()));
        let mut others = (start..tiles.len()).chain(0..start);
        if let Some(other) = others.find(|&other| self.may_swap(tiles, one, other)) {
            tiles.swap(one, other);
        }
    }

    pub(super) fn may_swap(&self, tiles: &[Tile], one: usize, other: usize) -> bool {
        let (a, b) = (self.slots[one], self.slots[other]);
        a.spot != b.spot && a.possible.contains(tiles[other]) && b.possible.contains(tiles[one])
    }

    pub(super) fn exhausted(&self) -> Solution {
        // The tiles with the fewest places go first, so that dead ends come early.
        let mut order = self.truth.clone();
        let places = |&tile: &Tile| {
            self.slots
                .iter()
                .filter(|s| s.possible.contains(tile))
                .count()
        };
        order.sort_by_cached_key(places);
        let mut placed = vec![None; order.len()];
        self.place(&order, &mut placed, &mut { BUDGET })
    }

    fn place(&self, tiles: &[Tile], placed: &mut [Option<Tile>], budget: &mut usize) -> Solution {
        let Some((&tile, rest)) = tiles.split_first() else {
            let tiles: Vec<Tile> = placed.iter().flatten().copied().collect();
            return self
                .if_twin(&tiles)
                .map_or(Solution::Unique, Solution::Another);
        };
        // A hand has no order, so one free slot stands for all of that hand's.
        let mut tried: Option<Spot> = None;
        for (index, slot) in self.slots.iter().enumerate() {
            if placed[index].is_some() || tried == Some(slot.spot) || !slot.possible.contains(tile)
            {
                continue;
            }
            if *budget == 0 {
                return Solution::Unknown;
            }
            *budget -= 1;
            (tried, placed[index]) = (Some(slot.spot), Some(tile));
            let found = self.place(rest, placed, budget);
            if !matches!(found, Solution::Unique) {
                return found;
            }
            placed[index] = None;
        }
        Solution::Unique
    }
}
