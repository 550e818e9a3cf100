//! Deals of the hidden tiles that fit all that a seat has seen.

use dominoes_engine::Tile;
use dominoes_engine::trains::{MAX_SEATS, TileSet};

use super::slots::{Slot, hidden_slots};
use crate::base::matching::match_tiles;
use crate::base::rng::Rng;
use crate::trains::seat_view::SeatView;

/// Between samples, each slot is offered this many swaps.
const SWAPS_PER_SLOT: usize = 2;
/// The first arrangement is far from a typical one, so this many samples are thrown away.
const WARM_UP_SAMPLES: usize = 8;

/// Walks from one possible deal to another by swapping tiles, so that each is about equally likely.
pub struct Sampler {
    slots: Vec<Slot>,
    /// The tile in each slot, and then the boneyard.
    tiles: Vec<Tile>,
    /// The seat's own hand in its place, and no other.
    known_hands: [TileSet; MAX_SEATS],
    rng: Rng,
}

/// One guess at the hidden tiles.
pub struct Sample {
    pub hands: [TileSet; MAX_SEATS],
    pub stock: Vec<Tile>,
}

impl Sampler {
    /// `None` if no deal fits the view, which cannot happen to one that the engine made.
    pub fn new(own: &SeatView, seed: u64) -> Option<Self> {
        let mut rng = Rng::for_move(seed, own.view.version);
        let slots = hidden_slots(own)?;
        let unseen = own.public.unlaid() - own.hand;
        let mut allowed = Vec::from_iter(slots.iter().map(|slot| slot.allowed));
        allowed.resize(slots.len() + own.public.stock_count(), unseen);
        let mut known_hands = [TileSet::EMPTY; MAX_SEATS];
        known_hands[own.seat.index()] = own.hand;
        let mut sampler = Self {
            tiles: match_tiles(&allowed, TileSet::contains, unseen, &mut rng)?,
            slots,
            known_hands,
            rng,
        };
        (0..WARM_UP_SAMPLES).for_each(|_| sampler.mix());
        Some(sampler)
    }

    /// What a sample costs, in the units of a [`Budget`](crate::base::budget::Budget).
    pub fn work_per_sample(&self) -> u32 {
        // A swap is about a tenth of the work of an action in a rollout.
        ((SWAPS_PER_SLOT * self.slots.len() + self.tiles.len()) / 10) as u32
    }

    pub fn next_sample(&mut self) -> Sample {
        self.mix();
        let mut hands = self.known_hands;
        for (slot, &tile) in self.slots.iter().zip(&self.tiles) {
            hands[slot.seat.index()].insert(tile);
        }
        let stock = self.tiles[self.slots.len()..].to_vec();
        Sample { hands, stock }
    }

    fn mix(&mut self) {
        let Self { slots, tiles, .. } = self;
        let allows = |place: usize, tile| {
            slots
                .get(place)
                .is_none_or(|slot| slot.allowed.contains(tile))
        };
        for _ in 0..SWAPS_PER_SLOT {
            for one in 0..slots.len() {
                let other = self.rng.below(tiles.len());
                if allows(one, tiles[other]) && allows(other, tiles[one]) {
                    tiles.swap(one, other);
                }
            }
        }
        self.rng.shuffle(&mut tiles[slots.len()..]);
    }
}
