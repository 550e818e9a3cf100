//! One choice, judged on what its player could see.

use dominoes_engine::{Action, Seat, View};
use serde::{Deserialize, Serialize};

use super::{Reason, rounded};
use crate::chance::pip_worth;
use crate::clues::{Clues, seat_on_turn};
use crate::hard::{Appraisal, appraise};
use crate::master::model::Model;
use crate::master::{EFFORT, Master};
use crate::position::Outcome;
use crate::reason::explain;

/// Neighbouring deals are alike, so the error is taken from the means of runs of them.
const RUNS: usize = 16;
/// A run is shorter where there are many moves to play out on each deal.
const PLAYOUTS_IN_A_RUN: usize = 80;
const SHORTEST_RUN: usize = 16;
/// How many standard errors make a gap clear. It is high because the best of several is picked.
pub(crate) const CLEAR: f32 = 3.0;
/// A clear gap is a mistake from the worth of this many pips, or from this much of the match.
const NOTABLE_PIPS: f32 = 2.0;
const NOTABLE_CHANCE: f32 = 0.05;
/// As in `hard`'s own play, points decide where the match looks the same.
const POINT: f32 = 1e-5;

/// The verdict on one choice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Grade {
    /// Which hand of the match, from 0.
    pub hand: usize,
    /// Which move of that hand, from 0.
    #[serde(rename = "move")]
    pub move_index: usize,
    /// Who chose.
    pub seat: Seat,
    /// What they played.
    pub played: Action,
    /// The move with the best chance of winning the match.
    pub best: Action,
    /// The expected points given up in this hand, against the other sides' mean. Never negative.
    pub loss: f32,
    /// The standard error of `loss`.
    pub error: f32,
    /// The chance of winning the match that was given up, from 0 to 1.
    pub chance_lost: f32,
    /// Whether the gap is beyond the sampling error, and large enough to matter.
    pub mistake: bool,
    /// For a mistake, a fact of the position that tells the two moves apart, if there is one.
    pub reason: Option<Reason>,
}

/// Grades `played` as the move of the seat on turn. It reads that seat's tiles and the table, so no
/// hidden tile can change the grade.
///
/// `None` if the view is not that seat's, the move is not legal, or there was no choice: the same
/// tile on two ends that are alike is one move.
///
/// ```
/// use dominoes_engine::{Match, Secret, Style};
///
/// let game = Match::new(Style::Cuban.into(), Secret::random());
/// let view = game.view(game.turn().expect("a new match has a leader"));
/// let grade = dominoes_bot::review::grade(&view, view.legal_actions[0], 1);
/// assert!(grade.is_some_and(|grade| grade.loss >= 0.0));
/// ```
pub fn grade(view: &View, played: Action, seed: u64) -> Option<Grade> {
    grade_with(view, played, seed, None)
}

/// Hard grades it, unless there is a `judge`.
pub(super) fn grade_with(
    view: &View,
    played: Action,
    seed: u64,
    judge: Option<&Master>,
) -> Option<Grade> {
    let model = judge.and_then(|master| master.model(&view.rules));
    // With no model, only more deals set master's grade apart from hard's.
    let effort = match (judge, model) {
        (Some(_), None) => EFFORT as usize,
        (Some(_), Some(_)) | (None, _) => 1,
    };
    let appraisals = appraise_choice(view, played, seed, effort, model)?;
    let chosen = appraisals.first()?;
    // Of equals the last is kept, so this order lets the move played stand.
    let best = appraisals
        .iter()
        .rev()
        .max_by(|one, other| worth(one).total_cmp(&worth(other)))?;

    let points = Gap::between(best, chosen, |outcome| outcome.points);
    let chance = Gap::between(best, chosen, value);
    let costs_points = points.is_clear() && points.mean >= NOTABLE_PIPS * pip_worth(&view.rules);
    let mistake = chance.is_clear() && (costs_points || chance.mean >= NOTABLE_CHANCE);
    Some(Grade {
        hand: view.hand_number as usize,
        move_index: view.hand_log().len(),
        seat: view.active_player_id?,
        played,
        best: best.action,
        loss: rounded(points.mean.max(0.0)),
        error: rounded(points.error),
        chance_lost: rounded(chance.mean.clamp(0.0, 1.0)),
        mistake,
        reason: explain(view, played, best.action).filter(|_| mistake),
    })
}

/// Plays out each move that differs, `first` first, with `effort` times the usual work.
pub(crate) fn appraise_choice(
    view: &View,
    first: Action,
    seed: u64,
    effort: usize,
    model: Option<&Model>,
) -> Option<Vec<Appraisal>> {
    let mut narrowed = view.clone();
    narrowed.legal_actions = candidates(view, first)?;
    let run = (PLAYOUTS_IN_A_RUN / narrowed.legal_actions.len()).max(SHORTEST_RUN);
    appraise(&narrowed, RUNS * run * effort, seed, model)
}

/// The moves that differ, `played` first, if there are two or more.
fn candidates(view: &View, played: Action) -> Option<Vec<Action>> {
    seat_on_turn(view)?;
    view.legal_actions.contains(&played).then_some(())?;
    let clues = Clues::of(view);
    let mut moves = vec![played];
    for &action in &view.legal_actions {
        if !moves
            .iter()
            .any(|&listed| clues.is_same_move(listed, action))
        {
            moves.push(action);
        }
    }
    (moves.len() > 1).then_some(moves)
}

pub(crate) fn value(outcome: &Outcome) -> f32 {
    outcome.chance + POINT * outcome.points
}

pub(crate) fn worth(appraisal: &Appraisal) -> f64 {
    let values = appraisal.outcomes.iter().map(value);
    values.map(f64::from).sum()
}

/// How far one move is ahead of another over the same deals.
pub(crate) struct Gap {
    pub mean: f32,
    pub error: f32,
}

impl Gap {
    pub fn between(ahead: &Appraisal, behind: &Appraisal, measure: fn(&Outcome) -> f32) -> Self {
        let (mut runs, run) = ([0.0; RUNS], ahead.outcomes.len() / RUNS);
        for (deal, (one, other)) in ahead.outcomes.iter().zip(&behind.outcomes).enumerate() {
            runs[deal / run] += (measure(one) - measure(other)) / run as f32;
        }
        let mean = runs.iter().sum::<f32>() / RUNS as f32;
        let squares: f32 = runs.iter().map(|run| (run - mean) * (run - mean)).sum();
        let error = (squares / (RUNS * (RUNS - 1)) as f32).sqrt();
        Self { mean, error }
    }

    fn is_clear(&self) -> bool {
        self.mean > CLEAR * self.error
    }
}
