//! The player's own tiles, and the buttons for drawing and knocking.

use dioxus::prelude::*;
use dominoes_engine::{Action, Seat, Stock, Tile};

use super::{Render, measure};
use crate::TileFace;
use crate::layout::{RackGrid, rack_grid};

/// A phone's rack, until the real one has been measured.
const UNMEASURED: (f32, f32) = (378.0, 108.0);
/// A pile of more tiles than this looks the same.
const PILE: usize = 10;

/// `cover` takes the place of the tiles while the screen changes hands.
pub(super) fn use_rack(table: &Render, cover: Option<Element>) -> Element {
    let size = use_signal(|| UNMEASURED);
    let holding = &table.scene.holdings[table.bottom.index()];
    let tiles = holding.tiles.filter(|_| table.rack_open);
    let (width, height) = size();
    let grid = rack_grid(holding.count, width, height);
    rsx! {
        div {
            class: "dm-rack",
            role: "group",
            tabindex: "-1",
            aria_label: table.narrator().about(table.bottom, "rack", &[]),
            "data-turn": !table.legal.is_empty(),
            "data-hints": table.hints() && table.is_live(),
            div { class: "dm-gauge", onresize: move |event| measure(size, &event) }
            if let Some(cover) = cover {
                {cover}
            } else if let Some(tiles) = tiles {
                div { class: "dm-hand", width: "{grid.cell_width as usize * grid.columns}px",
                    // Not a `for`, which would hide the keys and have tiles made anew as they move up.
                    {tiles.iter().map(|tile| held(table, tile, grid))}
                }
            } else {
                div { class: "dm-face-down", {backs(holding.count)} }
            }
        }
    }
}

fn held(table: &Render, tile: Tile, grid: RackGrid) -> Element {
    let controls = table.controls;
    let selected = table.selected() == Some(tile);
    let fits = (table.hints() && !table.legal.is_empty()).then(|| table.is_playable(tile));
    let id = if fits == Some(true) {
        "tile-playable"
    } else {
        "tile"
    };
    let width = if grid.upright {
        grid.tile
    } else {
        grid.tile * 2.0
    };
    let sent = (controls.sent)().filter(|&(version, _)| version == table.view.version);
    rsx! {
        button {
            key: "{tile}",
            class: "dm-held",
            r#type: "button",
            width: "{grid.cell_width as u32}px",
            height: "{grid.cell_height as u32}px",
            aria_label: table.language.format(id, &[("tile", tile.to_string().into())]),
            aria_pressed: selected,
            aria_disabled: table.legal.is_empty(),
            "data-tile": "{tile}",
            "data-fits": fits,
            "data-dragged": selected && (controls.dragging)(),
            "data-refused": (controls.refused)() == Some(tile),
            "data-sent": sent.is_some_and(|(_, action)| action.tile() == Some(tile)),
            onclick: move |_| controls.press(move || controls.tap(tile)),
            onpointerdown: move |event| controls.grab(tile, &event),
            onpointermove: move |event| controls.drag(&event),
            onpointerup: move |event| controls.release(&event),
            onpointercancel: move |_| controls.let_go(),
            span {
                class: "dm-lift",
                width: "{width as u32}px",
                TileFace { tile, upright: grid.upright }
            }
        }
    }
}

/// Face-down tiles. They are all alike, and are given nothing but their number.
pub(super) fn backs(count: usize) -> Element {
    rsx! {
        for _ in 0..count.min(PILE) {
            span { class: "dm-back" }
        }
    }
}

pub(super) fn cover(table: &Render, seat: Seat, mut holder: Signal<Option<Seat>>) -> Element {
    let page = table.controls.page;
    rsx! {
        div { class: "dm-cover",
            strong { {table.narrator().about(seat, "cover", &[])} }
            button {
                class: "dm-button",
                r#type: "button",
                "data-primary": true,
                onclick: move |_| {
                    page.read().focus(&[".dm-rack"]);
                    holder.set(Some(seat));
                },
                {table.language.text("show-tiles")}
            }
        }
    }
}

/// The stock, which is the button for drawing, and the knock when it is due.
pub(super) fn boneyard(table: &Render) -> Element {
    let (controls, count) = (table.controls, table.scene.stock);
    let must_draw = table.legal.contains(&Action::Draw);
    let must_knock = table.legal.contains(&Action::Pass);
    let asleep = table.view.rules.stock() == Stock::Asleep;
    let id = match (must_draw, asleep) {
        (true, _) => "draw",
        (_, true) => "asleep",
        _ => "boneyard",
    };
    rsx! {
        if must_knock {
            button {
                class: "dm-button dm-knock",
                r#type: "button",
                onclick: move |_| controls.press(move || _ = controls.send(Action::Pass)),
                {table.language.text("knock")}
            }
        } else if count > 0 || !asleep {
            button {
                class: "dm-boneyard",
                r#type: "button",
                disabled: !must_draw,
                onclick: move |_| controls.press(move || _ = controls.send(Action::Draw)),
                span { class: "dm-pile", {backs(count)} }
                {table.language.format(id, &[("count", count.into())])}
            }
        }
    }
}
