//! One choice, judged on what its player could see.

use dominoes_engine::{Action, LineGames, View};

use crate::base::review::grade::{self as shared, Choice};
use crate::line::compare::compare_moves;
use crate::line::master::{MASTER_EFFORT, Master};
use crate::line::reason::explain;
use crate::line::win_chance::points_per_pip;

/// The verdict on one choice: see [`family::Grade`](shared::Grade).
pub type Grade = shared::Grade<LineGames>;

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
    let appraisals = compare_moves(view, played, seed, effort, model)?;
    let choice = Choice {
        hand: view.hand_number as usize,
        move_index: view.hand_log().len(),
        seat: view.active_player_id?,
    };
    let mut grade = Grade::of(choice, &appraisals, points_per_pip(&view.rules))?;
    grade.reason = explain(view, played, grade.best).filter(|_| grade.mistake);
    Some(grade)
}
