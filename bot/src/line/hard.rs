//! The `hard` level, which guesses the hidden tiles and rolls each move out on the same guesses.

use dominoes_engine::{Action, Ends, Rules, Seat, Set, View};

use super::model::network::Model;
use super::normal::{Evaluator, Family, UNIT, hands_over};
use super::observations::{FAVOURS, LACKS, Observations};
use super::plays::{Play, Plays};
use super::sampling::{SeatKnowledge, Weighting};
use crate::base::budget::Budget;
use crate::base::race::{Candidate, race};

/// A hand-over scores this much above the best lead if `normal` would hand over, or else below it.
const HAND_OVER_MARGIN: i32 = 2 * UNIT as i32;
/// A model's scores are multiplied by this, so they count for more than `normal`'s in a close race.
const MODEL_SCORE_FACTOR: i32 = 2;
/// A move's penalty is how many [`UNIT`]s it scores below the best, up to this many. Favouring the
/// usual play helps a partner to read it.
const MAX_SCORE_PENALTY: f32 = 8.0;
/// The penalty for each way in which a play hinders the partner. It is high, so that the search
/// hinders a partner only for a gain that is plainly more than luck.
const PARTNER_PENALTY: f32 = 8.0;

/// The `hard` level, with a budget that can be changed.
///
/// ```
/// use dominoes_bot::Hard;
/// use dominoes_engine::{Match, Secret, Style};
///
/// let game = Match::new(Style::Cuban.into(), Secret::random());
/// let view = game.view(game.turn().expect("a new match has a leader"));
/// let quick = Hard::default().work(5_000);
/// assert!(quick.decide(&view, 1).is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Hard {
    work: Option<u32>,
    weighting: Weighting,
}

/// The default plays as [`Level::Hard`](crate::Level::Hard) does.
impl Default for Hard {
    fn default() -> Self {
        Self {
            work: None,
            weighting: Weighting::ByPlays,
        }
    }
}

impl Hard {
    /// Sets the budget for one choice. A unit of work is one action in a rollout, or one attempt to
    /// move hidden tiles between hands. The search stops sooner when one move is clearly best.
    pub const fn work(self, work: u32) -> Self {
        Self {
            work: Some(work),
            ..self
        }
    }

    /// Takes every deal that fits the public facts as equally likely, whatever the others chose to
    /// play. This makes the bot weaker, and measures what the opponent model is worth.
    #[cfg(feature = "train")]
    #[doc(hidden)]
    pub const fn unweighted(self) -> Self {
        Self {
            weighting: Weighting::Uniform,
            ..self
        }
    }

    /// The move of the seat on turn, as [`decide`](crate::decide) gives it. `None` if the view is not
    /// that seat's, or if no deal fits it, which cannot happen to a view that the engine made.
    pub fn decide(&self, view: &View, seed: u64) -> Option<Action> {
        self.search(view, seed, None, 1)
    }

    /// A `model` takes `normal`'s place, and `effort` multiplies the default budget.
    pub(super) fn search(
        &self,
        view: &View,
        seed: u64,
        model: Option<&Model>,
        effort: u32,
    ) -> Option<Action> {
        if view.legal_actions.len() < 2 {
            return view.legal_actions.first().copied();
        }
        let knowledge = SeatKnowledge::new(view)?;
        let candidates = candidates(view, &knowledge, model);
        if candidates.len() < 2 {
            return candidates.first().map(|only| only.action);
        }
        let budget = match self.work {
            Some(work) => Budget::fixed(work),
            None => default_budget(&view.rules).times(effort),
        };
        let mut sampler = knowledge.sampler(self.weighting, model, seed)?;
        let work_per_sample = sampler.steps_per_sample() as u32;
        race(candidates, budget, work_per_sample, || {
            sampler.next_rollouts()
        })
    }
}

/// These budgets keep the median choice under 10 ms and the slowest under 50.
fn default_budget(rules: &Rules) -> Budget {
    let is_plain_block = !rules.has_boneyard() && !rules.scores_ends();
    match (rules.set() == Set::DoubleNine, is_plain_block) {
        // Few choices here are ever clear, so most of the work is kept for the closest.
        (true, true) => Budget::new(32_000, 120_000),
        (true, false) => Budget::fixed(48_000),
        // A short hand has few choices, and each is quick to roll out.
        (false, true) if rules.tiles() < 7 => Budget::fixed(240_000),
        (false, _) => Budget::fixed(80_000),
    }
}

/// The distinct legal moves, each with its penalty.
fn candidates(
    view: &View,
    knowledge: &SeatKnowledge,
    model: Option<&Model>,
) -> Vec<Candidate<Action>> {
    let &SeatKnowledge { seat, hand, .. } = knowledge;
    let observed = knowledge.observed();
    let weights = Family::of(&view.rules).weights();
    let evaluator = Evaluator::new(observed, seat, hand);
    let scorer = model.map(|model| model.scorer(observed, seat, hand, weights));
    let score = |play| match &scorer {
        Some(scorer) => MODEL_SCORE_FACTOR * scorer.score(play),
        None => evaluator.score(play, weights),
    };
    let mut scored: Vec<(Action, i32, u8)> = Plays::new(&observed.public, hand)
        .filter(|play| view.legal_actions.contains(&play.action()))
        .map(|play| (play.action(), score(play), hindrances(observed, seat, play)))
        .collect();
    let mut top = scored.iter().map(|&(_, score, _)| score).max().unwrap_or(0);
    if view.legal_actions.contains(&Action::HandOver) {
        let sign = if hands_over(hand) { 1 } else { -1 };
        let score = top + sign * HAND_OVER_MARGIN;
        scored.push((Action::HandOver, score, 0));
        top = top.max(score);
    }
    let candidate = |(action, score, hindrances): (Action, i32, u8)| {
        let shortfall = ((top - score) as f32 / UNIT).min(MAX_SCORE_PENALTY);
        Candidate::new(action, shortfall + PARTNER_PENALTY * f32::from(hindrances))
    };
    scored.into_iter().map(candidate).collect()
}

/// Counts the two ways in which a play can hinder the partner: by leaving open a number that the
/// partner lacks, and by closing the last end that the partner favours.
fn hindrances(observed: &Observations, seat: Seat, play: Play) -> u8 {
    let Some(partner) = observed.public.rules().partner(seat) else {
        return 0;
    };
    let interest = observed.interest[partner];
    let shows = |ends: &Ends, level| ends.iter().any(|end| interest.get(end.number) == level);
    let before = observed.public.ends();
    let mut after = *before;
    after.lay(play.tile, play.arm);
    let closes_favourite = shows(before, FAVOURS) && !shows(&after, FAVOURS);
    u8::from(shows(&after, LACKS)) + u8::from(closes_favourite)
}
