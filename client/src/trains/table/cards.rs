//! Chicken Foot as a card for each arm, with the tile at each of the arm's open ends.

use dioxus::prelude::*;
use dominoes_engine::trains::{Laid, OpenDouble, Place};

use super::ends::{end_button, needs_sign};
use super::laid_tiles::train_in_words;
use super::render::Render;
use crate::base::art::TileFace;
use crate::base::table::markup::{css_variable, px};
use crate::trains::layout::{CardFit, Cards, arms_of, tips_of};

pub(super) fn cards(render: &Render, size: (f32, f32)) -> Element {
    let Render { scene, .. } = *render;
    let foot = scene.tableau.open_doubles.first().copied();
    let arms = arms_of(&scene.tableau);
    let tips = |arm: &[Laid]| tips_of(&scene.tableau, arm);
    let cells = Vec::from_iter(arms.iter().map(|arm| tips(arm).len().max(1)));
    let Cards { tile, fit } = Cards::new(size, &cells);
    rsx! {
        div { class: "dm-cards", tabindex: "0", "data-fit": fit.id(), ..vec![css_variable("--dm-tile", px(tile))],
            if let Some(double) = foot {
                {foot_card(render, double)}
            }
            for (number , arm) in (1..).zip(&arms) {
                {arm_card(render, number, arm, &tips(arm), fit)}
            }
        }
    }
}

/// An arm with no other end shows the double at which it stops, though that has a card of its own.
fn arm_card(render: &Render, number: u8, arm: &[Laid], tips: &[Laid], fit: CardFit) -> Element {
    let language = render.table.language;
    let name = language.format("trains-arm", &[("number", number.into())]);
    let double = arm.last().filter(|_| tips.is_empty());
    rsx! {
        div { class: "dm-card", role: "group", aria_label: train_in_words(render, name.clone(), arm),
            if fit == CardFit::Labelled {
                span { class: "dm-card-label", "aria-hidden": "true",
                    strong { "{name}" }
                    {language.format("tile-count", &[("count", arm.len().into())])}
                }
            }
            for & laid in tips {
                div { key: "{laid.tile}", class: "dm-cell",
                    {standing_tile(render, laid)}
                    {end_button(render, Place::Tile(laid.tile))}
                }
            }
            if let Some(&laid) = double {
                div { class: "dm-cell", {standing_tile(render, laid)} }
            }
        }
    }
}

/// A tile that stands with its outer half up.
fn standing_tile(render: &Render, Laid { tile, outer, .. }: Laid) -> Element {
    let Render { table, scene, .. } = *render;
    rsx! {
        span {
            class: "dm-car",
            "data-tile": "{tile}",
            "data-upright": true,
            "data-last": scene.last_laid().is_some_and(|(last, _)| last.tile == tile),
            TileFace {
                tile,
                upright: true,
                flipped: outer != tile.high(),
                highlighted: table.highlighted.contains(&tile),
            }
        }
    }
}

/// The double that waits, with a filled slot for each tile that it has and an empty one for each
/// that it needs.
fn foot_card(
    render: &Render,
    OpenDouble {
        on, tile, needs, ..
    }: OpenDouble,
) -> Element {
    let toes = render.scene.tableau.tiles_on(on);
    rsx! {
        div { class: "dm-foot-card",
            span { class: "dm-car", "data-tile": "{tile}", "data-upright": true, "data-waits": true,
                TileFace { tile, upright: true }
            }
            span { class: "dm-toes", "aria-hidden": "true",
                for _ in toes {
                    span { class: "dm-back" }
                }
                for _ in 0..needs {
                    span { class: "dm-toe" }
                }
            }
            {needs_sign(render, on)}
            {end_button(render, on)}
        }
    }
}
