//! Mexican Train as a row for each train, with the near seat's and the Mexican nearest the rack.

use dioxus::prelude::*;
use dominoes_engine::trains::{Laid, Place};

use super::ends::{end_button, needs_sign};
use super::laid_tiles::{is_waiting, train_in_words};
use super::render::Render;
use super::seats::{open_hand, owner, raised_marker, train_attributes};
use crate::base::art::TileFace;
use crate::base::table::markup::{css_variable, px};
use crate::trains::layout::Rows;

pub(super) fn rows(render: &Render, layout: Rows) -> Element {
    let mut far = render.trains();
    let own = far.remove(0);
    let near = [far.remove(far.len() - 1), own];
    let group = |trains: &[Place], columns: usize| {
        rsx! {
            div {
                class: "dm-row-group",
                "data-narrow": layout.is_narrow(columns),
                "data-stacked": layout.is_stacked,
                grid_template_columns: "repeat({columns}, minmax(0, 1fr))",
                {trains.iter().map(|&train| row(render, train))}
                if !trains.len().is_multiple_of(columns) && layout.station.is_none() {
                    {station(render, layout.height)}
                }
            }
        }
    };
    let sizes = vec![
        css_variable("--dm-tile", px(layout.tile)),
        css_variable("--dm-row", px(layout.height)),
    ];
    rsx! {
        div { class: "dm-rows", "data-talk": if layout.has_room_for_talk() { "seat" } else { "strip" }, ..sizes,
            div { class: "dm-row-list",
                if let Some(height) = layout.station {
                    {station(render, height)}
                }
                {group(&far, layout.columns)}
                {group(&near, layout.near_columns)}
            }
        }
    }
}

fn station(render: &Render, height: f32) -> Element {
    let tile = render.scene.tableau.engine;
    let width = (height * 0.7).clamp(48.0, 120.0);
    rsx! {
        div { class: "dm-platform", height: px(height - 2.0),
            span { class: "dm-car", role: "img", aria_label: "{tile}", width: px(width), TileFace { tile } }
            span { {render.table.language.text("trains-engine")} }
        }
    }
}

fn row(render: &Render, train: Place) -> Element {
    let tiles = Vec::from_iter(render.scene.tableau.tiles_on(train));
    let name = render.narrator().place_name(train);
    rsx! {
        div { key: "{train}", class: "dm-train", ..train_attributes(render, train),
            div { class: "dm-row", "data-empty": tiles.is_empty(),
                {owner(render, train)}
                {raised_marker(render, train)}
                {needs_sign(render, train)}
                // A new tile makes a new element, which is scrolled to the open end.
                for length in [tiles.len()] {
                    div {
                        key: "{length}",
                        class: "dm-track",
                        role: "img",
                        tabindex: "0",
                        aria_label: train_in_words(render, name.clone(), &tiles),
                        div { class: "dm-cars", {tiles.iter().map(|&laid| car(render, laid))} }
                    }
                }
                {end_button(render, train)}
            }
            if let Place::Train(seat) = train {
                {open_hand(render, seat)}
            }
        }
    }
}

/// A tile in a row, with its outer half on the right. A double stands crosswise.
fn car(render: &Render, Laid { tile, outer, .. }: Laid) -> Element {
    let Render { table, scene, .. } = *render;
    rsx! {
        span {
            class: "dm-car",
            "data-tile": "{tile}",
            "data-upright": tile.is_double(),
            "data-last": scene.last_laid().is_some_and(|(last, _)| last.tile == tile),
            "data-waits": is_waiting(render, tile),
            TileFace {
                tile,
                upright: tile.is_double(),
                flipped: outer == tile.high(),
                highlighted: table.highlighted.contains(&tile),
            }
        }
    }
}
