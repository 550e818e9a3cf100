//! The counting that a good player does in their head.

use dominoes_engine::{LINE_NUMBERS, PublicHand, Seat, TileSet, View};
use serde::Serialize;

/// What a seat can know of the tiles that it has not seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counts {
    /// For each number from 0, how many of its tiles are neither on the table nor in the seat's hand.
    pub unseen: Vec<usize>,
    /// Each other seat whose passes and draws show that it lacks some numbers, with those numbers.
    pub lacking: Vec<(Seat, Vec<u8>)>,
}

impl Counts {
    /// The counts for `seat`, which read no other hand. `None` if the view does not show its tiles.
    pub fn new(view: &View, seat: Seat) -> Option<Self> {
        let hand = view.players.get(seat.index())?.hand?;
        let rules = &view.rules;
        let unseen = PublicHand::after(rules, &[], view.hand_log()).unplayed() - hand;
        let suits = LINE_NUMBERS.map(|number| rules.set().tiles() & TileSet::suit(number));
        let suits = suits.filter(|suit| !suit.is_empty());
        let others = rules.seats().filter(|&other| other != seat);
        let lacks = others.map(|other| (other, PublicHand::lacks(rules, view.hand_log(), other)));
        Some(Self {
            unseen: suits.map(|suit| (unseen & suit).len()).collect(),
            lacking: lacks.filter(|(_, numbers)| !numbers.is_empty()).collect(),
        })
    }
}
