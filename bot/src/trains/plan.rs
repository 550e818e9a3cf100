//! The train that a seat means to lay from the end of its own, in Mexican Train.

use dominoes_engine::Tile;
use dominoes_engine::trains::{TileSet, longest_train};

use super::plays::Play;

/// A plan keeps this many tiles at most. Only a hand of more than that can make a longer train.
const MAX_TILES: usize = 46;
pub const NUMBER_COUNT: usize = Tile::NUMBERS.end as usize;

/// How many of some tiles show each number. A double counts once.
#[inline]
pub fn suit_lengths(tiles: TileSet) -> [u8; NUMBER_COUNT] {
    let mut lengths = [0; NUMBER_COUNT];
    for tile in tiles {
        lengths[usize::from(tile.high())] += 1;
        lengths[usize::from(tile.low())] += u8::from(!tile.is_double());
    }
    lengths
}

/// Tiles in the order that they would be laid. It is `Copy`, so a rollout keeps one for each seat.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The hand that the plan was made from.
    hand: TileSet,
    tiles: [Tile; MAX_TILES],
    len: u8,
}

impl Plan {
    /// The plan of a seat that has not looked at its tiles yet.
    pub const NONE: Self = Self {
        hand: TileSet::EMPTY,
        tiles: [Tile::DOUBLE_BLANK; MAX_TILES],
        len: 0,
    };

    /// The longest train that `hand` can make from a number.
    pub fn longest(hand: TileSet, from: u8) -> Self {
        let mut plan = Self { hand, ..Self::NONE };
        for tile in longest_train(hand, from) {
            plan.push(tile);
        }
        plan
    }

    /// A long train, found in one pass for rollouts: it lays a double at once, and otherwise turns
    /// to the number of which it has the most tiles left.
    pub fn greedy(hand: TileSet, from: u8) -> Self {
        let mut plan = Self { hand, ..Self::NONE };
        let mut lengths = suit_lengths(hand - TileSet::DOUBLES);
        let (mut left, mut number) = (hand, from);
        loop {
            let promise = |tile: &Tile| {
                let onward = lengths[usize::from(tile.other_half(number))];
                if tile.is_double() { u8::MAX } else { onward }
            };
            let Some(tile) = (left & TileSet::suit(number)).iter().max_by_key(promise) else {
                return plan;
            };
            plan.push(tile);
            left.remove(tile);
            if !tile.is_double() {
                lengths[usize::from(tile.high())] -= 1;
                lengths[usize::from(tile.low())] -= 1;
            }
            number = tile.other_half(number);
        }
    }

    /// Brings the plan up to date with the seat's tiles and the end of its train. If it has been
    /// broken, or a tile has been drawn, a greedy train takes its place unless that is shorter.
    pub fn update(&mut self, hand: TileSet, from: u8) {
        let mut kept = Self { hand, ..Self::NONE };
        let mut number = from;
        let mut is_broken = !(hand - self.hand).is_empty() || self.len == 0;
        for &tile in self.tiles().iter().filter(|&&tile| hand.contains(tile)) {
            if !tile.has(number) {
                is_broken = true;
                break;
            }
            kept.push(tile);
            number = tile.other_half(number);
        }
        *self = kept;
        if is_broken || kept.len == 0 {
            let fresh = Self::greedy(hand, from);
            if fresh.len >= kept.len {
                *self = fresh;
            }
        }
    }

    /// What is left of the plan once the tile is laid on another train.
    #[inline]
    pub fn without(&self, tile: Tile) -> TileSet {
        let tiles = self.tiles().iter().copied();
        // The tiles on either side of a double still match.
        let before_the_gap = tiles.take_while(|&other| other != tile || tile.is_double());
        before_the_gap.collect::<TileSet>() - tile.into()
    }

    /// What is left of the plan after a play on the seat's own train, or a new plan if the play
    /// departs from it.
    #[inline]
    pub fn after(&self, play: Play) -> TileSet {
        if self.tiles().first() == Some(&play.tile) {
            self.tile_set() - play.tile.into()
        } else {
            Self::greedy(self.hand - play.tile.into(), play.outer()).tile_set()
        }
    }

    pub fn tile_set(&self) -> TileSet {
        self.tiles().iter().copied().collect()
    }

    fn tiles(&self) -> &[Tile] {
        &self.tiles[..self.len.into()]
    }

    fn push(&mut self, tile: Tile) {
        if let Some(place) = self.tiles.get_mut(usize::from(self.len)) {
            *place = tile;
            self.len += 1;
        }
    }
}
