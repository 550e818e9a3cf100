//! The parts of a view that normal, hard and the review start from.

use dominoes_engine::Seat;
use dominoes_engine::trains::{PublicHand, TileSet, View};

/// A view of the seat on turn, checked against its own log.
pub struct SeatView<'a> {
    pub view: &'a View,
    pub public: PublicHand,
    pub seat: Seat,
    /// The seat's tiles, which are the only tiles that a bot ever reads.
    pub hand: TileSet,
}

impl<'a> SeatView<'a> {
    /// `None` if the view is not that of the seat on turn, or contradicts itself.
    pub fn new(view: &'a View) -> Option<Self> {
        let public = view.public_hand()?;
        let seat = public.turn()?;
        let hand = view.players.iter().find(|player| player.id == seat)?.hand?;
        let is_consistent = hand.len() == public.hand_count(seat)
            && (hand - public.unlaid()).is_empty()
            && view.scores.len() == view.rules.seat_count()
            && (public.legal_actions(hand)).eq(view.legal_actions.iter().copied());
        is_consistent.then_some(Self {
            view,
            public,
            seat,
            hand,
        })
    }
}
