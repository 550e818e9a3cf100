//! The train games as a [`BotFamily`], and the arena under their own names.

use dominoes_engine::Seat;
use dominoes_engine::trains::{Action, Round, Rules, TrainGames, View};

use super::decide::decide;
use super::review::Reason;
use crate::base::arena;
use crate::base::family::BotFamily;
use crate::base::level::Level;

/// A series of matches of a train game between two players: see [`family::Arena`](arena::Arena).
pub type Arena = arena::Arena<TrainGames>;
/// A player's turn in an [`Arena`].
pub type Turn = arena::Turn<TrainGames>;

impl BotFamily for TrainGames {
    type Side = Seat;
    type Reason = Reason;

    fn decide(view: &View, level: Level, seed: u64) -> Option<Action> {
        decide(view, level, seed)
    }

    fn side_of(_: &Rules, seat: Seat) -> Seat {
        seat
    }

    fn side_index(seat: Seat) -> usize {
        seat.index()
    }

    #[inline]
    fn legal_actions(round: &Round) -> impl Iterator<Item = Action> + Clone {
        round.legal_actions()
    }
}
