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
    /// How many actions are still to come, and how many of those are under the first arm.
    remaining: usize,
    on_left: usize,
    leading: bool,
    forced: Option<Action>,
}

impl LegalActions {
    #[inline]
    pub(crate) fn only(action: Action) -> Self {
        Self {
            remaining: 1,
            forced: Some(action),
            ..Self::default()
        }
    }

    #[inline(always)]
    pub(crate) fn plays(playable: TileSet, ends: &Ends) -> Self {
        let for_arm = |arm| playable & ends.suit(arm);
        let leading = ends.is_empty();
        let left = if leading {
            playable
        } else {
            for_arm(Arm::Left)
        };
        let (right, mut up, mut down) = (for_arm(Arm::Right), TileSet::EMPTY, TileSet::EMPTY);
        let on_left = count(left);
        let mut remaining = on_left + count(right);
        if ends.spinner().is_some() {
            (up, down) = (for_arm(Arm::Up), for_arm(Arm::Down));
            remaining += count(up) + count(down);
        }
        Self {
            plays: [left, right, up, down],
            remaining,
            on_left,
            leading,
            forced: None,
        }
    }

    /// [`Iterator::nth`] by value, so that its caller can stay in registers.
    #[inline(never)]
    fn step_by_step(mut self, skipped: usize) -> (Self, Option<Action>) {
        let action = std::iter::from_fn(|| self.next()).nth(skipped);
        (self, action)
    }
}

/// As [`TileSet::len`], but quicker for the few tiles that fit one arm, unless the build is for a
/// processor that counts bits itself.
#[inline(always)]
fn count(tiles: TileSet) -> usize {
    let (mut bits, mut counted) = (tiles.bits(), 0);
    for _ in 0..3 {
        counted += usize::from(bits != 0);
        bits &= bits.wrapping_sub(1);
    }
    while bits != 0 {
        counted += 1;
        bits &= bits - 1;
    }
    counted
}

impl Iterator for LegalActions {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        self.remaining = self.remaining.checked_sub(1)?;
        self.on_left = self.on_left.saturating_sub(1);
        for (tiles, arm) in self.plays.iter_mut().zip(Arm::ALL) {
            if let Some(tile) = tiles.iter().next() {
                tiles.remove(tile);
                let arm = (!self.leading).then_some(arm);
                return Some(Action::Play { tile, arm });
            }
        }
        self.forced
    }

    /// On the two usual arms it counts its way there, since the branches of a loop would be most
    /// of the cost of a random move.
    #[inline(always)]
    fn nth(&mut self, skipped: usize) -> Option<Action> {
        let [left, right, up, down] = self.plays;
        if skipped >= self.remaining || !(up | down).is_empty() {
            let action;
            (*self, action) = self.clone().step_by_step(skipped);
            return action;
        }
        self.remaining -= skipped + 1;
        if self.forced.is_some() {
            return self.forced;
        }
        let is_left = skipped < self.on_left;
        let within = skipped - select_unpredictable(is_left, 0, self.on_left);
        self.on_left = self.on_left.saturating_sub(skipped + 1);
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
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for LegalActions {}
