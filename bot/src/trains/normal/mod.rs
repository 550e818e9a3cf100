//! The `normal` level, which scores each play as a weighted sum of terms and makes the best.

mod chicken_foot;
mod evaluator;
mod mexican_train;
pub mod terms;

use dominoes_engine::trains::Action;

pub use self::evaluator::{Evaluator, own_end};
pub use self::terms::{Weights, weights_of};
use super::plan::Plan;
use super::plays::{Play, list_plays};
use super::seat_view::SeatView;

/// A play, as normal sees it.
pub struct ScoredPlay {
    pub play: Play,
    pub score: f32,
    /// The longest train that the seat could lay on its own afterwards.
    pub plan: Plan,
}

/// The best play. Normal never stops a chain that it can go on with.
pub fn decide(own: &SeatView) -> Option<Action> {
    let scored = score_plays(own).into_iter();
    let best = scored.max_by(|one, other| one.score.total_cmp(&other.score));
    best.map(|best| best.play.action())
}

/// Each distinct play of the seat on turn.
pub fn score_plays(own: &SeatView) -> Vec<ScoredPlay> {
    let evaluator = Evaluator::new(&own.public, own.seat, own.hand);
    let weights = weights_of(own.public.rules().style());
    let own_end = own_end(&own.public, own.seat);
    let mut plays = Vec::new();
    list_plays(&own.public, own.hand, &mut plays);
    let score = |play: Play| {
        let plan = own_end.map_or(Plan::NONE, |end| {
            let is_own = play.end == end;
            let from = if is_own { play.outer() } else { end.number };
            Plan::longest(own.hand - play.tile.into(), from)
        });
        let score = evaluator.score(play, plan.tile_set(), weights);
        ScoredPlay { play, score, plan }
    };
    plays.into_iter().map(score).collect()
}
