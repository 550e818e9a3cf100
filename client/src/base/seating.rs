//! Which seat is at the near edge of the table, and whether its tiles may be seen.

use dioxus::prelude::*;
use dominoes_engine::Seat;

/// A seat's turn: its draws, and the move that ends them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Turn {
    pub seat: Seat,
    /// The version at which the turn began.
    pub began_at: u32,
}

pub(crate) struct Seating {
    pub near_seat: Seat,
    pub shows_rack: bool,
    /// Whether the near seat may move.
    pub is_on_turn: bool,
    /// The turn for which somebody must take a shared screen before play goes on.
    pub covered_turn: Option<Turn>,
    /// The turn for which a shared screen was last taken.
    pub taken_turn: Signal<Option<Turn>>,
}

/// `turn` is the turn in the newest view, if it is this screen's to play, and `is_caught_up` says
/// that the table shows that view. `viewpoint` is the near seat while no turn decides it.
pub(crate) fn use_seating(
    turn: Option<Turn>,
    is_caught_up: bool,
    is_shared_screen: bool,
    viewpoint: Seat,
) -> Seating {
    let taken_turn = use_signal(|| None::<Turn>);
    let due = turn.filter(|_| is_caught_up);
    // A shared screen may change hands the moment that a move is made, so the rack closes then.
    let is_taken = taken_turn().is_some() && taken_turn() == turn;
    let covered_turn = due.filter(|_| is_shared_screen && !is_taken);
    let near = due.or(taken_turn().filter(|_| is_shared_screen));
    Seating {
        near_seat: near.map_or(viewpoint, |turn| turn.seat),
        shows_rack: !is_shared_screen || is_taken,
        is_on_turn: due.is_some() && covered_turn.is_none(),
        covered_turn,
        taken_turn,
    }
}
