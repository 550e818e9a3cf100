//! A Markov chain over the arrangements of the hidden tiles.
//!
//! The chain starts from an arrangement that fits every public fact. Each step proposes to swap some
//! tiles, and accepts by the Metropolis rule, so an arrangement turns up in proportion to how likely
//! it makes the plays that were seen. A step's cost is bounded, however few arrangements fit.

use std::ops::Range;

use dominoes_engine::{BySeat, Seat, Tile, TileSet};

use super::history::History;
use super::opponent_model::{ByStrategy, OpponentModel};
use crate::base::matching::match_tiles;
use crate::base::rng::Rng;
use crate::line::model::network::Model;
use crate::line::policy::Policy;

/// How many hands' likelihoods are cached. The chain keeps coming back to the same hands.
const CACHE_SIZE: usize = 1 << 12;
/// A step swaps two tiles, or sometimes rotates three or four, because passes can leave no two seats
/// with tiles that they could swap.
const CYCLE_LENGTHS: [usize; 8] = [2, 2, 2, 2, 2, 3, 3, 4];

/// Where a hidden tile can lie: in a seat's slot, or in the stock.
#[derive(Clone, Copy)]
pub(super) struct Location {
    /// The stock has no seat.
    pub seat: Option<Seat>,
    /// Which draw brought the tile, or 0 if it was dealt.
    pub draw: usize,
    allowed: TileSet,
    /// A hash of the seat and the draw, for the cache's keys.
    salt: u64,
}

struct HiddenHand<'a> {
    model: OpponentModel<'a>,
    locations: Range<usize>,
    likelihood: f32,
}

pub(super) struct Chain<'a> {
    /// Each seat's locations in turn, and then the stock's.
    pub locations: Vec<Location>,
    /// The tile in each location.
    pub tiles: Vec<Tile>,
    /// How many of the locations are in hands.
    pub in_hands: usize,
    hands: BySeat<HiddenHand<'a>>,
    /// A hand's key and its likelihood, at the index that the key gives.
    cache: Vec<(u64, f32)>,
}

impl<'a> Chain<'a> {
    /// `None` if no arrangement fits. Without `priors`, every arrangement that fits is as likely.
    pub fn new(
        history: &'a History,
        priors: Option<BySeat<ByStrategy>>,
        model: Option<&'a Model>,
        rng: &mut Rng,
    ) -> Option<Self> {
        let known: TileSet = history.slots.iter().filter_map(|slot| slot.tile).collect();
        let unseen = history.observed.public.rules().set().tiles() - known;
        let mut locations = Vec::new();
        let hands = BySeat::from_fn(|seat| {
            let start = locations.len();
            let slots = history.slots.iter();
            let hidden = slots.filter(|slot| slot.seat == seat && slot.tile.is_none());
            locations.extend(hidden.map(|slot| Location {
                seat: Some(seat),
                draw: slot.draw,
                allowed: slot.allowed,
                salt: Rng::new(seat.index() as u64, slot.draw as u64).next_u64(),
            }));
            let prior = priors.map(|priors| priors[seat]);
            HiddenHand {
                model: OpponentModel::new(history, seat, prior, model),
                locations: start..locations.len(),
                likelihood: 1.0,
            }
        });
        let in_hands = locations.len();
        let in_stock = unseen.len().checked_sub(in_hands)?;
        let stock = Location {
            seat: None,
            draw: 0,
            allowed: unseen,
            salt: 0,
        };
        locations.extend(std::iter::repeat_n(stock, in_stock));
        let allowed = Vec::from_iter(locations.iter().map(|location| location.allowed));
        let mut chain = Self {
            tiles: match_tiles(&allowed, TileSet::contains, unseen, rng)?,
            locations,
            in_hands,
            hands,
            cache: vec![(0, 1.0); CACHE_SIZE],
        };
        for seat in Seat::ALL {
            chain.hands[seat].likelihood = chain.likelihood(seat);
        }
        Some(chain)
    }

    /// Proposes to move tiles round a cycle of locations, of which the first is in a hand.
    pub fn step(&mut self, rng: &mut Rng) {
        let length = CYCLE_LENGTHS[rng.below(CYCLE_LENGTHS.len())];
        let mut cycle = [0; 4];
        let cycle = &mut cycle[..length];
        cycle[0] = rng.below(self.in_hands);
        for next in 1..length {
            cycle[next] = rng.below(self.locations.len());
            if cycle[..next].contains(&cycle[next]) {
                return;
            }
        }
        let sources = cycle[1..].iter().chain(&cycle[..1]);
        let fits =
            |(&to, &from): (&usize, &usize)| self.locations[to].allowed.contains(self.tiles[from]);
        if !cycle.iter().zip(sources).all(fits) {
            return;
        }
        for pair in cycle.windows(2) {
            self.tiles.swap(pair[0], pair[1]);
        }
        if !self.accept(cycle, rng) {
            for pair in cycle.windows(2).rev() {
                self.tiles.swap(pair[0], pair[1]);
            }
        }
    }

    fn accept(&mut self, changed: &[usize], rng: &mut Rng) -> bool {
        let before = BySeat::from_fn(|seat| self.hands[seat].likelihood);
        let mut after = before;
        for &location in changed {
            if let Some(seat) = self.locations[location].seat {
                after[seat] = self.likelihood(seat);
            }
        }
        let product = |likelihoods: BySeat<f32>| -> f64 {
            let likelihoods = likelihoods.as_slice().iter().copied();
            likelihoods.map(f64::from).product()
        };
        let is_accepted = f64::from(rng.fraction()) * product(before) <= product(after);
        if is_accepted {
            for seat in Seat::ALL {
                self.hands[seat].likelihood = after[seat];
            }
        }
        is_accepted
    }

    /// Draws a policy for `seat`, given the tiles that it holds in this arrangement.
    pub fn draw_policy(&self, seat: Seat, rng: &mut Rng) -> Policy<'a> {
        let hand = &self.hands[seat];
        let locations = self.locations[hand.locations.clone()].iter();
        let held = locations.zip(&self.tiles[hand.locations.clone()]);
        let hidden = held.map(|(location, &tile)| (location.draw, tile));
        hand.model.draw_policy(hidden, rng)
    }

    fn likelihood(&mut self, seat: Seat) -> f32 {
        let hand = &self.hands[seat];
        let locations = self.locations[hand.locations.clone()].iter();
        let held = locations.zip(&self.tiles[hand.locations.clone()]);
        let key = held
            .clone()
            .fold(0, |key, (location, &tile)| key ^ hash(location.salt, tile));
        let (cached_key, likelihood) = &mut self.cache[key as usize % CACHE_SIZE];
        if *cached_key != key {
            let hidden = held.map(|(location, &tile)| (location.draw, tile));
            *likelihood = hand.model.likelihood(hidden);
            *cached_key = key;
        }
        *likelihood
    }
}

#[inline]
fn hash(salt: u64, tile: Tile) -> u64 {
    let mixed = salt.wrapping_mul(2 * tile.index() as u64 + 1);
    (mixed ^ mixed >> 32).wrapping_mul(salt | 1).rotate_left(32)
}
