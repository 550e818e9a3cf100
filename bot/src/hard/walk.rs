//! A random walk over the ways that the hidden tiles can lie.
//!
//! It starts from one way that fits everything public, and trades tiles between places. A trade is
//! kept by the Metropolis rule, so each way turns up in proportion to how likely it makes the plays
//! seen. Every step costs a bounded amount, however few ways there are.

use std::ops::Range;

use dominoes_engine::{BySeat, Seat, Tile, TileSet};

use super::opponent_model::{ByPolicy, OpponentModel};
use super::trace::Trace;
use crate::dice::Dice;
use crate::master::model::Model;
use crate::policy::Policy;

/// How many hands' likelihoods are remembered. The walk keeps coming back to the same hands.
const MEMORY: usize = 1 << 12;

/// Where a hidden tile can lie: in a seat's slot, or in the stock.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) seat: Option<Seat>,
    pub(super) draw: usize,
    allowed: TileSet,
    /// Stands for the seat and the draw in the key of a hand.
    salt: u64,
}

struct Holder<'a> {
    model: OpponentModel<'a>,
    places: Range<usize>,
    likelihood: f32,
}

pub(super) struct Walk<'a> {
    /// Each seat's places together, then the stock's.
    pub(super) places: Vec<Place>,
    /// The tile in each place.
    pub(super) tiles: Vec<Tile>,
    /// How many of the places are in hands.
    pub(super) in_hands: usize,
    holders: BySeat<Holder<'a>>,
    remembered: Vec<(u64, f32)>,
}

impl<'a> Walk<'a> {
    /// `None` if the hidden tiles cannot lie in any way. Without `policies`, all ways are as likely.
    pub(super) fn new(
        trace: &'a Trace,
        policies: Option<BySeat<ByPolicy>>,
        model: Option<&'a Model>,
        dice: &mut Dice,
    ) -> Option<Self> {
        let known: TileSet = trace.slots.iter().filter_map(|slot| slot.tile).collect();
        let unseen = trace.clues.public.rules().set().tiles() - known;
        let mut places = Vec::new();
        let holders = BySeat::from_fn(|seat| {
            let start = places.len();
            let hidden = trace
                .slots
                .iter()
                .filter(|slot| slot.seat == seat && slot.tile.is_none());
            places.extend(hidden.map(|slot| Place {
                seat: Some(seat),
                draw: slot.draw,
                allowed: slot.allowed,
                salt: Dice::new(seat.index() as u64, slot.draw as u64).word(),
            }));
            Holder {
                model: OpponentModel::new(
                    trace,
                    seat,
                    policies.map(|policies| policies[seat]),
                    model,
                ),
                places: start..places.len(),
                likelihood: 1.0,
            }
        });
        let in_hands = places.len();
        let stock = Place {
            seat: None,
            draw: 0,
            allowed: unseen,
            salt: 0,
        };
        places.extend(std::iter::repeat_n(
            stock,
            unseen.len().checked_sub(in_hands)?,
        ));
        let mut walk = Self {
            tiles: arrange(&places, unseen, dice)?,
            places,
            in_hands,
            holders,
            remembered: vec![(0, 1.0); MEMORY],
        };
        for seat in Seat::ALL {
            walk.holders[seat].likelihood = walk.likelihood(seat);
        }
        Some(walk)
    }

    /// Tries one trade: mostly of two tiles, but also round three or four places, since passes can
    /// leave no two seats a tile to swap.
    pub(super) fn step(&mut self, dice: &mut Dice) {
        let length = [2, 2, 2, 2, 2, 3, 3, 4][dice.below(8)];
        let mut ring = [0; 4];
        let ring = &mut ring[..length];
        ring[0] = dice.below(self.in_hands);
        for next in 1..length {
            ring[next] = dice.below(self.places.len());
            if ring[..next].contains(&ring[next]) {
                return;
            }
        }
        let givers = ring[1..].iter().chain(&ring[..1]);
        let fits =
            |(&to, &from): (&usize, &usize)| self.places[to].allowed.contains(self.tiles[from]);
        if !ring.iter().zip(givers).all(fits) {
            return;
        }
        ring.windows(2)
            .for_each(|pair| self.tiles.swap(pair[0], pair[1]));
        if !self.accept(ring, dice) {
            ring.windows(2)
                .rev()
                .for_each(|pair| self.tiles.swap(pair[0], pair[1]));
        }
    }

    fn accept(&mut self, changed: &[usize], dice: &mut Dice) -> bool {
        let before = BySeat::from_fn(|seat| self.holders[seat].likelihood);
        let mut after = before;
        for &place in changed {
            if let Some(seat) = self.places[place].seat {
                after[seat] = self.likelihood(seat);
            }
        }
        let product = |likelihoods: BySeat<f32>| {
            likelihoods
                .as_slice()
                .iter()
                .copied()
                .map(f64::from)
                .product::<f64>()
        };
        let accepted = f64::from(dice.fraction()) * product(before) <= product(after);
        if accepted {
            for seat in Seat::ALL {
                self.holders[seat].likelihood = after[seat];
            }
        }
        accepted
    }

    /// How `seat` plays, drawn by `lot` as its plays with the tiles that it now has make likely.
    pub(super) fn policy(&self, seat: Seat, lot: f32) -> Policy<'a> {
        let Holder { model, places, .. } = &self.holders[seat];
        let hand = self.places[places.clone()]
            .iter()
            .zip(&self.tiles[places.clone()]);
        model.policy(hand.map(|(place, &tile)| (place.draw, tile)), lot)
    }

    fn likelihood(&mut self, seat: Seat) -> f32 {
        let holder = &self.holders[seat];
        let hand = self.places[holder.places.clone()]
            .iter()
            .zip(&self.tiles[holder.places.clone()]);
        let key = hand
            .clone()
            .fold(0, |key, (place, &tile)| key ^ mark(place.salt, tile));
        let memory = &mut self.remembered[key as usize % MEMORY];
        if memory.0 != key {
            *memory = (
                key,
                holder
                    .model
                    .weigh(hand.map(|(place, &tile)| (place.draw, tile))),
            );
        }
        memory.1
    }
}

/// A well-mixed word for a tile in a place.
#[inline]
fn mark(salt: u64, tile: Tile) -> u64 {
    let mixed = salt.wrapping_mul(2 * tile.index() as u64 + 1);
    (mixed ^ mixed >> 32).wrapping_mul(salt | 1).rotate_left(32)
}

/// Gives every tile a place that allows it, if that can be done (a matching, by augmenting paths).
fn arrange(places: &[Place], unseen: TileSet, dice: &mut Dice) -> Option<Vec<Tile>> {
    let mut tiles: Vec<Tile> = unseen.iter().collect();
    dice.shuffle(&mut tiles);
    let mut placed = vec![None; places.len()];
    for tile in tiles {
        settle(tile, places, &mut placed, &mut 0).then_some(())?;
    }
    placed.into_iter().collect()
}

/// Finds `tile` a place, moving others on if need be. `tried` has a bit for each place.
fn settle(tile: Tile, places: &[Place], placed: &mut [Option<Tile>], tried: &mut u64) -> bool {
    for (index, place) in places.iter().enumerate() {
        if *tried >> index & 1 == 1 || !place.allowed.contains(tile) {
            continue;
        }
        *tried |= 1 << index;
        if placed[index].is_none_or(|other| settle(other, places, placed, tried)) {
            placed[index] = Some(tile);
            return true;
        }
    }
    false
}
