//! Who is at the near edge of the table, and whether their tiles may be seen.

use dioxus::prelude::*;
use dominoes_engine::{Action, Seat, View};

use crate::line::narration::Playhead;
use crate::{BoardProps, Playback};

/// A seat's turn: its draws and the move that ends them, known by the version that it began at.
pub(super) type Turn = (Seat, u32);

pub(super) struct Seating {
    pub bottom: Seat,
    pub rack_open: bool,
    pub on_turn: bool,
    /// The turn for which somebody must take a shared screen before play goes on.
    pub cover: Option<Turn>,
    /// The turn for which it was last taken.
    pub holder: Signal<Option<Turn>>,
}

pub(super) fn use_seating(props: &BoardProps, view: &View, at: Playhead) -> Seating {
    let holder = use_signal(|| None::<Turn>);
    let live = props.playback == Playback::Live;
    let is_own = |seat: &Seat| live && view.viewer_ids.contains(seat);
    let due = view
        .active_player_id
        .filter(|seat| is_own(seat) && at == Playhead::now(view));
    let usual = view.viewer_ids.first().copied().unwrap_or(Seat::ALL[0]);
    let chosen = props
        .viewpoint
        .filter(|seat| seat.index() < view.players.len());
    let sharing = props.hotseat && live;
    // A shared screen may change hands the moment that a move is made, so the rack closes then.
    let moves = view.log.iter().filter(|it| it.action != Action::Draw);
    let began = moves.map(|it| it.seq).next_back().unwrap_or(0);
    let turn = view.active_player_id.filter(is_own).map(|it| (it, began));
    let holds = holder().is_some() && holder() == turn;
    let cover = turn.filter(|_| sharing && due.is_some() && !holds);
    let last_holder = holder().map(|(seat, _)| seat).filter(|_| sharing);
    Seating {
        bottom: due.or(last_holder).or(chosen).unwrap_or(usual),
        rack_open: !sharing || holds,
        on_turn: due.is_some() && cover.is_none(),
        cover,
        holder,
    }
}
