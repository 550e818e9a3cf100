//! The `hard` level, which guesses the hidden tiles and rolls each move out on the same guesses.

use dominoes_engine::trains::Action;

use super::normal::{ScoredPlay, score_plays, weights_of};
use super::plan::Plan;
use super::position::{Position, points_of};
use super::sampling::Sampler;
use super::seat_view::SeatView;
use super::win_chance::Standing;
use crate::base::budget::Budget;
use crate::base::race::{Candidate, race};
use crate::base::rollout::Rollout;

const WORK: u32 = 80_000;
/// A move's penalty is how far normal scores it below the best, up to this much.
const MAX_PENALTY: f32 = 8.0;

/// `None` if no deal fits the view, which cannot happen to one that the engine made.
pub fn decide(own: &SeatView, seed: u64) -> Option<Action> {
    let search = Search::new(own);
    let mut sampler = Sampler::new(own, seed)?;
    let work_per_sample = sampler.work_per_sample();
    race(
        search.candidates(),
        Budget::fixed(WORK),
        work_per_sample,
        || Some(search.rollouts(&mut sampler)),
    )
}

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

    /// The distinct legal moves, each with its penalty.
    pub fn candidates(&self) -> Vec<Candidate<Action>> {
        let scores = self.plays.iter().map(|scored| scored.score);
        let top = scores.fold(f32::MIN, f32::max);
        let plays = self.plays.iter().map(|scored| {
            Candidate::new(scored.play.action(), (top - scored.score).min(MAX_PENALTY))
        });
        let stop = self.own.public.action_without_a_tile(self.own.hand);
        let stop = stop.map(|stop| Candidate::new(stop, MAX_PENALTY));
        plays.chain(stop).collect()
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
