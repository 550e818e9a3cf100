//! Finding another way in which one hand could have been dealt, as far as a viewer knows.
//!
//! Nothing here reads a view or asks a bot. A family says what its moves showed, which limits the
//! tiles that each unseen place can have held, and judges each deal that keeps those limits.

mod search;
mod slots;
#[cfg(test)]
pub(super) mod tests;

use dominoes_engine::{Tile, trains::TileSet};
use game_leak_scan::Viewer;

use self::slots::{DealPlace, Slot};
pub(super) use self::slots::{Event, HandHistory};

/// The outcome of looking for another deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Solution<Deal> {
    Another(Deal),
    /// Every other arrangement was tried, and none fits.
    Unique,
    /// The search gave up.
    Unknown,
}

/// What the rules have made public of one hand, up to some move.
pub(super) trait PublicFacts {
    type Deal: PartialEq;

    fn history(&self) -> &HandHistory;

    /// The real deal, with its tiles in these places.
    fn deal(&self, hands: &[TileSet], stock: &[Tile]) -> Self::Deal;

    /// Whether a deal that suits the history would also have shown all else that was public.
    fn allows(&self, deal: &Self::Deal) -> bool;
}

/// One hand, up to some move, with the viewer's own tiles set aside.
pub(super) struct Solver<Facts> {
    facts: Facts,
    slots: Vec<Slot>,
    /// The tile that really lay in each slot.
    real_tiles: Vec<Tile>,
}

impl<Facts: PublicFacts> Solver<Facts> {
    pub fn new(facts: Facts, viewer: Viewer) -> Self {
        let (slots, real_tiles) = facts.history().slots(viewer).into_iter().unzip();
        Self {
            facts,
            slots,
            real_tiles,
        }
    }

    /// The deal with `tiles` in the slots.
    fn deal(&self, tiles: &[Tile]) -> Facts::Deal {
        let real = self.facts.history();
        let unseen: TileSet = tiles.iter().copied().collect();
        let mut hands: Vec<_> = real.dealt.iter().map(|&hand| hand - unseen).collect();
        let mut stock = real.stock.clone();
        for (slot, &tile) in self.slots.iter().zip(tiles) {
            match slot.place {
                DealPlace::Dealt(seat) => hands[seat].insert(tile),
                DealPlace::Stock(position) => stock[position] = tile,
            }
        }
        self.facts.deal(&hands, &stock)
    }
}

impl<Deal> Solution<Deal> {
    pub fn map(self, change: impl FnOnce(Deal) -> Deal) -> Self {
        match self {
            Self::Another(deal) => Self::Another(change(deal)),
            Self::Unique | Self::Unknown => self,
        }
    }
}
