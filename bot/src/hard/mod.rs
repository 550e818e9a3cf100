//! `hard`: infers the hidden tiles, and plays each candidate out on the same likely deals.

mod budget;
mod courtesy;
mod opponent_model;
mod race;
mod sampler;
#[cfg(test)]
mod tests;
mod trace;
mod walk;

use dominoes_engine::{Action, View};

use self::budget::Budget;
use self::race::{Candidate, Race};
use self::sampler::Knowledge;
use crate::clues::{Play, action};
use crate::master::model::Model;
use crate::normal::{Evaluator, Family, UNIT, hands_over};
use crate::position::{Outcome, Position};

/// How far from its best lead `normal` is taken to put a hand-over, above it or below.
const HAND_OVER: i32 = 2 * UNIT as i32;

/// How much more a model's score counts in a close race than `normal`'s does.
const TRUST: i32 = 2;

/// The `hard` level, with a say in how it thinks.
///
/// ```
/// use dominoes_bot::Hard;
/// use dominoes_engine::{Match, Secret, Style};
///
/// let game = Match::new(Style::Cuban.into(), Secret::random());
/// let view = game.view(game.turn().expect("a new match has a leader"));
/// let hasty = Hard::default().work(5_000);
/// assert!(hasty.decide(&view, 1).is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Hard {
    work: Option<u32>,
    weighted: bool,
}

/// As [`Level::Hard`](crate::Level::Hard) plays.
impl Default for Hard {
    fn default() -> Self {
        Self {
            work: None,
            weighted: true,
        }
    }
}

impl Hard {
    /// The budget for one choice: how many actions it may play out and tiles it may try in other
    /// hands. It stops sooner when one move is clearly best.
    pub const fn work(self, work: u32) -> Self {
        Self {
            work: Some(work),
            ..self
        }
    }

    /// Takes every deal that fits the public facts as equally likely, whatever the others chose to
    /// play. It is weaker, and is there to measure what reading the play is worth.
    #[cfg(feature = "train")]
    #[doc(hidden)]
    pub const fn unweighted(self) -> Self {
        Self {
            weighted: false,
            ..self
        }
    }

    /// As [`decide`](crate::decide). `None` too if no deal fits the view, which no match can give.
    pub fn decide(&self, view: &View, seed: u64) -> Option<Action> {
        self.search(view, seed, None, 1)
    }

    /// The usual budget is multiplied by `effort`. A `model` takes `normal`'s place.
    pub(crate) fn search(
        &self,
        view: &View,
        seed: u64,
        model: Option<&Model>,
        effort: u32,
    ) -> Option<Action> {
        if view.legal_actions.len() < 2 {
            return view.legal_actions.first().copied();
        }
        let knowledge = Knowledge::new(view)?;
        let (clues, weights) = (&knowledge.trace.clues, Family::of(&view.rules).weights());
        let evaluator = Evaluator::new(clues, knowledge.seat, knowledge.hand);
        let scorer = model.map(|it| it.at(clues, knowledge.seat, knowledge.hand, weights));
        let is_legal = |&play: &Play| view.legal_actions.contains(&action(play));
        let plays = clues.plays(knowledge.hand).filter(is_legal);
        let candidates = plays.map(|play| Candidate {
            action: action(play),
            score: match &scorer {
                Some(scorer) => TRUST * scorer.score(play),
                None => evaluator.score(play, weights),
            },
            slights: courtesy::slights(clues, knowledge.seat, play),
        });
        let mut candidates: Vec<Candidate> = candidates.collect();
        if view.legal_actions.contains(&Action::HandOver) {
            let top = candidates.iter().map(|lead| lead.score).max().unwrap_or(0);
            let edge = if hands_over(knowledge.hand) {
                HAND_OVER
            } else {
                -HAND_OVER
            };
            candidates.push(Candidate {
                action: Action::HandOver,
                score: top + edge,
                slights: 0,
            });
        }
        let mut race = Race::new(&candidates);
        if race.is_decided() {
            return race.winner();
        }
        let mut sampler = knowledge.sampler(self.weighted, model, seed)?;
        let mut budget = self
            .work
            .map_or(Budget::of(&view.rules).times(effort), Budget::fixed);
        while !budget.is_spent() && !race.is_decided() {
            let guess = sampler.guess()?;
            let actions = race.run(|action| guess.roll_out(action, weights));
            if let Some(errors) = budget.spend(actions + sampler.stride() as u32) {
                race.prune(errors);
            }
        }
        race.winner()
    }
}

/// One legal action, and what it came to on each sampled deal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Appraisal {
    pub(crate) action: Action,
    pub(crate) outcomes: Vec<Outcome>,
}

/// Plays every legal action of the view out on the same `deals` likely deals, in the view's order.
/// Neighbouring deals are alike, so take errors from the means of runs of them. `None` if no deal
/// fits the view.
pub(crate) fn appraise(
    view: &View,
    deals: usize,
    seed: u64,
    model: Option<&Model>,
) -> Option<Vec<Appraisal>> {
    let knowledge = Knowledge::new(view)?;
    let mut sampler = knowledge.sampler(true, model, seed)?;
    let weights = Family::of(&view.rules).weights();
    let blank = |&action| Appraisal {
        action,
        outcomes: Vec::with_capacity(deals),
    };
    let mut appraisals: Vec<Appraisal> = view.legal_actions.iter().map(blank).collect();
    for _ in 0..deals {
        let guess = sampler.guess()?;
        for Appraisal { action, outcomes } in &mut appraisals {
            outcomes.push(guess.roll_out(*action, weights));
        }
    }
    Some(appraisals)
}

/// Whole positions that the seat on turn is likely to be in. `None` if no deal fits the view.
pub(crate) fn likely_positions(view: &View, count: usize, seed: u64) -> Option<Vec<Position>> {
    let knowledge = Knowledge::new(view)?;
    let mut sampler = knowledge.sampler(true, None, seed)?;
    (0..count).map(|_| sampler.sample()).collect()
}
