//! The felt, which takes the form that the game and its own size allow.

use dioxus::prelude::*;

use super::render::Render;
use super::{cards, rows, seats, star, tree};
use crate::base::table::caption;
use crate::base::table::felt::{felt, use_felt_size};
use crate::trains::layout::{Rows, Star};

pub(super) fn use_felt(render: &Render, shows_moves: bool) -> Element {
    let Render { table, scene, .. } = *render;
    let size = use_felt_size(table, scene.tableau.tiles.is_empty());
    let seat_count = table.roster.players.len();
    let has_open_hands = seats::has_open_hands(render);
    let (form, drawing) = if !scene.has_trains() {
        match tree::tree(render, size.now, size.steady, shows_moves) {
            Some(tree) => ("tree", tree),
            None => ("cards", cards::cards(render, size.now)),
        }
    } else if has_open_hands {
        (
            "rows",
            rows::rows(render, Rows::above_open_hands(size.now, seat_count)),
        )
    } else if let Some(layout) = Star::new(size.now, seat_count + 1) {
        ("star", star::star(render, &layout, shows_moves))
    } else {
        ("rows", rows::rows(render, Rows::new(size.now, seat_count)))
    };
    let others = table.roster.seats_from(table.near_seat).into_iter().skip(1);
    let cloth = rsx! {
        div {
            class: "dm-cloth",
            "data-form": form,
            "data-bound": scene.binding_double().is_some(),
            "data-open-hands": has_open_hands,
            if !scene.has_trains() {
                div { class: "dm-others", tabindex: has_open_hands.then_some("0"),
                    for seat in others {
                        div { key: "{seat}", class: "dm-other",
                            {seats::seat(render, seat)}
                            {seats::open_hand(render, seat)}
                        }
                    }
                }
            }
            div { class: "dm-view-gauge" }
            div { class: "dm-view", onresize: size.on_resize,
                for hand in [scene.at.hand] {
                    div { key: "{hand}", class: "dm-drawing", {drawing.clone()} }
                }
            }
            {caption::felt_notice(table)}
        }
    };
    let last = scene.last().and_then(|entry| entry.action.tile());
    let is_slam = last.is_some_and(|tile| tile.is_double() || scene.result.is_some());
    felt(table, "trains-felt", is_slam, cloth, None)
}
