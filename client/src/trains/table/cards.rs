//! Chicken Foot as a card for each arm, with the tile at each of the arm's open ends.

use dioxus::prelude::*;
use dominoes_engine::trains::{Laid, OpenDouble, Place};

use super::ends::{end_button, needs_sign};
use super::laid_tiles::train_in_words;
use super::render::Render;
use crate::base::art::TileFace;
use crate::base::table::markup::{css_variable, px};
use crate::trains::layout::{Cards, arms_of, tips_of};

/// An arm, and how its card is drawn.
struct Card<'a> {
    number: usize,
    arm: &'a [Laid],
    tips: Vec<Laid>,
    /// How many of its ends lie side by side, if the cards lie round the engine.
    columns: Option<usize>,
    /// Whether it lies before the engine, so that its ends point down the screen.
    is_near: bool,
}

pub(super) fn cards(render: &Render, size: (f32, f32)) -> Element {
    let tableau = &render.scene.tableau;
    let arms = arms_of(tableau);
    let tips = Vec::from_iter(arms.iter().map(|arm| tips_of(tableau, arm)));
    let cells = Vec::from_iter(tips.iter().map(|tips| tips.len().max(1)));
    let far_count = usize::from(render.scene.view.rules.arms() / 2).min(arms.len());
    let Cards { tile, columns } = Cards::new(size, cells.split_at(far_count).into());
    let card = |(index, tips): (usize, Vec<Laid>)| Card {
        number: index + 1,
        arm: &arms[index],
        tips,
        columns: columns.as_ref().map(|columns| columns[index]),
        is_near: columns.is_some() && index >= far_count,
    };
    let cards = Vec::from_iter(tips.into_iter().enumerate().map(card));
    let (far, near) = cards.split_at(far_count);
    rsx! {
        div { class: "dm-cards", tabindex: "0", "data-packed": columns.is_none(), ..vec![css_variable("--dm-tile", px(tile))],
            div { class: "dm-arms", {far.iter().map(|card| arm_card(render, card))} }
            if let Some(&double) = tableau.open_doubles.first() {
                {foot_card(render, double)}
            } else if columns.is_some() {
                {engine(render, far, near)}
            }
            div { class: "dm-arms", "data-near": columns.is_some(), {near.iter().map(|card| arm_card(render, card))} }
        }
    }
}

/// The engine, with a line to the middle of each card.
fn engine(render: &Render, far: &[Card], near: &[Card]) -> Element {
    let mut lines = String::new();
    for (cards, y) in [(far, 0), (near, 100)] {
        let widths = cards.iter().filter_map(|card| card.columns);
        let (total, mut before) = (widths.clone().sum::<usize>(), 0);
        for width in widths {
            let x = (100 * before + 50 * width) / total;
            lines += &format!("M50 50Q{x} 50 {x} {y}");
            before += width;
        }
    }
    let tile = render.scene.tableau.engine;
    let label = render.table.language.text("trains-engine");
    rsx! {
        div { class: "dm-engine", role: "img", aria_label: "{label} {tile}",
            svg { class: "dm-arm-lines", view_box: "0 0 100 100", preserve_aspect_ratio: "none", path { d: lines } }
            span { class: "dm-car", TileFace { tile } }
        }
    }
}

/// An arm with no other end shows the double at which it stops, though that has a card of its own.
fn arm_card(render: &Render, card: &Card) -> Element {
    let Card { number, arm, .. } = *card;
    let language = render.table.language;
    let name = language.format("trains-arm", &[("number", number.into())]);
    let double = arm.last().filter(|_| card.tips.is_empty());
    let hidden = arm.len() - card.tips.len().max(1);
    let columns = css_variable("--dm-columns", card.columns.unwrap_or(1).to_string());
    rsx! {
        div { class: "dm-card", role: "group", aria_label: train_in_words(render, name, arm), ..vec![columns],
            for & laid in &card.tips {
                div { key: "{laid.tile}", class: "dm-cell",
                    {standing_tile(render, laid, card.is_near)}
                    {end_button(render, Place::Tile(laid.tile))}
                }
            }
            if let Some(&laid) = double {
                div { class: "dm-cell", {standing_tile(render, laid, card.is_near)} }
            }
            if hidden > 0 && card.columns.is_some() && render.scene.tableau.open_doubles.is_empty() {
                span { class: "dm-hidden-tiles", "aria-hidden": "true", "+{hidden}" }
            }
        }
    }
}

/// A tile that stands with its outer half up, or down if it `is_near`.
fn standing_tile(render: &Render, Laid { tile, outer, .. }: Laid, is_near: bool) -> Element {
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
                flipped: (outer == tile.high()) == is_near,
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
