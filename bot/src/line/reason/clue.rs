//! Clues that lead a learner to one move and to no other.

use dominoes_engine::{Action, View};

use super::aim::Aim;
use super::fact::Reason;
use super::situation::{AfterMove, Situation};
use crate::line::plays::is_same_move;

/// Something to look for in a move: the good thing that the reason says of the better move, or the
/// absence of the bad thing that it says of the worse. Where the reason compares amounts, the clue
/// asks for the best amount that any move gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// What makes the answer better than `against`.
    pub reason: Reason,
    /// Of the moves that the clue rules out, the one that comes nearest to meeting it.
    pub against: Action,
}

/// One clue that only `answer` meets, or else two, of which the second chooses among the moves that
/// meet the first. There are none unless [`explain`](super::explain) has a reason against every other move.
pub fn clues(view: &View, answer: Action) -> Vec<Clue> {
    find(view, answer).unwrap_or_default()
}

fn find(view: &View, answer: Action) -> Option<Vec<Clue>> {
    let situation = Situation::new(view)?;
    let legal = view.legal_actions.iter();
    let others = legal.filter(|&&other| !is_same_move(view, other, answer));
    let others = others.map(|&other| situation.after(other));
    let others: Vec<AfterMove> = others.collect::<Option<_>>()?;
    let others = Vec::from_iter(&others);
    let answer = situation.after(answer)?;
    let has_reason = |other: &&AfterMove| situation.explain(&answer, other).is_some();
    if !others.iter().all(has_reason) {
        return None;
    }
    let rule_out_all = |moves: &[&AfterMove]| {
        let aims = Aim::ALL.into_iter();
        let mut tried = aims.filter_map(|aim| narrow(&situation, aim, &answer, moves));
        tried.find_map(|(clue, left)| left.is_empty().then_some(clue))
    };
    rule_out_all(&others).map(|clue| vec![clue]).or_else(|| {
        Aim::ALL.into_iter().find_map(|aim| {
            let (first, left) = narrow(&situation, aim, &answer, &others)?;
            Some(vec![first, rule_out_all(&left)?])
        })
    })
}

/// The clue for an aim, and the moves that meet the aim as well as the answer does. `None` if a move
/// meets it better, or if it gives no reason against any move.
fn narrow<'a>(
    situation: &Situation,
    aim: Aim,
    answer: &AfterMove,
    moves: &[&'a AfterMove],
) -> Option<(Clue, Vec<&'a AfterMove>)> {
    let merit = |after| situation.merit(aim, after);
    let top = situation.merit(aim, answer);
    let moves = moves.iter().copied();
    if moves.clone().any(|other| merit(other) > top) {
        return None;
    }
    let with_reason = |other| Some((other, situation.reason(aim, answer, other)?));
    let ruled_out = moves.clone().filter_map(with_reason);
    let (nearest, reason) = ruled_out.max_by_key(|&(other, _)| merit(other))?;
    let clue = Clue {
        reason,
        against: nearest.play.action(),
    };
    Some((clue, moves.filter(|&other| merit(other) == top).collect()))
}
