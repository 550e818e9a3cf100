//! The order that a player has put their tiles in. It lasts for the hand, and is bookmarked.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::runs::{RackTile, Runs};

#[derive(Clone, Copy, Default)]
pub(crate) struct RackOrder {
    /// A hand's number and its tiles that have been arranged, which on a shared screen are several
    /// people's.
    chosen: Signal<(u32, Vec<RackTile>)>,
    shown: CopyValue<ShownRack>,
}

/// The rack on the screen.
#[derive(Clone, Default)]
struct ShownRack {
    hand: u32,
    runs: Runs,
    /// The last run, if it is of drawn tiles that have yet to be arranged.
    drawn: Runs,
}

impl RackOrder {
    /// Starts from a hand's number and its arranged tiles, if a bookmark has them.
    pub fn new(chosen: Option<(u32, Vec<RackTile>)>) -> Self {
        Self {
            chosen: Signal::new(chosen.unwrap_or_default()),
            shown: CopyValue::default(),
        }
    }

    /// The tiles that have been arranged in `hand`.
    pub fn of_hand(self, hand: u32) -> Vec<RackTile> {
        let (of_hand, tiles) = self.chosen.cloned();
        if of_hand == hand { tiles } else { Vec::new() }
    }

    /// `tiles` as they were arranged, and any newer ones after them.
    pub fn arrange(self, hand: u32, tiles: Vec<Tile>) -> Vec<Tile> {
        let runs = self.arrange_in_runs(hand, &tiles, &[]);
        runs.tiles().iter().map(|held| held.tile).collect()
    }

    /// `tiles` as they were arranged. Those of them that were `drawn` stay apart in a last run,
    /// until the player changes that run.
    pub fn arrange_in_runs(mut self, hand: u32, tiles: &[Tile], drawn: &[Tile]) -> Runs {
        let mut runs = Runs::of_held(&self.of_hand(hand), tiles);
        let newer = tiles.iter().filter(|&&tile| runs.index_of(tile).is_none());
        let (new_draws, dealt): (Vec<_>, Vec<_>) = newer
            .map(|&tile| RackTile::new(tile))
            .partition(|held| drawn.contains(&held.tile));
        runs.push_run(dealt);
        runs.push_run(new_draws.clone());
        let mut drawn = Runs::default();
        drawn.push_run(new_draws);
        self.shown.set(ShownRack {
            hand,
            runs: runs.clone(),
            drawn,
        });
        runs
    }

    /// The runs on the screen.
    pub fn runs(self) -> Runs {
        self.shown.read().runs.clone()
    }

    /// Keeps a new arrangement of the tiles on the screen.
    pub fn set_runs(mut self, runs: Runs) {
        let ShownRack { hand, drawn, .. } = self.shown.cloned();
        let tiles = runs.tiles();
        self.keep(hand, tiles.strip_suffix(drawn.tiles()).unwrap_or(tiles));
        self.shown.write().runs = runs;
    }

    /// Moves a tile to where another is.
    pub fn put(self, tile: Tile, other: Tile) {
        let runs = self.runs();
        if let (Some(from), Some(to)) = (runs.index_of(tile), runs.index_of(other)) {
            self.shift(tile, to as isize - from as isize);
        }
    }

    /// Moves a tile so many places to the right, in a rack that has no runs.
    pub fn shift(self, tile: Tile, by: isize) {
        let ShownRack { hand, runs, .. } = self.shown.cloned();
        let Some(from) = runs.index_of(tile) else {
            return;
        };
        let plain = runs.tiles().iter().map(|held| RackTile::new(held.tile));
        let mut rack: Vec<RackTile> = plain.collect();
        let moved = rack.remove(from);
        rack.insert(from.saturating_add_signed(by).min(rack.len()), moved);
        self.keep(hand, &rack);
    }

    /// Replaces what was kept of the tiles on the screen, and leaves other people's as they are.
    fn keep(mut self, hand: u32, rack: &[RackTile]) {
        let shown = self.runs();
        let mut others = self.of_hand(hand);
        others.retain(|other| shown.index_of(other.tile).is_none());
        self.chosen.set((hand, [&others, rack].concat()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::runs::tests::{runs, tiles};

    fn with_order(test: impl FnOnce(RackOrder)) {
        let mut dom = VirtualDom::new(VNode::empty);
        dom.rebuild_in_place();
        dom.in_scope(ScopeId::ROOT, || test(RackOrder::default()));
    }

    #[test]
    fn drawn_tiles_gather_in_a_last_run_until_they_are_arranged() {
        with_order(|order| {
            let show = |held, drawn| order.arrange_in_runs(0, &tiles(held), &tiles(drawn));
            assert_eq!(show("1-0 3-2 9-9", "9-9"), runs("1-0 3-2 / 9-9"));
            order.set_runs(runs("2-3 1-0 / 9-9"));
            let two_drawn = show("1-0 3-2 9-9 5-4", "9-9 5-4");
            assert_eq!(two_drawn, runs("2-3 1-0 / 9-9 5-4"));
            order.set_runs(runs("2-3 1-0 9-9 5-4"));
            let three_drawn = show("3-2 9-9 5-4 7-6", "9-9 5-4 7-6");
            assert_eq!(three_drawn, runs("2-3 9-9 5-4 / 7-6"));
        });
    }

    #[test]
    fn each_person_on_a_shared_screen_keeps_their_runs_until_the_next_hand() {
        with_order(|order| {
            let show = |hand, held| order.arrange_in_runs(hand, &tiles(held), &[]);
            show(0, "1-0 3-2");
            order.set_runs(runs("2-3 / 1-0"));
            assert_eq!(show(0, "5-4 7-6"), runs("5-4 7-6"));
            order.set_runs(runs("7-6 4-5"));
            assert_eq!(show(0, "1-0 3-2"), runs("2-3 / 1-0"));
            assert_eq!(show(0, "5-4 7-6"), runs("7-6 4-5"));
            assert_eq!(show(1, "1-0 3-2"), runs("1-0 3-2"));
        });
    }

    #[test]
    fn a_rack_without_runs_keeps_only_an_order() {
        with_order(|order| {
            let held = order.arrange(0, tiles("1-0 3-2 5-4"));
            order.put(held[0], held[2]);
            let plain = tiles("3-2 5-4 1-0").into_iter().map(RackTile::new);
            assert_eq!(order.of_hand(0), Vec::from_iter(plain));
        });
    }
}
