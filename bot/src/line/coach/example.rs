//! A typical way that the hand goes after each of two moves, on a deal that fits the player's view.

use dominoes_engine::{Action, Seat, Side, View};
use serde::{Deserialize, Serialize};

use crate::line::normal::{Family, Weights};
use crate::line::position::Position;
use crate::line::sampling::{SeatKnowledge, Weighting};

/// Consecutive samples are alike, so it takes several of them to support each point of a percentage.
const SAMPLES: usize = 400;

/// Two moves played out on one guess at the hidden tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Example {
    /// The hand after the better move.
    pub better: Playout,
    /// The hand after the worse move, with the same tiles in the same places.
    pub worse: Playout,
    /// On how many of 100 likely deals the better move did better. This deal is the median of those.
    pub ahead: usize,
    /// On how many of the 100 the better move did worse.
    pub behind: usize,
}

/// The rest of a hand, as normal bots play it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Playout {
    /// Each move and who makes it, beginning with the move that is being compared.
    pub moves: Vec<(Seat, Action)>,
    /// Who wins the hand, if anybody does.
    pub winner: Option<Seat>,
    /// The side that wins the match with this hand, if any does.
    pub match_winner: Option<Side>,
    /// What each side scores from here on.
    pub gains: Vec<u32>,
}

/// Shows why one move is better where no fact tells the two apart. The hidden tiles are guessed from
/// what the seat on turn has seen, so the real ones change nothing.
///
/// `None` if the view is not that seat's, if a move is not legal, or if `better` never did better.
pub fn example(view: &View, worse: Action, better: Action, seed: u64) -> Option<Example> {
    if !view.legal_actions.contains(&worse) || !view.legal_actions.contains(&better) {
        return None;
    }
    let weights = Family::of(&view.rules).weights();
    let knowledge = SeatKnowledge::new(view)?;
    let mut sampler = knowledge.sampler(Weighting::ByPlays, None, seed)?;
    let mut ahead: Vec<(f32, Box<Position>)> = Vec::new();
    let mut behind = 0;
    for _ in 0..SAMPLES {
        let position = sampler.next_position()?;
        let value = |action| position.roll_out(action, weights).value();
        let gap = value(better) - value(worse);
        behind += usize::from(gap < 0.0);
        if gap > 0.0 {
            ahead.push((gap, Box::new(position)));
        }
    }
    ahead.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    let (_, typical) = ahead.get(ahead.len() / 2)?;
    Some(Example {
        better: play_out(typical, better, weights),
        worse: play_out(typical, worse, weights),
        ahead: (100 * ahead.len()).div_ceil(SAMPLES),
        behind: 100 * behind / SAMPLES,
    })
}

fn play_out(start: &Position, first: Action, weights: &Weights) -> Playout {
    let mut position = *start;
    let mut moves = Vec::new();
    let mut next = Some(first);
    while let Some(action) = next {
        moves.push((position.round.turn(), action));
        let scored = position.play(action);
        next = scored.and_then(|_| position.normal_action(weights));
    }
    Playout {
        moves,
        winner: position.round.ending().and_then(|ending| ending.winner),
        match_winner: position.round.standing().winner(),
        gains: position.gains_since(start).collect(),
    }
}
