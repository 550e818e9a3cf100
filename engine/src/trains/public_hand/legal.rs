//! What the seat on turn may do.

use super::PublicHand;
use crate::base::refusal::Refusal;
use crate::base::seat::Seat;
use crate::base::tile::Tile;
use crate::trains::action::{Action, Place};
use crate::trains::ends::{End, OpenDouble};
use crate::trains::setting::{AfterDouble, FirstTurn};
use crate::trains::tile_set::TileSet;

impl PublicHand {
    /// The double on which the seat on turn must play, if one binds it (R52, R54, R55, R56).
    #[inline]
    pub fn binding_double(&self) -> Option<OpenDouble> {
        let plays_anywhere = self.has_laid && self.rules.after_double() == AfterDouble::Anywhere;
        let oldest = self.open_doubles().first().copied();
        oldest.filter(|_| !plays_anywhere && !self.is_in_chains())
    }

    /// The ends on which the seat on turn may play.
    #[inline]
    pub fn open_ends(&self) -> impl Iterator<Item = End> + Clone {
        let ends = self.ends().iter().copied();
        ends.filter(|end| self.outcome.is_none() && self.check_place(end.on).is_ok())
    }

    /// The tiles that the seat on turn could lay, if it held them. A draw or a pass shows that it
    /// held none of these.
    #[inline]
    pub fn playable(&self) -> TileSet {
        self.fitting(self.open_ends())
    }

    /// What the seat on turn may do if it holds `hand` (R46, R54).
    #[inline]
    pub fn legal_actions(&self, hand: TileSet) -> impl Iterator<Item = Action> + Clone {
        let plays = self.open_ends().flat_map(move |End { on, number }| {
            let tiles = (hand & TileSet::suit(number)).iter();
            tiles.map(move |tile| Action::Play { tile, on })
        });
        plays.chain(self.action_without_a_tile(hand))
    }

    /// The one legal action that lays no tile, if the seat on turn has one with `hand`.
    #[inline]
    pub fn action_without_a_tile(&self, hand: TileSet) -> Option<Action> {
        if self.outcome.is_some() {
            None
        } else if self.has_begun_chain() {
            Some(Action::Stop)
        } else if !(hand & self.playable()).is_empty() {
            None
        } else if self.has_drawn || self.stock_count == 0 {
            Some(Action::Pass)
        } else {
            Some(Action::Draw)
        }
    }

    /// The unlaid tiles that fit any of `ends`.
    #[inline]
    pub(super) fn fitting(&self, ends: impl Iterator<Item = End>) -> TileSet {
        let suits = ends.map(|end| TileSet::suit(end.number));
        self.unlaid & suits.fold(TileSet::EMPTY, |all, suit| all | suit)
    }

    #[inline]
    pub(super) fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.turn() {
            None => Err(Refusal::GameOver),
            Some(turn) if turn != seat => Err(Refusal::NotYourTurn),
            Some(_) => Ok(()),
        }
    }

    /// Requires that `draw`, `pass` or `stop` is what a seat that holds `hand` may do (R58).
    #[inline]
    pub(super) fn check_no_tile(&self, action: Action, hand: TileSet) -> Result<(), Refusal> {
        if self.action_without_a_tile(hand) == Some(action) {
            Ok(())
        } else if action == Action::Stop {
            Err(Refusal::CannotStop)
        } else if self.has_begun_chain() {
            Err(Refusal::InChain)
        } else if action == Action::Pass {
            Err(Refusal::CannotPass)
        } else if self.has_drawn {
            Err(Refusal::AlreadyDrawn)
        } else {
            Err(Refusal::CannotDraw)
        }
    }

    /// Requires a legal play by a seat that holds `hand`, and gives the index of its end (R58).
    #[inline]
    pub(super) fn check_play(
        &self,
        tile: Tile,
        on: Place,
        hand: TileSet,
    ) -> Result<usize, Refusal> {
        if !hand.contains(tile) || self.hand_count(self.turn) == 0 {
            return Err(Refusal::TileNotInHand);
        }
        let index = self.ends().iter().position(|end| end.on == on);
        let index = index.ok_or(Refusal::NoSuchEnd)?;
        self.check_place(on)?;
        let fits = tile.has(self.ends()[index].number);
        fits.then_some(index).ok_or(Refusal::TileDoesNotFit)
    }

    /// Requires that the seat on turn may play on an end (R50, R52, R54).
    #[inline]
    fn check_place(&self, on: Place) -> Result<(), Refusal> {
        if let Some(double) = self.binding_double() {
            return (double.on == on).then_some(()).ok_or(Refusal::DoubleFirst);
        }
        let is_own_only = self.first_turns_left > 0 && self.rules.opening() != FirstTurn::One;
        let is_open = match on {
            Place::Train(owner) if owner == self.turn => true,
            Place::Train(owner) => !is_own_only && self.markers.contains(owner),
            Place::Mexican | Place::Tile(_) => !is_own_only,
        };
        is_open.then_some(()).ok_or(Refusal::TrainNotOpen)
    }

    #[inline]
    fn has_begun_chain(&self) -> bool {
        self.has_laid && self.is_in_chains()
    }
}
