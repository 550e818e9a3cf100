//! The people at the table, and the signs of the trains that they own.

use dioxus::prelude::*;
use dominoes_engine::Seat;
use dominoes_engine::trains::{Action, Place};

use super::render::Render;
use crate::base::table::markup::screen_reader_text;
use crate::base::table::seats::{self, SeatSummary, small_tiles};
use crate::trains::art::marker;

pub(super) fn seat_summary(
    render: &Render,
    seat: Seat,
    placement: &'static str,
) -> SeatSummary<'static> {
    let scene = render.scene;
    let last = scene.last().map(|entry| (entry.player_id, entry.action));
    SeatSummary {
        seat,
        placement,
        tile_count: scene.tile_count(seat),
        face_up: Vec::new(),
        is_open: false,
        is_on_turn: scene.turn() == Some(seat),
        has_just_passed: last == Some((seat, Action::Pass)),
        is_out: false,
        lacks: &[],
    }
}

/// A seat, with a mark on its count when it is down to its last tile.
pub(super) fn seat(render: &Render, seat: Seat) -> Element {
    rsx! {
        div { class: "dm-owner", "data-last-tile": render.scene.tile_count(seat) == 1,
            {seats::seat(render.table, &seat_summary(render, seat, seat.id()))}
        }
    }
}

/// A train's owner, or the Mexican train's sign.
pub(super) fn owner(render: &Render, train: Place) -> Element {
    match train {
        Place::Train(owner) => seat(render, owner),
        Place::Mexican | Place::Tile(_) => rsx! {
            div { class: "dm-owner",
                div { class: "dm-seat",
                    div { class: "dm-head-of",
                        span { class: "dm-avatar", {marker()} }
                    }
                    div { class: "dm-about",
                        div { class: "dm-name", {render.narrator().place_name(train)} }
                    }
                }
            }
        },
    }
}

/// A train's marker, if it is up.
pub(super) fn raised_marker(render: &Render, train: Place) -> Element {
    rsx! {
        if render.scene.is_marked(train) {
            span { class: "dm-raised",
                {marker()}
                {screen_reader_text(render.table.language.text("trains-marked"))}
            }
        }
    }
}

/// The attributes by which a train's element takes its colour and shows its state.
pub(super) fn train_attributes(render: &Render, train: Place) -> Vec<Attribute> {
    let Render { table, scene, .. } = *render;
    let owner = table.roster.players.iter().map(|player| player.seat);
    let owner = owner.into_iter().find(|&seat| Place::Train(seat) == train);
    let is_own = owner == Some(table.near_seat);
    let double = scene.open_double(train).map(|double| {
        let binds = scene.binding_double() == Some(double);
        if binds { "binding" } else { "waiting" }
    });
    let data = |name, value: Option<String>| Attribute::new(name, value, None, false);
    let is_public = owner.is_none() || scene.is_marked(train);
    let access = [("own", is_own), ("public", is_public), ("closed", true)];
    let access = access.into_iter().find(|&(_, holds)| holds);
    vec![
        data("data-train", Some(train.to_string())),
        data("data-side", owner.map(|seat| seat.index().to_string())),
        data(
            "data-colour",
            owner.and_then(|seat| table.colour(seat)).map(String::from),
        ),
        data("data-access", access.map(|(name, _)| name.into())),
        data("data-double", double.map(String::from)),
    ]
}

/// Whether the screen's other hands lie face up, as in a review.
pub(super) fn has_open_hands(render: &Render) -> bool {
    let Render { table, props, .. } = *render;
    !props.hotseat && table.viewers.iter().any(|&seat| seat != table.near_seat)
}

/// The tiles of one of those hands.
pub(super) fn open_hand(render: &Render, seat: Seat) -> Element {
    let is_shown = has_open_hands(render) && seat != render.table.near_seat;
    let tiles = render.scene.own_tiles(seat).filter(|_| is_shown);
    small_tiles(render.table, &tiles.unwrap_or_default())
}
