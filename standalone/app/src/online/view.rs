//! What a room's screens read from a view of any family.

use dominoes_engine::{Commitment, Seat, View, trains};

use crate::game::{AnyRules, Game, in_any_game};

/// A match as this browser may know it.
pub type AnyView = Game<View, trains::View>;

/// When a hand ended.
#[derive(Clone, Copy)]
pub struct HandEnd {
    /// Which hand, from 0.
    pub hand: u32,
    /// The `seq` of the move that ended it.
    pub seq: u32,
}

impl AnyView {
    pub fn rules(&self) -> AnyRules {
        in_any_game!(self, view => view.rules.into())
    }

    pub fn commitment(&self) -> Commitment {
        in_any_game!(self, view => view.commitment)
    }

    pub fn version(&self) -> u32 {
        in_any_game!(self, view => view.version)
    }

    pub fn hand_number(&self) -> u32 {
        in_any_game!(self, view => view.hand_number)
    }

    /// The seat whose tiles the view shows, if there is one.
    pub fn viewer(&self) -> Option<Seat> {
        in_any_game!(self, view => view.viewer_ids.first().copied())
    }

    pub fn turn(&self) -> Option<Seat> {
        in_any_game!(self, view => view.active_player_id)
    }

    /// Each seat and its player's name, in playing order.
    pub fn players(&self) -> Vec<(Seat, &String)> {
        in_any_game!(self, view => view.players.iter().map(|player| (player.id, &player.name)).collect())
    }

    pub fn last_hand_end(&self) -> Option<HandEnd> {
        in_any_game!(self, view => view.results.last().map(|result| HandEnd { hand: result.hand, seq: result.seq }))
    }

    /// Whether the view shows its viewer to have been dealt the match's first hand.
    pub fn shows_own_first_deal(&self) -> bool {
        match self {
            Self::Line(view) => view
                .deals
                .iter()
                .any(|deal| deal.hand == 0 && !deal.own.is_empty()),
            Self::Trains(view) => view
                .deals
                .iter()
                .any(|deal| deal.start.hand == 0 && !deal.own.is_empty()),
        }
    }

    /// The `seq` of the latest move of `seat`, if the view's log has one.
    pub fn last_move_of(&self, seat: Seat) -> Option<u32> {
        in_any_game!(self, view => Some(view.log.iter().rfind(|entry| entry.player_id == seat)?.seq))
    }
}
