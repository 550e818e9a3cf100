//! What each action does to the hand.

use super::{Outcome, PublicHand};
use crate::base::refusal::Refusal;
use crate::base::seat::Seat;
use crate::base::tile::Tile;
use crate::trains::action::{Action, Place};
use crate::trains::setting::{AfterDouble, MarkerOff};
use crate::trains::style::Style;
use crate::trains::tile_set::TileSet;

impl PublicHand {
    /// Plays an action that some hand would make legal.
    ///
    /// # Errors
    /// The first [`Refusal`] that holds whatever the seat's tiles are. The hand is then as it was.
    #[inline]
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        // A seat that holds only the tile that it lays, or no tile, is refused the least.
        let least = action.tile().map_or(TileSet::EMPTY, TileSet::from);
        self.apply_holding(seat, action, least & self.unlaid)
    }

    /// Plays an action for a seat that holds `hand`.
    #[inline]
    pub(crate) fn apply_holding(
        &mut self,
        seat: Seat,
        action: Action,
        hand: TileSet,
    ) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        if let Action::Play { tile, on } = action {
            let end = self.check_play(tile, on, hand)?;
            self.lay(tile, end);
            return Ok(());
        }
        self.check_no_tile(action, hand)?;
        if action == Action::Draw {
            self.stock_count -= 1;
            self.hand_counts[seat.index()] += 1;
            self.has_drawn = true;
            return Ok(());
        }
        // A pass marks the train (R51).
        if action == Action::Pass && self.rules.style() == Style::MexicanTrain {
            self.markers.insert(seat);
        }
        self.end_turn();
        Ok(())
    }

    #[inline]
    fn lay(&mut self, tile: Tile, end: usize) {
        let seat = self.turn;
        self.unlaid.remove(tile);
        self.hand_counts[seat.index()] -= 1;
        let is_left_open = match self.rules.style() {
            Style::MexicanTrain => self.lay_on_train(tile, end),
            Style::ChickenFoot => {
                self.ends.extend_tree(end, tile);
                false
            }
        };
        // A last tile goes out, unless it is left open where the table forbids that (R47, R57).
        let goes_out = self.hand_count(seat) == 0 && (self.rules.out_on_double() || !is_left_open);
        if goes_out {
            self.first_out.get_or_insert(seat);
        }
        // An open double earns another move, and a chain goes on until `stop` (R52, R54).
        if !goes_out && (is_left_open || self.is_in_chains()) {
            (self.has_laid, self.has_drawn) = (true, false);
        } else {
            self.end_turn();
        }
    }

    /// Tells whether the tile is a double that is left open.
    #[inline]
    fn lay_on_train(&mut self, tile: Tile, end: usize) -> bool {
        // The marker comes off (R51).
        let is_own_train = self.ends()[end].on == Place::Train(self.turn);
        if is_own_train || self.rules.marker_off() == MarkerOff::AnyPlay {
            self.markers.remove(self.turn);
        }
        // A double stays open only while some unlaid tile could cover it (R52, R53).
        let (unlaid, binds) = (self.unlaid, self.rules.after_double() != AfterDouble::Free);
        let is_live = |double: Tile| binds && !(unlaid & TileSet::suit(double.high())).is_empty();
        self.ends.extend_train(end, tile, is_live)
    }

    #[inline]
    fn end_turn(&mut self) {
        (self.has_laid, self.has_drawn) = (false, false);
        self.first_turns_left = self.first_turns_left.saturating_sub(1);
        self.turn = self.rules.next_seat(self.turn);
        if self.is_in_chains() {
            // Every seat has its chain, whatever has happened before it (R54).
        } else if self.first_out.is_some() {
            self.outcome = Some(Outcome::Domino);
        } else if self.stock_count == 0 && self.is_blocked() {
            self.outcome = Some(Outcome::Block);
        }
    }

    /// Whether no unlaid tile fits (R48). Mexican Train's open doubles always have one (R53).
    fn is_blocked(&self) -> bool {
        let foot = self.binding_double();
        let ends = self.ends().iter().copied();
        let ends = ends.filter(|end| foot.is_none_or(|foot| foot.on == end.on));
        self.fitting(ends).is_empty()
    }
}
