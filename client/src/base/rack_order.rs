//! The order that a player has put their tiles in. It lasts for the hand, and is bookmarked.

use dioxus::prelude::*;
use dominoes_engine::Tile;

#[derive(Clone, Copy, Default)]
pub(crate) struct RackOrder {
    /// A hand's number and its tiles that have been arranged, which on a shared screen are several
    /// people's.
    chosen: Signal<(u32, Vec<Tile>)>,
    /// A hand's number and the tiles of the rack on the screen.
    shown: CopyValue<(u32, Vec<Tile>)>,
}

impl RackOrder {
    /// Starts from a hand's number and its arranged tiles, if a bookmark has them.
    pub fn new(chosen: Option<(u32, Vec<Tile>)>) -> Self {
        Self {
            chosen: Signal::new(chosen.unwrap_or_default()),
            shown: CopyValue::default(),
        }
    }

    /// The tiles that have been arranged in `hand`.
    pub fn of_hand(self, hand: u32) -> Vec<Tile> {
        let (of_hand, tiles) = self.chosen.cloned();
        if of_hand == hand { tiles } else { Vec::new() }
    }

    /// `tiles` as they were arranged, and any newer ones after them.
    pub fn arrange(mut self, hand: u32, tiles: Vec<Tile>) -> Vec<Tile> {
        let mut arranged = self.of_hand(hand);
        arranged.retain(|tile| tiles.contains(tile));
        for tile in tiles {
            if !arranged.contains(&tile) {
                arranged.push(tile);
            }
        }
        self.shown.set((hand, arranged.clone()));
        arranged
    }

    /// Moves a tile to where another is.
    pub fn put(self, tile: Tile, other: Tile) {
        if let (Some(from), Some(to)) = (self.index_of(tile), self.index_of(other)) {
            self.shift(tile, to as isize - from as isize);
        }
    }

    /// Moves a tile so many places to the right.
    pub fn shift(mut self, tile: Tile, by: isize) {
        let Some(from) = self.index_of(tile) else {
            return;
        };
        let (hand, mut rack) = self.shown.cloned();
        rack.remove(from);
        rack.insert(from.saturating_add_signed(by).min(rack.len()), tile);
        let mut others = self.of_hand(hand);
        others.retain(|other| !rack.contains(other));
        self.chosen.set((hand, [others, rack].concat()));
    }

    fn index_of(self, tile: Tile) -> Option<usize> {
        self.shown.read().1.iter().position(|&other| other == tile)
    }
}
