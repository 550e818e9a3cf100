//! The buttons for drawing and for passing.

use dioxus::prelude::*;

use super::context::Table;
use super::markup::px;
use crate::base::controls::Choice;

/// A pile of more tiles than this looks the same.
const PILE: usize = 10;

/// The undealt tiles.
pub(crate) struct Boneyard {
    pub count: usize,
    /// Whether the tiles are out of play, so that nobody ever draws.
    pub is_asleep: bool,
    /// Whether the player is between two draws, when a tap is queued for the next.
    pub is_drawing: bool,
}

/// The boneyard, which is the button for drawing, or the Pass button when that is due. Draws have
/// made the rack `extra_height` taller, so the button reaches that far down to stay under a finger.
pub(crate) fn boneyard(table: &Table, boneyard: &Boneyard, extra_height: f32) -> Element {
    let Boneyard {
        count,
        is_asleep,
        is_drawing,
    } = *boneyard;
    let controls = table.controls;
    let has_just_drawn = controls.sent_at(table.version) == Some(Choice::Draw);
    let must_draw = table.choices.contains(&Choice::Draw) || has_just_drawn || is_drawing;
    let must_pass = table.choices.contains(&Choice::Pass);
    let reach = if must_draw { extra_height } else { 0.0 };
    let id = match (must_draw, is_asleep) {
        (true, _) => "draw",
        (_, true) => "asleep",
        _ => "boneyard",
    };
    rsx! {
        if must_pass {
            button {
                class: "dm-button dm-pass",
                r#type: "button",
                onclick: move |_| controls.press(move || _ = controls.send(Choice::Pass)),
                {table.language.text("pass")}
            }
        } else if count > 0 || !is_asleep {
            button {
                class: "dm-boneyard",
                r#type: "button",
                disabled: !must_draw,
                "data-reaching": (reach > 0.0).then_some(true),
                border_bottom_width: px(reach),
                margin_bottom: px(-reach),
                onclick: move |_| controls.press(move || controls.draw()),
                span { class: "dm-pile", {tile_backs(count)} }
                {table.language.format(id, &[("count", count.into())])}
            }
        }
    }
}

/// Face-down tiles. They are all alike, and are given nothing but their number.
pub(super) fn tile_backs(count: usize) -> Element {
    rsx! {
        for _ in 0..count.min(PILE) {
            span { class: "dm-back" }
        }
    }
}
