//! Hands played to their end by normal bots that sometimes move at random.

use dominoes_engine::{Action, Deal, Points, Round};

use crate::base::rng::Rng;
use crate::line::normal::Family;
use crate::line::position::Position;

/// How often a bot moves at random. Without that, one deal would always go one way, and the chances
/// would be surer than real play bears out.
const EPSILON: f32 = 0.2;

/// Gives the round as it ends, and calls `on_score` with what each action scores.
pub(super) fn play_to_end(
    mut position: Position,
    rng: &mut Rng,
    mut on_score: impl FnMut(Points),
) -> Round {
    let weights = Family::of(position.round.rules()).weights();
    loop {
        let action = if rng.fraction() < EPSILON {
            rng.pick(position.round.legal_actions())
        } else {
            position.normal_action(weights)
        };
        match action.and_then(|action| position.play(action)) {
            Some(points) => on_score(points),
            None => return position.round,
        }
    }
}

/// The position after `moves`, with the tiles that are still to be drawn in another order. `None` if
/// the rules refuse a move.
pub(super) fn reshuffled(start: &Round, moves: &[Action], rng: &mut Rng) -> Option<Position> {
    let dealt = start.deal();
    let draws = moves.iter().filter(|&&action| action == Action::Draw);
    let mut stock = dealt.stock().to_vec();
    rng.shuffle(stock.get_mut(draws.count()..)?);
    let deal = Deal::new(dealt.hands(), &stock).ok()?;
    let deal = deal
        .with_leader(dealt.leader())
        .with_low_left(dealt.low_left());
    let round = Round::new(*start.rules(), &deal, *start.standing()).ok()?;
    let mut position = Position::new(round);
    for &action in moves {
        position.play(action)?;
    }
    Some(position)
}
