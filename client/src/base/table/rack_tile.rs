//! A tile in a rack, as a button.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::context::Table;
use super::keyboard;
use super::markup::{px, translate};
use crate::base::art::TileFace;
use crate::base::controls::{Choice, Controls};
use crate::base::runs::RackTile;

/// What answers the gestures on a rack's tiles.
pub(super) trait TileInput: Copy + 'static {
    fn on_tap(self, tile: Tile);
    fn on_key(self, tile: Tile, event: &Event<KeyboardData>);
    fn on_drag(self, event: &Event<PointerData>);
    fn on_release(self, event: &Event<PointerData>);
}

impl TileInput for Controls {
    fn on_tap(self, tile: Tile) {
        self.tap(tile);
    }

    fn on_key(self, tile: Tile, event: &Event<KeyboardData>) {
        keyboard::on_tile_key(self, tile, event);
    }

    fn on_drag(self, event: &Event<PointerData>) {
        self.drag(event);
    }

    fn on_release(self, event: &Event<PointerData>) {
        self.release(event);
    }
}

/// How a tile lies in its rack. Lengths are in pixels.
pub(super) struct TileCell {
    pub held: RackTile,
    pub is_just_drawn: bool,
    /// The `data-mark` that advice gives it.
    pub mark: Option<&'static str>,
    pub size: (f32, f32),
    pub tile_width: f32,
    /// Its place, if it lies in a run. Otherwise it stands upright.
    pub in_run: Option<PlaceInRun>,
}

#[derive(Clone, Copy)]
pub(super) struct PlaceInRun {
    pub corner: (f32, f32),
    /// The number of its run, from 1.
    pub run: usize,
    pub ends_run: bool,
    /// Whether it matches the tile before it.
    pub is_joined: bool,
}

pub(super) fn rack_tile(table: &Table, cell: TileCell, input: impl TileInput) -> Element {
    let controls = table.controls;
    let TileCell { held, in_run, .. } = cell;
    let tile = held.tile;
    let fits = (table.hints && table.can_move()).then(|| table.is_playable(tile));
    let sent = controls.sent_at(table.at.seq).and_then(Choice::tile);
    let corner = in_run.map(|place| translate(place.corner.0, place.corner.1));
    let transform = corner.map(|to| Attribute::new("transform", to, Some("style"), false));
    rsx! {
        button {
            key: "{tile}",
            class: "dm-held",
            r#type: "button",
            width: px(cell.size.0),
            height: px(cell.size.1),
            aria_label: label(table, &cell, fits == Some(true)),
            aria_pressed: table.selected() == Some(tile),
            aria_disabled: !table.can_move() && in_run.is_none(),
            "data-tile": "{tile}",
            "data-fits": fits,
            "data-drawn": cell.is_just_drawn.then_some(true),
            "data-mark": cell.mark,
            "data-dragged": (controls.dragged)() == Some(tile),
            "data-refused": (controls.refused)() == Some(tile),
            "data-sent": sent == Some(tile),
            "data-starts-run": in_run.map(|_| held.starts_run),
            "data-ends-run": in_run.map(|place| place.ends_run),
            "data-joined": in_run.map(|place| place.is_joined),
            onclick: move |_| controls.press(move || input.on_tap(tile)),
            onkeydown: move |event| input.on_key(tile, &event),
            onpointerdown: move |event| controls.grab(tile, &event),
            onpointermove: move |event| input.on_drag(&event),
            // Chromium would take a quick drag for a fling, and the next tap for a stop to it.
            ontouchmove: move |event| {
                if controls.dragged.peek().is_some() {
                    event.prevent_default();
                }
            },
            onpointerup: move |event| input.on_release(&event),
            onpointercancel: move |_| controls.end_drag(),
            ..Vec::from_iter(transform),
            span { class: "dm-lift", width: px(cell.tile_width),
                TileFace {
                    tile,
                    upright: in_run.is_none(),
                    flipped: held.flipped,
                    highlighted: table.highlighted.contains(&tile),
                }
            }
        }
    }
}

fn label(table: &Table, cell: &TileCell, fits: bool) -> String {
    let language = table.language;
    let id = if fits { "tile-playable" } else { "tile" };
    let mut parts = vec![language.format(id, &[("tile", cell.held.name().into())])];
    if cell.is_just_drawn {
        parts.push(language.text("tile-drawn"));
    }
    if let Some(place) = cell.in_run.filter(|_| cell.held.starts_run) {
        parts.push(language.format("rack-starts-run", &[("run", place.run.into())]));
    }
    parts.join(", ")
}
