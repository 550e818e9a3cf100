//! The actions open to the seat on turn, listed without allocating.

use crate::action::{Action, Arm};
use crate::ends::Ends;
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

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let plays: usize = self.plays.iter().map(|tiles| tiles.len()).sum();
        let left = plays + usize::from(self.forced.is_some());
        (left, Some(left))
    }
}

impl ExactSizeIterator for LegalActions {}
