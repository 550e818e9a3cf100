//! The felt that a game draws on, and its size.

use dioxus::prelude::*;

use super::context::Table;
use crate::base::page::Measures;

/// A phone's felt, until the real one has been measured.
const UNMEASURED: Measures = Measures {
    board: (0.0, 0.0),
    view: (374.0, 520.0),
    usual_view: (374.0, 520.0),
};
/// A Board whose height changes by less than this share has not been resized: a browser's bar has
/// come or gone, or the host's text above it has wrapped.
const RESIZE: f32 = 0.2;

/// The room for the laid tiles, in pixels.
#[derive(Clone, Copy)]
pub(crate) struct FeltSize {
    pub now: (f32, f32),
    /// The size to lay tiles out for. It lasts while any lie there, unless the screen is turned or
    /// resized.
    pub steady: (f32, f32),
    /// The handler for the `.dm-view` element.
    pub on_resize: Callback<Event<ResizeData>>,
}

pub(crate) fn use_felt_size(table: &Table, is_empty: bool) -> FeltSize {
    let mut page = table.controls.page;
    let mut measured = use_signal(|| UNMEASURED);
    let on_resize = use_callback(move |event: Event<ResizeData>| {
        page.write().attach(&event);
        let now = page.read().measure();
        if let Some(now) = now.filter(|now| *now != *measured.peek()) {
            measured.set(now);
        }
    });
    let fresh = measured();
    let mut kept = use_hook(|| CopyValue::new(fresh));
    let (width, height) = kept.read().board;
    if is_empty || fresh.board.0 != width || (fresh.board.1 - height).abs() > height * RESIZE {
        kept.set(fresh);
    }
    FeltSize {
        now: fresh.view,
        steady: kept.read().usual_view,
        on_resize,
    }
}

/// The felt round the game's `cloth`, which `label` names by a message's id. A tap on it plays the
/// selected tile on the nearest end, or puts the tile back.
pub(crate) fn felt(
    table: &Table,
    label: &str,
    is_slam: bool,
    cloth: Element,
    ending_banner: Option<Element>,
) -> Element {
    let controls = table.controls;
    rsx! {
        div { class: "dm-stage",
            div {
                class: "dm-felt",
                role: "group",
                aria_label: table.language.text(label),
                "data-slam": is_slam,
                onpointerdown: move |event| controls.touch_felt(event.client_coordinates().to_tuple()),
                onclick: move |event| {
                    let at = event.client_coordinates().to_tuple();
                    controls.press(move || controls.tap_felt(at));
                },
                {cloth}
            }
            {ending_banner}
        }
    }
}
