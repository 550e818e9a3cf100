//! The actions open to the seat on turn, listed without allocating.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::action::{Action, Arm};
use crate::ends::Ends;
use crate::suit_lengths::SuitLengths;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// The legal actions of a [`Round`](crate::Round): plays by arm and then by tile, or else the one
/// draw or pass.
#[derive(Clone, Debug, Default)]
pub struct LegalActions {
    /// The tiles for the left and right arms, which come first, and how many each has.
    sides: [(TileSet, usize); 2],
    /// The tiles for a spinner's top and bottom. Leads are kept with the top.
    others: [TileSet; 2],
    leading: bool,
    can_draw: bool,
    /// The places in the list that are still to come.
    places: Range<usize>,
}

impl LegalActions {
    #[inline]
    pub(crate) fn leads(tiles: TileSet) -> Self {
        Self {
            others: [tiles, TileSet::EMPTY],
            leading: true,
            places: 0..tiles.len(),
            ..Self::default()
        }
    }

    /// After the lead. `lengths` are those of `hand`.
    #[inline(always)]
    pub(crate) fn answers(
        hand: TileSet,
        lengths: SuitLengths,
        ends: &Ends,
        can_draw: bool,
    ) -> Self {
        let on = |arm| (hand & ends.suit(arm), lengths.get(ends.tip(arm)));
        let (left, right) = (on(Arm::Left), on(Arm::Right));
        let (mut others, mut count) = ([TileSet::EMPTY; 2], left.1 + right.1);
        if ends.number(Arm::Up).is_some() {
            let (up, down) = (on(Arm::Up), on(Arm::Down));
            (others, count) = ([up.0, down.0], count + up.1 + down.1);
        }
        Self {
            sides: [left, right],
            others,
            leading: false,
            can_draw,
            places: 0..count.max(1),
        }
    }

    /// It counts its way there, since the branches of a loop would be most of the cost of a move.
    #[inline(always)]
    fn at(&self, place: usize) -> Action {
        let [(left, on_left), (right, on_right)] = self.sides;
        if let Some(place) = place.checked_sub(on_left + on_right) {
            return self.past_the_sides(place);
        }
        let is_left = place < on_left;
        let tile = tile_at(
            select_unpredictable(is_left, left, right),
            select_unpredictable(is_left, place, place.wrapping_sub(on_left)),
        );
        let arm = Some(select_unpredictable(is_left, Arm::Left, Arm::Right));
        Action::Play { tile, arm }
    }

    #[inline(always)]
    fn past_the_sides(&self, place: usize) -> Action {
        let [up, down] = self.others;
        if (up | down).is_empty() {
            return if self.can_draw {
                Action::Draw
            } else {
                Action::Pass
            };
        }
        let (tile, arm) = match place.checked_sub(up.len()) {
            Some(place) => (tile_at(down, place), Some(Arm::Down)),
            None => (tile_at(up, place), (!self.leading).then_some(Arm::Up)),
        };
        Action::Play { tile, arm }
    }
}

#[inline(always)]
fn tile_at(tiles: TileSet, place: usize) -> Tile {
    let mut bits = tiles.bits();
    bits &= bits - u64::from(place > 0);
    bits &= bits - u64::from(place > 1);
    for _ in 2..place {
        bits &= bits - 1;
    }
    Tile(bits.trailing_zeros() as u8)
}

impl Iterator for LegalActions {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        let place = self.places.next()?;
        Some(self.at(place))
    }

    #[inline(always)]
    fn nth(&mut self, skipped: usize) -> Option<Action> {
        let place = self.places.nth(skipped)?;
        Some(self.at(place))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.places.size_hint()
    }
}

impl ExactSizeIterator for LegalActions {}
