//! The moves of one choice and their rollouts, which hard and the review both compare.

use dominoes_engine::trains::Action;

use super::normal::{ScoredPlay, score_plays, weights_of};
use super::plan::Plan;
use super::position::{Position, points_of};
use super::sampling::Sampler;
use super::seat_view::SeatView;
use super::win_chance::Standing;
use crate::base::rollout::Rollout;

/// What every rollout of one choice shares.
pub struct Search<'a> {
    own: &'a SeatView<'a>,
    plays: Vec<ScoredPlay>,
    standing: Standing,
}

impl<'a> Search<'a> {
    pub fn new(own: &'a SeatView) -> Self {
        Self {
            own,
            plays: score_plays(own),
            standing: Standing::of(own.view),
        }
    }

    /// The distinct legal moves, best first as normal sees them, each with how far it scores below
    /// the best. `stop` comes last.
    pub fn moves(&self) -> Vec<(Action, f32)> {
        let scores = self.plays.iter().map(|scored| scored.score);
        let top = scores.fold(f32::MIN, f32::max);
        let shortfall = |scored: &ScoredPlay| (scored.play.action(), top - scored.score);
        let mut moves = Vec::from_iter(self.plays.iter().map(shortfall));
        moves.sort_by(|(_, one), (_, other)| one.total_cmp(other));
        let stop = self.own.public.action_without_a_tile(self.own.hand);
        moves.extend(stop.map(|stop| (stop, f32::MAX)));
        moves
    }

    /// Guesses the hidden tiles, and gives a function that rolls a legal move out on that guess.
    pub fn rollouts(&self, sampler: &mut Sampler) -> impl Fn(Action) -> Rollout + use<'_, 'a> {
        let sample = sampler.next_sample();
        let (seat, rules) = (self.own.seat, self.own.public.rules());
        move |action| {
            let mut position = Position::new(&self.own.public, sample.hands, &sample.stock);
            let mut plays = self.plays.iter();
            let scored = plays.find(|scored| scored.play.action() == action);
            position.plans[seat.index()] = scored.map_or(Plan::NONE, |scored| scored.plan);
            position.apply(seat, action);
            let actions = 1 + position.play_to_end(weights_of(rules.style()));
            let scores = position.scores();
            Rollout {
                points: points_of(seat, &scores[..rules.seat_count()]),
                chance: self.standing.chances_after(&scores)[seat.index()],
                actions,
            }
        }
    }
}
