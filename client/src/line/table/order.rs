//! The order that a player has put their tiles in. It lasts for the hand, through the Bookmark.

use dioxus::prelude::*;
use dominoes_engine::{Tile, View};

use crate::Bookmark;

#[derive(Clone, Copy, Default)]
pub(super) struct Order {
    /// A hand, and its tiles that have been arranged: on a shared screen, several people's.
    chosen: Signal<(u32, Vec<Tile>)>,
    /// The same for the rack on show.
    shown: CopyValue<(u32, Vec<Tile>)>,
}

impl Order {
    /// The order in a bookmark, if that is of this match.
    pub fn resume(view: &View, bookmark: Option<Bookmark>) -> Self {
        let chosen = bookmark.and_then(|it| it.rack_order(view));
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
        if let (Some(from), Some(to)) = (self.place_of(tile), self.place_of(other)) {
            self.shift(tile, to as isize - from as isize);
        }
    }

    /// Moves a tile so many places to the right.
    pub fn shift(mut self, tile: Tile, by: isize) {
        let ((hand, mut rack), Some(from)) = (self.shown.cloned(), self.place_of(tile)) else {
            return;
        };
        rack.remove(from);
        rack.insert(from.saturating_add_signed(by).min(rack.len()), tile);
        let mut others = self.of_hand(hand);
        others.retain(|other| !rack.contains(other));
        self.chosen.set((hand, [others, rack].concat()));
    }

    fn place_of(self, tile: Tile) -> Option<usize> {
        self.shown.read().1.iter().position(|&it| it == tile)
    }
}
