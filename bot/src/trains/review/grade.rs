//! One choice, judged on what its player could see.

use dominoes_engine::trains::{Action, TrainGames, View};

use super::reason::explain;
use crate::base::appraisal::appraise;
use crate::base::review::grade::{self as shared, Choice};
use crate::trains::plays::is_same_move;
use crate::trains::sampling::Sampler;
use crate::trains::search::Search;
use crate::trains::seat_view::SeatView;

/// A train game's hand has more luck in it than a line game's, so a grade takes twice the deals.
const EFFORT: usize = 2;

/// The verdict on one choice: see [`family::Grade`](shared::Grade).
pub type Grade = shared::Grade<TrainGames>;

/// Grades `played` as the move of the seat on turn, with hard's search. It reads that seat's tiles
/// and the table, so no hidden tile can change the grade.
///
/// `None` if the view is not that seat's, the move is not legal, or there was no choice: in Chicken
/// Foot, the same tile on two ends that show one number is one move.
pub fn grade(view: &View, played: Action, seed: u64) -> Option<Grade> {
    if view.legal_actions.len() < 2 || !view.legal_actions.contains(&played) {
        return None;
    }
    let own = SeatView::new(view)?;
    let search = Search::new(&own);
    let mut moves = Vec::from_iter(search.moves().into_iter().map(|(action, _)| action));
    let is_played = |&action: &Action| is_same_move(&own.public, action, played);
    let place = moves.iter().position(is_played)?;
    moves[..=place].rotate_right(1);
    if moves.len() < 2 {
        return None;
    }
    let mut sampler = Sampler::new(&own, seed)?;
    let mut appraisals = appraise(&moves, EFFORT, || Some(search.rollouts(&mut sampler)))?;
    // The move was rolled out on the first of any alike ends, which may not be the one that was used.
    appraisals[0].action = played;
    let choice = Choice {
        hand: view.hand_number as usize,
        move_index: view.hand_log().len(),
        seat: own.seat,
    };
    let mut grade = Grade::of(choice, &appraisals, 1.0)?;
    grade.reason = explain(view, played, grade.best).filter(|_| grade.mistake);
    Some(grade)
}
