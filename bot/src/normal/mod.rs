//! `normal`: the play with the highest price. `hard` rolls out with it and reads others by it.

mod block;
mod family;
mod fives;
mod sight;
pub(crate) mod terms;

use dominoes_engine::{Action, View};

pub(crate) use self::family::Family;
pub(crate) use self::sight::Sight;
pub(crate) use self::terms::{UNIT, Weights};
use crate::table::{Table, action, seat_on_turn};

pub(crate) fn decide(view: &View) -> Option<Action> {
    let legal = &view.legal_actions;
    let priced = || {
        let (seat, hand) = seat_on_turn(view)?;
        let table = Table::of(view);
        let plays = table.plays(hand);
        let plays = plays.filter(|&play| legal.contains(&action(play)));
        Sight::new(&table, seat, hand).best(plays, Family::of(&view.rules).weights())
    };
    priced().map(action).or(legal.first().copied())
}
