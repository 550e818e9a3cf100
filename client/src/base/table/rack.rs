//! The near seat's tiles.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::boneyard::tile_backs;
use super::context::Table;
use super::keyboard;
use super::markup::px;
use super::rack_grid::{RackGrid, rack_grid};
use crate::base::art::TileFace;
use crate::base::controls::Choice;
use crate::base::seating::{Seating, Turn};

/// A phone's rack, until the real one has been measured.
const UNMEASURED: (f32, f32) = (382.0, 104.0);

/// What the near seat holds at the moment on the screen.
pub(crate) struct Rack {
    /// The tiles in the order that they came, if this screen knows them.
    pub tiles: Option<Vec<Tile>>,
    pub count: usize,
    /// The most tiles that the seat has had to choose from in this hand. The rack is made that
    /// tall, so that nothing on the table moves as it empties.
    pub most: usize,
    pub just_drawn: Option<Tile>,
    /// The tiles that advice marks, each with its `data-mark`. A tile's last entry counts.
    pub marks: Vec<(Tile, &'static str)>,
}

/// The rack, and the pixels by which a run of draws has made it taller. While a shared screen
/// changes hands, a cover takes the place of the tiles.
pub(crate) fn use_rack(table: &Table, rack: &Rack, seating: &Seating) -> (Element, f32) {
    let mut size = use_signal(|| UNMEASURED);
    let measure = move |event: Event<ResizeData>| {
        let new = event.get_content_box_size().ok();
        if let Some(new) = new.filter(|new| new.width > 0.0) {
            size.set((new.width as f32, new.height as f32));
        }
    };
    let tiles = rack.tiles.clone().filter(|_| seating.shows_rack);
    let tiles = tiles.map(|tiles| table.controls.order.arrange(table.at.hand, tiles));
    let (width, height) = size();
    let most = rack.most;
    let grid = rack_grid(rack.count, most, width, height);
    let extra_height = grid.height - rack_grid(most, most, width, height).height;
    let element = rsx! {
        div {
            class: "dm-rack",
            role: "group",
            tabindex: "-1",
            height: px(grid.height),
            aria_label: table.roster.message_about(table.near_seat, "rack", &[]),
            "data-turn": table.can_move(),
            div { class: "dm-gauge", onresize: measure }
            if let Some(turn) = seating.covered_turn {
                {cover(table, turn, seating.taken_turn)}
            } else if let Some(tiles) = tiles {
                div { class: "dm-hand", width: px(grid.cell_width * grid.columns as f32),
                    // A `for` would hide the keys, and tiles would be made anew as they move up.
                    {tiles.into_iter().map(|tile| rack_tile(table, rack, tile, grid))}
                }
            } else {
                div { class: "dm-face-down", {tile_backs(rack.count)} }
            }
        }
    };
    (element, extra_height)
}

fn rack_tile(table: &Table, rack: &Rack, tile: Tile, grid: RackGrid) -> Element {
    let Table {
        controls, language, ..
    } = *table;
    let drawn = rack.just_drawn == Some(tile);
    let fits = (table.hints && table.can_move()).then(|| table.is_playable(tile));
    let id = if fits == Some(true) {
        "tile-playable"
    } else {
        "tile"
    };
    let mut label = language.format(id, &[("tile", tile.to_string().into())]);
    if drawn {
        label = format!("{label}, {}", language.text("tile-drawn"));
    }
    let sent = controls.sent_at(table.at.seq).and_then(Choice::tile);
    let mark = rack.marks.iter().rfind(|&&(marked, _)| marked == tile);
    rsx! {
        button {
            key: "{tile}",
            class: "dm-held",
            r#type: "button",
            width: px(grid.cell_width),
            height: px(grid.cell_height),
            aria_label: label,
            aria_pressed: table.selected() == Some(tile),
            aria_disabled: !table.can_move(),
            "data-tile": "{tile}",
            "data-fits": fits,
            "data-drawn": drawn.then_some(true),
            "data-mark": mark.map(|&(_, mark)| mark),
            "data-dragged": (controls.dragged)() == Some(tile),
            "data-refused": (controls.refused)() == Some(tile),
            "data-sent": sent == Some(tile),
            onclick: move |_| controls.press(move || controls.tap(tile)),
            onkeydown: move |event| keyboard::on_tile_key(controls, tile, &event),
            onpointerdown: move |event| controls.grab(tile, &event),
            onpointermove: move |event| controls.drag(&event),
            onpointerup: move |event| controls.release(&event),
            onpointercancel: move |_| controls.end_drag(),
            span { class: "dm-lift", width: px(grid.tile), TileFace { tile, upright: true, highlighted: table.highlighted.contains(&tile) } }
        }
    }
}

fn cover(table: &Table, turn: Turn, mut taken_turn: Signal<Option<Turn>>) -> Element {
    let page = table.controls.page;
    rsx! {
        div { class: "dm-cover",
            {table.avatar(turn.seat)}
            strong { {table.roster.message_about(turn.seat, "cover", &[])} }
            button {
                class: "dm-button",
                r#type: "button",
                "data-primary": true,
                onclick: move |_| {
                    page.read().focus(&[".dm-rack"]);
                    taken_turn.set(Some(turn));
                },
                {table.language.text("show-tiles")}
            }
        }
    }
}
