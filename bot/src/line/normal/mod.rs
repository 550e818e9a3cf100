//! The `normal` level, which makes the play with the highest score. The search also uses it to play
//! its rollouts and to read the other seats' plays.

mod block;
mod evaluator;
mod family;
pub mod terms;

use dominoes_engine::{Action, LINE_NUMBERS, TileSet, View};

pub use self::evaluator::Evaluator;
pub use self::family::Family;
pub use self::terms::{UNIT, Weights};
use super::observations::Observations;
use super::plays::{Play, Plays};
use super::view::seat_on_turn;

pub fn decide(view: &View) -> Option<Action> {
    let legal = &view.legal_actions;
    let Some((seat, hand)) = seat_on_turn(view) else {
        return legal.first().copied();
    };
    if legal.contains(&Action::HandOver) && hands_over(hand) {
        return Some(Action::HandOver);
    }
    let observed = Observations::of(view);
    let plays = Plays::new(&observed.public, hand).filter(|play| legal.contains(&play.action()));
    let weights = Family::of(&view.rules).weights();
    let best = Evaluator::new(&observed, seat, hand).best(plays, weights);
    best.map(Play::action).or(legal.first().copied())
}

/// Whether `normal` hands a free lead over to its partner. The lead is of least use to a hand that has
/// no long suit to open, and has either no double to be rid of or too many doubles to go out.
pub fn hands_over(hand: TileSet) -> bool {
    let longest = LINE_NUMBERS
        .map(|number| (hand & TileSet::suit(number)).len())
        .max();
    !matches!((hand & TileSet::DOUBLES).len(), 1 | 2)
        && longest.is_some_and(|longest| 2 * longest <= hand.len())
}
