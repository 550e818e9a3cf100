//! The places that a viewer could not see, and the tiles that play leaves possible in each.

use dominoes_engine::{Tile, trains::TileSet};
use game_leak_scan::Viewer;

/// One hand's real deal, and what everybody has seen since.
pub(in crate::dominoes) struct HandHistory {
    pub dealt: Vec<TileSet>,
    pub stock: Vec<Tile>,
    /// Each event with its seat, in order.
    pub events: Vec<(usize, Event)>,
    /// Tiles whose place in the deal everybody can work out.
    pub placed: TileSet,
    /// Whether the tiles left in the hands have been shown.
    pub is_turned_up: bool,
}

/// Something that everybody learned of a seat's tiles.
#[derive(Clone, Copy)]
pub(in crate::dominoes) enum Event {
    /// It held none of these then. It may have drawn one since.
    Lacked(TileSet),
    /// It took the next tile of the stock.
    Drew,
    Laid(Tile),
}

/// Where a tile lay when the hand was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DealPlace {
    Dealt(usize),
    Stock(usize),
}

/// A place that the viewer could not see, and the tiles that public play leaves possible there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub place: DealPlace,
    pub possible: TileSet,
}

impl HandHistory {
    /// Each seat's tiles after the last event, and how many tiles have been drawn.
    fn hands_at_end(&self) -> (Vec<TileSet>, usize) {
        let (mut hands, mut drawn) = (self.dealt.clone(), 0);
        for &(seat, event) in &self.events {
            match event {
                Event::Lacked(_) => {}
                Event::Drew => {
                    hands[seat].insert(self.stock[drawn]);
                    drawn += 1;
                }
                Event::Laid(tile) => hands[seat].remove(tile),
            }
        }
        (hands, drawn)
    }

    /// Each slot, with its real tile. It walks the events backwards, keeping for each seat the tiles
    /// that it may have held at that time.
    pub(super) fn slots(&self, viewer: Viewer) -> Vec<(Slot, Tile)> {
        let (hands, mut drawn) = self.hands_at_end();
        let left: TileSet = self.stock[drawn..].iter().copied().collect();
        let unplayed = hands.iter().fold(left, |all, &hand| all | hand);
        let unless_shown = |shown| if self.is_turned_up { shown } else { unplayed };
        let mut may_hold: Vec<_> = hands.into_iter().map(unless_shown).collect();

        let mut slots = Vec::new();
        let mut add = |place, possible, tile| {
            if !self.placed.contains(tile) {
                slots.push((Slot { place, possible }, tile));
            }
        };
        for (position, &tile) in self.stock.iter().enumerate().skip(drawn) {
            add(DealPlace::Stock(position), unless_shown(left), tile);
        }
        for &(seat, event) in self.events.iter().rev() {
            match event {
                Event::Lacked(tiles) => may_hold[seat] = may_hold[seat] - tiles,
                Event::Drew => {
                    drawn -= 1;
                    if !viewer.holds(seat) {
                        add(DealPlace::Stock(drawn), may_hold[seat], self.stock[drawn]);
                    }
                }
                Event::Laid(tile) => may_hold[seat].insert(tile),
            }
        }
        for (seat, hand) in self.dealt.iter().enumerate() {
            for tile in hand.iter().filter(|_| !viewer.holds(seat)) {
                add(DealPlace::Dealt(seat), may_hold[seat], tile);
            }
        }
        slots
    }
}
