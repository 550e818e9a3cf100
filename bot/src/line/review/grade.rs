//! One choice, judged on what its player could see.

use dominoes_engine::{Action, Seat, View};
use serde::{Deserialize, Serialize};

use super::outlook::rounded;
use crate::base::appraisal::{Gap, best_index};
use crate::base::rollout::Rollout;
use crate::line::compare::compare_moves;
use crate::line::master::{MASTER_EFFORT, Master};
use crate::line::reason::{Reason, explain};
use crate::line::win_chance::points_per_pip;

/// A clear gap is a mistake if it costs the worth of this many pips.
const MISTAKE_PIPS: f32 = 2.0;
/// A clear gap is also a mistake if it costs this much of the chance of winning the match.
const MISTAKE_CHANCE: f32 = 0.05;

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
    /// The expected points given up in this hand, against the other sides' mean. It is never negative.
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

/// Like [`grade`], but a `judge` grades the move in place of hard.
pub(super) fn grade_with(
    view: &View,
    played: Action,
    seed: u64,
    judge: Option<&Master>,
) -> Option<Grade> {
    let model = judge.and_then(|master| master.model(&view.rules));
    // With no model, only more deals set master's grade apart from hard's.
    let effort = match (judge, model) {
        (Some(_), None) => MASTER_EFFORT as usize,
        (Some(_), Some(_)) | (None, _) => 1,
    };
    // The move played comes first, so it counts as best when another is just as good.
    let appraisals = compare_moves(view, played, seed, effort, model)?;
    let chosen = appraisals.first()?;
    let best = &appraisals[best_index(&appraisals)?];

    let points = Gap::between(best, chosen, |rollout| rollout.points);
    let chance = Gap::between(best, chosen, Rollout::value);
    let costs_points =
        points.is_clear() && points.mean >= MISTAKE_PIPS * points_per_pip(&view.rules);
    let mistake = chance.is_clear() && (costs_points || chance.mean >= MISTAKE_CHANCE);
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
