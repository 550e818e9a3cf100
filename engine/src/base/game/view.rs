//! The ways to ask a match for a view.

use super::{Match, MatchHand};
use crate::base::family::Family;
use crate::base::seat::{Seat, SeatSet};

impl<F: Family> Match<F> {
    /// What a seat, or a set of seats, may know. [`SeatSet::NONE`] is a spectator.
    ///
    /// ```
    /// use dominoes_engine::{Match, Seat, Secret, Style};
    ///
    /// let game = Match::new(Style::Dominican.into(), Secret::random());
    /// let view = game.view(Seat::ALL[0]);
    /// assert_eq!(view.players[0].hand.map(|hand| hand.len()), Some(7));
    /// assert_eq!(view.players[1].hand, None);
    /// ```
    pub fn view(&self, viewer: impl Into<SeatSet>) -> F::View {
        F::Hand::view(self, viewer.into(), 0, self.results.clone())
    }

    /// As [`Match::view`], but with `results` empty, so that it costs the same however long the
    /// match. It is for code that looks at every version, and reads [`Match::results`] itself.
    pub fn view_without_results(&self, viewer: impl Into<SeatSet>) -> F::View {
        F::Hand::view(self, viewer.into(), 0, Vec::new())
    }

    /// What somebody may know who took `seat` as hand `first_hand` (from 0) was dealt. They only
    /// watched the hands before it, so of those they get a spectator's view.
    pub fn view_since(&self, seat: Seat, first_hand: u32) -> F::View {
        let is_seated = self.hand_number() >= first_hand;
        let viewer = is_seated.then_some(seat).into_iter().collect();
        F::Hand::view(self, viewer, first_hand, self.results.clone())
    }
}
