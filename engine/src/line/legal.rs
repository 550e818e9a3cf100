//! The actions open to the seat on turn, listed without allocating.

use crate::line::action::{Action, Arm};
use crate::line::ends::Ends;
use crate::line::tile_set::TileSet;

/// The legal actions of a [`Round`](crate::Round): plays by arm and then by tile, then any
/// draw, pass or hand-over. Seeded picks depend on that order.
#[derive(Clone, Debug, Default)]
pub struct LegalActions {
    leads: TileSet,
    /// In the order of [`Arm::ALL`].
    by_arm: [TileSet; Arm::ALL.len()],
    last: Option<Action>,
}

impl LegalActions {
    /// Each way to lay one of `playable`, and then `last`.
    #[inline]
    pub(crate) fn new(playable: TileSet, ends: &Ends, last: Option<Action>) -> Self {
        Self {
            leads: if ends.is_empty() {
                playable
            } else {
                TileSet::EMPTY
            },
            by_arm: Arm::ALL.map(|arm| playable & ends.suit(arm)),
            last,
        }
    }
}

impl Iterator for LegalActions {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        if let Some(tile) = self.leads.pop_first() {
            return Some(Action::Play { tile, arm: None });
        }
        for (tiles, arm) in self.by_arm.iter_mut().zip(Arm::ALL) {
            if let Some(tile) = tiles.pop_first() {
                return Some(Action::Play {
                    tile,
                    arm: Some(arm),
                });
            }
        }
        self.last.take()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let on_arms: usize = self.by_arm.iter().map(|tiles| tiles.len()).sum();
        let len = self.leads.len() + on_arms + usize::from(self.last.is_some());
        (len, Some(len))
    }
}

impl ExactSizeIterator for LegalActions {}
