//! The seats round the felt.

use dioxus::prelude::*;
use dominoes_engine::{Action, Direction, Seat};

use super::render::Render;
use crate::base::table::seats::{self, SeatSummary};

/// The edge of the table that a seat is drawn at.
pub(super) fn edge(render: &Render, seat: Seat) -> &'static str {
    let count = render.scene.view.players.len();
    let after = (seat.index() + count - render.table.near_seat.index()) % count;
    let clockwise = render.scene.view.rules.direction() == Direction::Clockwise;
    match after {
        0 => "bottom",
        _ if after * 2 == count => "top",
        _ if (after == 1) == clockwise => "left",
        _ => "right",
    }
}

/// Everyone but the near seat, in playing order.
pub(super) fn other_seats(render: &Render) -> Element {
    let table = render.table;
    let others = table.roster.seats_from(table.near_seat).into_iter().skip(1);
    rsx! {
        {others.map(|seat| seats::seat(table, &seat_summary(render, seat)))}
    }
}

pub(super) fn seat_summary<'a>(render: &Render<'a>, seat: Seat) -> SeatSummary<'a> {
    let Render {
        table,
        scene,
        props,
    } = *render;
    let held = &scene.held[seat.index()];
    // A review turns up every hand that its view holds, and a showdown those that it makes public.
    let own = held.tiles.filter(|_| !props.hotseat);
    let shown = scene
        .result
        .and_then(|result| result.showdown.get(seat.index())?.tiles);
    let face_up = shown.or(own).filter(|_| seat != table.near_seat);
    // A review is not play, so it needs no hints to say what a seat has shown.
    let shows_lacks = props.show_lacks && (table.hints || !table.is_live) && scene.result.is_none();
    SeatSummary {
        seat,
        placement: edge(render, seat),
        tile_count: held.count,
        face_up: face_up.unwrap_or_default().iter().collect(),
        is_open: own.is_some() && !table.is_live,
        is_on_turn: scene.turn == Some(seat),
        has_just_passed: scene
            .last()
            .is_some_and(|entry| entry.player_id == seat && entry.action == Action::Pass),
        is_out: scene.sits_out(seat),
        lacks: if shows_lacks { &held.lacks } else { &[] },
    }
}
