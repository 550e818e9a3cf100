//! Hints that lead to one move and to no other.

use dominoes_engine::{Action, View};

use super::Reason;
use super::aim::Aim;
use super::choice::{After, Choice};
use crate::clues::Clues;

/// Something to look for in a move: what its fact credits the better move with, or spares it. Where
/// the fact compares amounts, that is the best amount that any move gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// What the answer has over `against`.
    pub reason: Reason,
    /// The nearest of the moves that the clue rules out.
    pub against: Action,
}

/// One clue that only `answer` meets, or else two: the second chooses among the moves that meet
/// the first. There are none unless [`explain`](super::explain) has a reason against every other move.
pub fn clues(view: &View, answer: Action) -> Vec<Clue> {
    find(view, answer).unwrap_or_default()
}

fn find(view: &View, answer: Action) -> Option<Vec<Clue>> {
    let (choice, table) = (Choice::new(view)?, Clues::of(view));
    let others = view
        .legal_actions
        .iter()
        .filter(|&&it| !table.is_same_move(it, answer));
    let others: Vec<After> = others.map(|&it| choice.after(it)).collect::<Option<_>>()?;
    let (answer, others) = (choice.after(answer)?, Vec::from_iter(&others));
    others
        .iter()
        .try_for_each(|other| choice.explain(&answer, other).map(drop))?;

    let settle = |moves: &[&After]| {
        let mut tried = Aim::ALL
            .into_iter()
            .filter_map(|aim| narrow(&choice, aim, &answer, moves));
        tried.find_map(|(clue, left)| left.is_empty().then_some(clue))
    };
    settle(&others).map(|clue| vec![clue]).or_else(|| {
        Aim::ALL.into_iter().find_map(|aim| {
            let (first, left) = narrow(&choice, aim, &answer, &others)?;
            Some(vec![first, settle(&left)?])
        })
    })
}

/// The clue of an aim, and the moves that meet it as well as the answer. `None` if any meets it better.
fn narrow<'a>(
    choice: &Choice,
    aim: Aim,
    answer: &After,
    moves: &[&'a After],
) -> Option<(Clue, Vec<&'a After>)> {
    let (merit, top) = (|after| choice.merit(aim, after), choice.merit(aim, answer));
    moves.iter().all(|&it| merit(it) <= top).then_some(())?;
    let told = moves
        .iter()
        .filter_map(|&it| Some((it, choice.reason(aim, answer, it)?)));
    let (nearest, reason) = told.max_by_key(|&(it, _)| merit(it))?;
    let clue = Clue {
        reason,
        against: nearest.action(),
    };
    Some((
        clue,
        moves
            .iter()
            .copied()
            .filter(|&it| merit(it) == top)
            .collect(),
    ))
}
