//! Looking for another deal: first by shuffling, then by a random walk, and last by trying them all.

use dominoes_engine::Tile;
use game_leak_scan::Dice;

use super::{DealPlace, PublicFacts, Solution, Solver};

const SHUFFLE_TRIES: usize = 4;
/// With this many swaps for each slot, a shuffle no longer depends on where it began.
const SWAPS_PER_SLOT: usize = 3;
/// Pip totals survive only some swaps taken together, so a step of the walk makes up to this many.
const SWAPS_PER_STEP: usize = 3;
/// How many placements the exhaustive search may make before it gives up.
const MAX_PLACEMENTS: usize = 200_000;

impl<Facts: PublicFacts> Solver<Facts> {
    pub fn solve(&self, rng: &mut Dice) -> Solution<Facts::Deal> {
        let shuffled = (0..SHUFFLE_TRIES).find_map(|_| self.try_shuffle(rng));
        let found = shuffled.or_else(|| self.try_random_walk(rng));
        found.map_or_else(|| self.search_exhaustively(), Solution::Another)
    }

    fn if_twin(&self, tiles: &[Tile]) -> Option<Facts::Deal> {
        let deal = self.deal(tiles);
        (deal != self.deal(&self.real_tiles) && self.facts.allows(&deal)).then_some(deal)
    }

    /// Shuffles thoroughly, and asks once whether the deal is allowed.
    fn try_shuffle(&self, rng: &mut Dice) -> Option<Facts::Deal> {
        let mut tiles = self.real_tiles.clone();
        // The number of swaps is odd or even at random, or two tiles would always end as they began.
        for _ in 0..SWAPS_PER_SLOT * tiles.len() + rng.below(2) {
            self.swap(&mut tiles, rng);
        }
        self.if_twin(&tiles)
    }

    /// Moves away from the real deal in small steps, each of which is allowed.
    fn try_random_walk(&self, rng: &mut Dice) -> Option<Facts::Deal> {
        let mut tiles = self.real_tiles.clone();
        let mut found = None;
        for _ in 0..SWAPS_PER_SLOT * tiles.len() {
            let mut next = tiles.clone();
            for _ in 0..=rng.below(SWAPS_PER_STEP) {
                self.swap(&mut next, rng);
            }
            if let Some(deal) = (next != tiles).then(|| self.if_twin(&next)).flatten() {
                tiles = next;
                found = Some(deal);
            }
        }
        found
    }

    /// Swaps a random tile with another, if there is one that may take its place.
    fn swap(&self, tiles: &mut [Tile], rng: &mut Dice) {
        if tiles.is_empty() {
            return;
        }
        let (one, start) = (rng.below(tiles.len()), rng.below(tiles.len()));
        let mut others = (start..tiles.len()).chain(0..start);
        if let Some(other) = others.find(|&other| self.may_swap(tiles, one, other)) {
            tiles.swap(one, other);
        }
    }

    pub(super) fn may_swap(&self, tiles: &[Tile], one: usize, other: usize) -> bool {
        let (a, b) = (self.slots[one], self.slots[other]);
        a.place != b.place && a.possible.contains(tiles[other]) && b.possible.contains(tiles[one])
    }

    pub(super) fn search_exhaustively(&self) -> Solution<Facts::Deal> {
        // The tiles with the fewest places go first, so that dead ends come early.
        let mut order = self.real_tiles.clone();
        let places = |&tile: &Tile| {
            self.slots
                .iter()
                .filter(|slot| slot.possible.contains(tile))
                .count()
        };
        order.sort_by_cached_key(places);
        let mut placed = vec![None; order.len()];
        self.place_tiles(&order, &mut placed, &mut { MAX_PLACEMENTS })
    }

    fn place_tiles(
        &self,
        tiles: &[Tile],
        placed: &mut [Option<Tile>],
        budget: &mut usize,
    ) -> Solution<Facts::Deal> {
        let Some((&tile, rest)) = tiles.split_first() else {
            let tiles: Vec<Tile> = placed.iter().flatten().copied().collect();
            return self
                .if_twin(&tiles)
                .map_or(Solution::Unique, Solution::Another);
        };
        // A hand has no order, so one free slot stands for all of that hand's.
        let mut tried: Option<DealPlace> = None;
        for (index, slot) in self.slots.iter().enumerate() {
            if placed[index].is_some() || tried == Some(slot.place) || !slot.possible.contains(tile)
            {
                continue;
            }
            if *budget == 0 {
                return Solution::Unknown;
            }
            *budget -= 1;
            (tried, placed[index]) = (Some(slot.place), Some(tile));
            let found = self.place_tiles(rest, placed, budget);
            if !matches!(found, Solution::Unique) {
                return found;
            }
            placed[index] = None;
        }
        Solution::Unique
    }
}
