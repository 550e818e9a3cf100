//! The ways in which a seat can be played in a rollout.

use dominoes_engine::{Action, BySeat, Tile};

use crate::master::model::Model;
use crate::normal::Weights;
use crate::position::{Outcome, Position};

#[derive(Clone, Copy)]
pub enum Policy<'a> {
    Heaviest,
    Normal,
    Learned(&'a Model),
}

/// The order in which `easy` wants to be rid of its tiles.
#[inline]
pub fn heaviness(tile: Tile) -> impl Ord {
    (tile.pips(), tile)
}

impl Position {
    /// What the seat on turn does, from its own tiles and the table alone.
    #[inline]
    pub fn choice_as(&self, policy: Policy, weights: &Weights) -> Option<Action> {
        match policy {
            Policy::Heaviest => {
                self.choice_by(|_, _, plays| plays.max_by_key(|(tile, _)| heaviness(*tile)))
            }
            Policy::Normal => self.choice(weights),
            Policy::Learned(model) => self.choice_by(|seat, hand, plays| {
                model.at(&self.clues, seat, hand, weights).best(plays)
            }),
        }
    }

    /// As [`Position::roll_out`], with a policy for each seat.
    pub fn roll_out_as(
        &self,
        first: Action,
        policies: &BySeat<Policy>,
        weights: &Weights,
    ) -> Outcome {
        self.roll_out_by(first, |position| {
            position.choice_as(policies[position.round.turn()], weights)
        })
    }
}
