//! The near seat's tiles.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::boneyard::tile_backs;
use super::context::Table;
use super::markup::px;
use super::rack_grid::rack_grid;
use super::rack_tile::{TileCell, rack_tile};
use crate::base::runs::RackTile;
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

impl Rack {
    pub(super) fn mark_of(&self, tile: Tile) -> Option<&'static str> {
        let mark = self.marks.iter().rfind(|&&(marked, _)| marked == tile);
        mark.map(|&(_, mark)| mark)
    }
}

/// A rack of upright tiles, and the pixels by which a run of draws has made it taller.
pub(crate) fn use_rack(table: &Table, rack: &Rack, seating: &Seating) -> (Element, f32) {
    let size = use_rack_size();
    let tiles = rack.tiles.clone().filter(|_| seating.shows_rack);
    let tiles = tiles.map(|tiles| table.controls.order.arrange(table.at.hand, tiles));
    let (width, height) = size();
    let most = rack.most;
    let grid = rack_grid(rack.count, most, width, height);
    let extra_height = grid.height - rack_grid(most, most, width, height).height;
    let cell = |tile| TileCell {
        held: RackTile::new(tile),
        is_just_drawn: rack.just_drawn == Some(tile),
        mark: rack.mark_of(tile),
        size: (grid.cell_width, grid.cell_height),
        tile_width: grid.tile,
        in_run: None,
    };
    let tiles = tiles.map(|tiles| {
        rsx! {
            div { class: "dm-hand", width: px(grid.cell_width * grid.columns as f32),
                // A `for` would hide the keys, and tiles would be made anew as they move up.
                {tiles.into_iter().map(|tile| rack_tile(table, cell(tile), table.controls))}
            }
        }
    });
    let element = rack_frame(table, rack, seating, size, grid.height, tiles);
    (element, extra_height)
}

/// The rack's width and its usual height, which [`rack_frame`] measures.
pub(super) fn use_rack_size() -> Signal<(f32, f32)> {
    use_signal(|| UNMEASURED)
}

/// The rack around its `tiles`. While a shared screen changes hands, a cover takes their place.
pub(super) fn rack_frame(
    table: &Table,
    rack: &Rack,
    seating: &Seating,
    mut size: Signal<(f32, f32)>,
    height: f32,
    tiles: Option<Element>,
) -> Element {
    let measure = move |event: Event<ResizeData>| {
        let new = event.get_content_box_size().ok();
        if let Some(new) = new.filter(|new| new.width > 0.0) {
            size.set((new.width as f32, new.height as f32));
        }
    };
    rsx! {
        div {
            class: "dm-rack",
            role: "group",
            tabindex: "-1",
            height: px(height),
            aria_label: table.roster.message_about(table.near_seat, "rack", &[]),
            "data-turn": table.can_move(),
            div { class: "dm-gauge", onresize: measure }
            if let Some(turn) = seating.covered_turn {
                {cover(table, turn, seating.taken_turn)}
            } else if let Some(tiles) = tiles {
                {tiles}
            } else {
                div { class: "dm-face-down", {tile_backs(rack.count)} }
            }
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
