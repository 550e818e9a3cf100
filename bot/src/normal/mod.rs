//! `normal`: the play with the highest score. `hard` rolls out with it and reads others by it.

mod block;
mod evaluator;
mod family;
mod hand_over;
pub mod terms;

use dominoes_engine::{Action, View};

pub use self::evaluator::Evaluator;
pub use self::family::Family;
pub use self::hand_over::hands_over;
pub use self::terms::{UNIT, Weights};
use crate::clues::{Clues, action, seat_on_turn};

pub fn decide(view: &View) -> Option<Action> {
    let legal = &view.legal_actions;
    if legal.contains(&Action::HandOver)
        && seat_on_turn(view).is_some_and(|(_, hand)| hands_over(hand))
    {
        return Some(Action::HandOver);
    }
    let evaluated = || {
        let (seat, hand) = seat_on_turn(view)?;
        let clues = Clues::of(view);
        let plays = clues.plays(hand);
        let plays = plays.filter(|&play| legal.contains(&action(play)));
        Evaluator::new(&clues, seat, hand).best(plays, Family::of(&view.rules).weights())
    };
    evaluated().map(action).or(legal.first().copied())
}
