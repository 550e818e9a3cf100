//! The actions open to the seat on turn, listed without allocating.

use std::hint::select_unpredictable;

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
        let for_arm = |arm| playable & ends.suit(arm);
        let leading = ends.is_empty();
        let plays = [
            if leading {
                playable
            } else {
                for_arm(Arm::Left)
            },
            for_arm(Arm::Right),
            for_arm(Arm::Up),
            for_arm(Arm::Down),
        ];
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

    /// On the two usual arms it counts its way there, since the branches of a loop would be most
    /// of the cost of a random move.
    #[inline(always)]
    fn nth(&mut self, skipped: usize) -> Option<Action> {
        let [left, right, ..] = self.plays;
        if skipped >= left.len() + right.len() {
            (self.plays[0], self.plays[1]) = (TileSet::EMPTY, TileSet::EMPTY);
            for _ in left.len() + right.len()..skipped {
                self.next()?;
            }
            return self.next();
        }
        let is_left = skipped < left.len();
        let within = skipped - select_unpredictable(is_left, 0, left.len());
        let mut bits = select_unpredictable(is_left, left, right).bits();
        bits &= bits - u64::from(within > 0);
        bits &= bits - u64::from(within > 1);
        for _ in 2..within {
            bits &= bits - 1;
        }
        let (tile, rest) = (
            Tile(bits.trailing_zeros() as u8),
            TileSet::from_bits(bits & (bits - 1)),
        );
        (self.plays[0], self.plays[1]) = if is_left {
            (rest, right)
        } else {
            (TileSet::EMPTY, rest)
        };
        let arm = select_unpredictable(is_left, Arm::Left, Arm::Right);
        let arm = (!self.leading).then_some(arm);
        Some(Action::Play { tile, arm })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let [first, second, up, down] = self.plays;
        let mut left = first.len() + second.len() + usize::from(self.forced.is_some());
        if !(up | down).is_empty() {
            left += up.len() + down.len();
        }
        (left, Some(left))
    }
}

impl ExactSizeIterator for LegalActions {}
