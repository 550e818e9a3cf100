//! The actions open to the seat on turn, listed without allocating.

use std::cmp::Ordering;

use crate::action::{Action, Arm};
use crate::ends::Ends;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// The legal actions of a [`Round`](crate::Round): plays by arm and then by tile, or else the one
/// draw or pass.
#[derive(Clone, Debug, Default)]
pub struct LegalActions {
    /// The tiles for each arm. Leads are kept under the first.
    plays: [TileSet; 4],
    leading: bool,
    forced: Option<Action>,
}

impl LegalActions {
    #[inline]
    pub(crate) fn only(action: Action) -> Self {
        Self {
            forced: Some(action),
            ..Self::default()
        }
    }

    #[inline]
    pub(crate) fn plays(playable: TileSet, ends: &Ends) -> Self {
        let for_arm = |arm| {
            ends.number(arm)
                .map_or(TileSet::EMPTY, |n| playable & TileSet::suit(n))
        };
        let mut plays = Arm::ALL.map(for_arm);
        let leading = ends.is_empty();
        if leading {
            plays[0] = playable;
        }
        Self {
            plays,
            leading,
            forced: None,
        }
    }
}

impl Iterator for LegalActions {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        for (tiles, arm) in self.plays.iter_mut().zip(Arm::ALL) {
            if let Some(tile) = tiles.iter().next() {
                tiles.remove(tile);
                let arm = (!self.leading).then_some(arm);
                return Some(Action::Play { tile, arm });
            }
        }
        self.forced.take()
    }

    /// Counts its way there, since the branches of a loop are most of the cost of a random move.
    #[inline(always)]
    fn nth(&mut self, skipped: usize) -> Option<Action> {
        let [left, right, up, down] = self.plays.map(TileSet::len);
        let starts = [0, left, left + right, left + right + up];
        if skipped >= starts[3] + down {
            self.plays = [TileSet::EMPTY; 4];
            return self.forced.take().filter(|_| skipped == 0);
        }
        let arm = starts[1..]
            .iter()
            .filter(|&&start| start <= skipped)
            .count();
        let within = skipped - starts[arm];
        let mut bits = self.plays[arm].bits();
        bits &= bits - u64::from(within > 0);
        bits &= bits - u64::from(within > 1);
        let mut tiles = TileSet::from_bits(bits).iter();
        let tile = tiles.nth(within.saturating_sub(2));
        self.plays = std::array::from_fn(|other| match other.cmp(&arm) {
            Ordering::Less => TileSet::EMPTY,
            Ordering::Equal => {
                TileSet::from_bits(self.plays[other].bits() & !1 << tile.map_or(0, Tile::index))
            }
            Ordering::Greater => self.plays[other],
        });
        let arm = (!self.leading).then_some(Arm::ALL[arm]);
        tile.map(|tile| Action::Play { tile, arm })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let plays: usize = self.plays.map(TileSet::len).iter().sum();
        let left = plays + usize::from(self.forced.is_some());
        (left, Some(left))
    }
}

impl ExactSizeIterator for LegalActions {}
