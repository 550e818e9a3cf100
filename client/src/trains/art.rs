//! The drawings that only the train games have.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::layout::{Point, Pose};
use crate::base::art::TileFace;
use crate::base::table::markup::css_variable;

/// The width of a `.dm-laid` before it is scaled.
pub(super) const DRAWN_TILE: f32 = 50.0;

/// A small locomotive, in the colour of the seat that the element round it names.
pub(super) fn marker() -> Element {
    rsx! {
        svg { class: "dm-marker", view_box: "0 0 32 24", "aria-hidden": "true",
            path { d: "M1 2h13v3h-1v4h8V6l-1-3h7l-1 3v3q3 1 3 5v2l2 4h-5v-2H3V5H1zM6 6v4h4V6z" }
            circle { cx: "8", cy: "18", r: "4.5" }
            circle { cx: "17", cy: "20", r: "2.8" }
            circle { cx: "23.5", cy: "20", r: "2.8" }
        }
    }
}

/// A tile's face with its `outer` half on the right.
pub(super) fn outward_face(tile: Tile, outer: u8, highlighted: bool) -> Element {
    rsx! {
        TileFace { tile, flipped: outer == tile.high(), highlighted, colour_coded: true }
    }
}

/// The style that puts a `.dm-laid` at `pose`, with its shadow below and its numerals upright.
pub(super) fn pose_style(pose: Pose) -> Vec<Attribute> {
    let axis = pose.axis();
    let angle = axis.y.atan2(axis.x).to_degrees().round() as i32;
    let Point { x, y } = pose.centre * DRAWN_TILE;
    let tenths = |length: f32| format!("calc({}px / 10)", (length * 10.0) as i32);
    let transform = format!(
        "translate({}px,{}px) rotate({angle}deg)",
        x as i32, y as i32
    );
    vec![
        css_variable("--dm-pose", transform),
        css_variable("--dm-turned", format!("{angle}deg")),
        css_variable("--dm-x", tenths(axis.y)),
        css_variable("--dm-y", tenths(axis.x)),
    ]
}
