//! The `hard` level, which guesses the hidden tiles and rolls each move out on the same guesses.

use dominoes_engine::trains::Action;

use super::sampling::Sampler;
use super::search::Search;
use super::seat_view::SeatView;
use crate::base::budget::Budget;
use crate::base::race::{Candidate, race};

/// This much work keeps the median choice under 15 ms.
const WORK: u32 = 80_000;
/// Only normal's best few moves are searched, so that a large hand still gives each enough deals.
const MAX_CANDIDATES: usize = 6;
/// A move's penalty is how many points normal scores it below the best, up to this many.
const MAX_PENALTY: f32 = 12.0;

/// `None` if no deal fits the view, which cannot happen to one that the engine made.
pub fn decide(own: &SeatView, seed: u64) -> Option<Action> {
    let search = Search::new(own);
    let moves = search.moves().into_iter().take(MAX_CANDIDATES);
    let candidates =
        moves.map(|(action, shortfall)| Candidate::new(action, shortfall.min(MAX_PENALTY)));
    let mut sampler = Sampler::new(own, seed)?;
    let work_per_sample = sampler.work_per_sample();
    race(
        candidates.collect(),
        Budget::fixed(WORK),
        work_per_sample,
        || Some(search.rollouts(&mut sampler)),
    )
}
