//! The comparison of a seat's moves that both the review and the coach are built on.

use dominoes_engine::{Action, View};

use super::model::network::Model;
use super::plays::is_same_move;
use super::sampling::{SeatKnowledge, Weighting};
use crate::base::appraisal::{Appraisal, appraise};

/// Appraises each distinct move of the seat on turn, beginning with `first`. A `model` takes
/// `normal`'s place, as it does for master.
///
/// `None` if the view is not that seat's or contradicts itself, if `first` is not legal, or if the
/// seat has only one move.
pub fn compare_moves(
    view: &View,
    first: Action,
    seed: u64,
    effort: usize,
    model: Option<&Model>,
) -> Option<Vec<Appraisal<Action>>> {
    let mut moves = vec![first];
    for &action in &view.legal_actions {
        let is_listed = |&listed: &Action| is_same_move(view, listed, action);
        if !moves.iter().any(is_listed) {
            moves.push(action);
        }
    }
    if moves.len() < 2 || !view.legal_actions.contains(&first) {
        return None;
    }
    let knowledge = SeatKnowledge::new(view)?;
    let mut sampler = knowledge.sampler(Weighting::ByPlays, model, seed)?;
    appraise(&moves, effort, || sampler.next_rollouts())
}
