//! The move that the coach would make.

use dominoes_engine::{Action, View};
use serde::{Deserialize, Serialize};

use crate::base::appraisal::{CLEAR_ERRORS, Gap, best_index};
use crate::base::rollout::Rollout;
use crate::line::compare::compare_moves;

/// The most standard errors that a lead is reported as. Where every sample agrees, the error is zero.
const MAX_ERRORS: f32 = 99.0;

/// The best move, and how far ahead of the others it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The move with the best chance of winning the match.
    pub best: Action,
    /// The next best move.
    pub second: Action,
    /// The chance of winning the match, from 0 to 1, that the best move adds over the next best.
    pub lead: f32,
    /// The best move's smallest lead over any other, in standard errors of the sampling.
    pub errors: f32,
}

impl Hint {
    /// Whether the best move leads every other by more than the sampling could account for.
    pub fn is_clear(&self) -> bool {
        self.errors > CLEAR_ERRORS
    }
}

/// The best move of the seat on turn. It is found on the same deals as [`grade`](crate::review::grade)
/// samples, so with the same seed the review never faults a hint.
///
/// `None` if the view is not that seat's, or the seat has no choice.
pub fn hint(view: &View, seed: u64) -> Option<Hint> {
    hint_with(view, seed, 1)
}

/// Like [`hint`], with `effort` times as many deals.
pub fn hint_with(view: &View, seed: u64, effort: usize) -> Option<Hint> {
    let first = *view.legal_actions.first()?;
    let mut others = compare_moves(view, first, seed, effort.max(1), None)?;
    let best = others.remove(best_index(&others)?);
    let second = &others[best_index(&others)?];
    let lead_over = |other| Gap::between(&best, other, Rollout::value);
    let leads = others.iter().map(lead_over);
    let errors = leads.map(|lead| lead.mean / lead.error.max(f32::MIN_POSITIVE));
    Some(Hint {
        best: best.action,
        second: second.action,
        lead: lead_over(second).mean,
        errors: errors.fold(MAX_ERRORS, f32::min),
    })
}
