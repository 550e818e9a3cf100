//! A typical way that the hand goes after each of two moves, on a deal that the player could imagine.

use dominoes_engine::{Action, Seat, Side, View};
use serde::{Deserialize, Serialize};

use crate::hard::likely_positions;
use crate::normal::{Family, Weights};
use crate::position::Position;
use crate::review::grade::value;

/// Neighbouring deals are alike, so there are several for each one in a hundred.
const DEALS: usize = 400;

/// Two moves played out on one guess at the hidden tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Example {
    /// The hand after the better move.
    pub better: Playout,
    /// The hand after the worse, with the same tiles in the same places.
    pub worse: Playout,
    /// On how many of 100 likely deals the better move did better. This one is in the middle of those.
    pub ahead: usize,
    /// On how many it did worse.
    pub behind: usize,
}

/// The rest of a hand, as normal bots play it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Playout {
    /// Each move and who makes it, from the one that is compared.
    pub moves: Vec<(Seat, Action)>,
    /// Who wins the hand, if anybody does.
    pub winner: Option<Seat>,
    /// The side that wins the match with this hand, if any does.
    pub match_winner: Option<Side>,
    /// What each side scores from here on.
    pub gains: Vec<u32>,
}

/// For two moves that no fact tells apart. The hidden tiles are guessed from what the seat on turn
/// has seen, so the real ones change nothing. `None` if the view is not that seat's, a move is not
/// legal, or `better` never did better.
pub fn example(view: &View, worse: Action, better: Action, seed: u64) -> Option<Example> {
    let is_legal = |action| view.legal_actions.contains(action);
    (is_legal(&worse) && is_legal(&better)).then_some(())?;
    let (weights, deals) = (
        Family::of(&view.rules).weights(),
        likely_positions(view, DEALS, seed)?,
    );
    let gap = |deal: &Position| {
        value(&deal.roll_out(better, weights)) - value(&deal.roll_out(worse, weights))
    };
    let mut gaps: Vec<(f32, &Position)> = deals.iter().map(|deal| (gap(deal), deal)).collect();
    let behind = gaps.iter().filter(|(gap, _)| *gap < 0.0).count();
    gaps.retain(|(gap, _)| *gap > 0.0);
    gaps.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (_, typical) = gaps.get(gaps.len() / 2)?;
    Some(Example {
        better: play_out(typical, better, weights),
        worse: play_out(typical, worse, weights),
        ahead: (100 * gaps.len()).div_ceil(DEALS),
        behind: 100 * behind / DEALS,
    })
}

fn play_out(start: &Position, first: Action, weights: &Weights) -> Playout {
    let (mut position, mut moves, mut next) = (*start, Vec::new(), Some(first));
    while let Some(action) = next {
        moves.push((position.round.turn(), action));
        next = position.play(action).and_then(|_| position.choice(weights));
    }
    let (before, end) = (start.round.gains(), position.round);
    Playout {
        moves,
        winner: end.ending().and_then(|ending| ending.winner),
        match_winner: end.standing().winner(),
        gains: end
            .gains()
            .iter()
            .zip(before)
            .map(|(all, so_far)| all - so_far)
            .collect(),
    }
}
