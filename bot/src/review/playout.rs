//! Hands played to their end by bots that see only their own tiles.

use dominoes_engine::{Action, Deal, Points, Round};

use crate::dice::Dice;
use crate::normal::Family;
use crate::position::Position;

/// How often a bot lays any tile that fits. Without that, one deal would always go one way, and
/// the chances would be surer than real play bears out.
const EPSILON: f32 = 0.2;

/// Gives the round as it ends, and calls `scored` with what each action scores.
pub(super) fn play_out(
    mut position: Position,
    dice: &mut Dice,
    mut scored: impl FnMut(Points),
) -> Round {
    let weights = Family::of(position.round.rules()).weights();
    loop {
        let action = if dice.fraction() < EPSILON {
            dice.pick(position.round.legal_actions())
        } else {
            position.choice(weights)
        };
        match action.and_then(|action| position.play(action)) {
            Some(points) => scored(points),
            None => return position.round,
        }
    }
}

/// The position after `moves`, with the tiles that are still to be drawn in another order.
pub(super) fn reshuffled(start: &Round, moves: &[Action], dice: &mut Dice) -> Option<Position> {
    let dealt = start.deal();
    let drawn = moves.iter().filter(|&&action| action == Action::Draw);
    let mut stock = dealt.stock().to_vec();
    dice.shuffle(stock.get_mut(drawn.count()..)?);
    let deal = Deal::new(dealt.hands(), &stock).ok()?;
    let deal = deal
        .with_leader(dealt.leader())
        .with_low_left(dealt.low_left());
    let round = Round::new(*start.rules(), &deal, *start.standing()).ok()?;
    let mut position = Position::new(round);
    moves
        .iter()
        .try_for_each(|&action| position.play(action).map(drop))?;
    Some(position)
}
