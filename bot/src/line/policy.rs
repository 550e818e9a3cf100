//! The ways in which a seat can be played in a rollout.

use dominoes_engine::{Action, BySeat, Tile};

use super::model::network::Model;
use super::normal::Weights;
use super::position::Position;
use crate::base::rollout::Rollout;

#[derive(Clone, Copy)]
pub enum Policy<'a> {
    Heaviest,
    Normal,
    Learned(&'a Model),
}

/// The key by which `easy` picks a tile: the most pips, and then the highest tile.
#[inline]
pub fn heaviness(tile: Tile) -> impl Ord {
    (tile.pips(), tile)
}

impl Position {
    /// What the seat on turn does under `policy`, which sees only that seat's tiles and the table.
    #[inline]
    pub fn action_as(&self, policy: Policy, weights: &Weights) -> Option<Action> {
        match policy {
            Policy::Heaviest => {
                self.action_by(|_, _, plays| plays.max_by_key(|play| heaviness(play.tile)))
            }
            Policy::Normal => self.normal_action(weights),
            Policy::Learned(model) => self.action_by(|seat, hand, plays| {
                let scorer = model.scorer(&self.observed, seat, hand, weights);
                scorer.best(plays)
            }),
        }
    }

    /// Like [`Position::roll_out`], but each seat plays by its own policy.
    pub fn roll_out_as(
        &self,
        first: Action,
        policies: &BySeat<Policy>,
        weights: &Weights,
    ) -> Rollout {
        self.roll_out_by(first, |position| {
            position.action_as(policies[position.round.turn()], weights)
        })
    }
}
