//! A rack for planning a large hand, whose tiles lie end to end in runs.

mod editor;
mod keys;
mod layout;

use dioxus::prelude::*;
use dominoes_engine::Tile;

pub(crate) use self::editor::ChainOffer;
use self::editor::{Note, RunEditor};
use self::layout::{RackRoom, RunLayout};
use super::context::Table;
use super::markup::{px, screen_reader_text, translate};
use super::rack::{Rack, rack_frame, use_rack_size};
use super::rack_tile::{PlaceInRun, TileCell, TileInput, rack_tile};
use crate::base::runs::{Runs, Slot};
use crate::base::seating::Seating;

/// The pixels that the buttons need for the longest chain's to show its words.
const WORDED_BUTTONS: f32 = 220.0;
const SCISSORS: &str =
    "M8.2 8.2 20 19M8.2 15.8 20 5M9 6a3 3 0 1 1-6 0 3 3 0 0 1 6 0M9 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0";
const UNDO: &str = "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4";

/// The rack, and the pixels by which draws have made it taller than `rack.most` tiles need.
/// `drawn` has the tiles that came from the boneyard.
#[cfg_attr(not(feature = "trains"), allow(dead_code))]
pub(crate) fn use_run_rack(
    table: &Table,
    rack: &Rack,
    seating: &Seating,
    drawn: &[Tile],
    chain: Option<ChainOffer>,
) -> (Element, f32) {
    let size = use_rack_size();
    let mut editor = use_editor(table, chain);
    let tiles = rack.tiles.as_ref().filter(|_| seating.shows_rack);
    let order = table.controls.order;
    let runs = tiles.map(|tiles| order.arrange_in_runs(table.at.hand, tiles, drawn));
    let (width, usual_height) = size();
    let room = RackRoom {
        width,
        usual_height,
        buttons: usize::from(table.is_live) * (1 + usize::from(chain.is_some())),
    };
    let emptied = RunLayout::new(&Runs::default(), rack.most, room);
    let layout = match &runs {
        Some(runs) => RunLayout::new(runs, rack.most, room),
        None => emptied.clone(),
    };
    let tiles = runs.map(|runs| {
        rsx! {
            div { class: "dm-runs", "data-splitting": (editor.is_splitting)(),
                {(0..runs.tiles().len()).map(|index| tile(table, rack, &runs, &layout, index, editor))}
                {drop_mark(editor, &layout)}
                if table.is_live && !runs.tiles().is_empty() {
                    {buttons(editor, &layout)}
                    {notes(editor)}
                }
            }
        }
    });
    let height = layout.height;
    editor.layout.set(layout);
    let element = rack_frame(table, rack, seating, size, height, tiles);
    (element, height - emptied.height)
}

fn use_editor(table: &Table, chain: Option<ChainOffer>) -> RunEditor {
    let mut editor = RunEditor {
        controls: table.controls,
        language: table.language,
        chain,
        layout: use_hook(CopyValue::default),
        drop_slot: use_signal(|| None),
        is_splitting: use_signal(|| false),
        note: use_signal(Note::default),
        undo: use_signal(|| None),
    };
    // A note can name a tile, so the next person on a shared screen must not get it.
    let mut owner = use_hook(|| CopyValue::new((table.near_seat, table.at.hand)));
    if owner.replace((table.near_seat, table.at.hand)) != owner.cloned() {
        editor.note.set(Note::default());
        editor.is_splitting.set(false);
    }
    editor
}

/// The editor, and whether a tap on this tile picks it up.
#[derive(Clone, Copy)]
struct RunTileInput(RunEditor, bool);

impl TileInput for RunTileInput {
    fn on_tap(self, tile: Tile) {
        self.0.tap(tile, self.1);
    }

    fn on_key(self, tile: Tile, event: &Event<KeyboardData>) {
        keys::on_key(self.0, tile, event);
    }

    fn on_drag(self, event: &Event<PointerData>) {
        self.0.drag(event);
    }

    fn on_release(self, event: &Event<PointerData>) {
        self.0.release(event);
    }
}

fn tile(
    table: &Table,
    rack: &Rack,
    runs: &Runs,
    layout: &RunLayout,
    index: usize,
    editor: RunEditor,
) -> Element {
    let held = runs.tiles()[index];
    let cell = TileCell {
        held,
        is_just_drawn: rack.just_drawn == Some(held.tile),
        mark: rack.mark_of(held.tile),
        size: (layout.cell_width, layout.cell_height),
        tile_width: layout.tile_length(),
        in_run: Some(PlaceInRun {
            corner: layout.corner(index),
            run: runs.position(index).0,
            ends_run: runs.ends_run(index),
            is_joined: runs.is_joined(index),
        }),
    };
    // With hints off, what a tap does must not tell which tiles fit.
    let may_be_played = !table.hints || table.is_playable(held.tile);
    rack_tile(table, cell, RunTileInput(editor, may_be_played))
}

/// Shows where the dragged tile would go.
fn drop_mark(editor: RunEditor, layout: &RunLayout) -> Element {
    let slot = (editor.drop_slot)().filter(|_| (editor.controls.dragged)().is_some());
    let Some((slot, (x, y))) = slot.and_then(|slot| Some((slot, layout.mark_of(slot)?))) else {
        return VNode::empty();
    };
    rsx! {
        span {
            class: "dm-drop-mark",
            "data-new-run": matches!(slot, Slot::NewRunAfter(_)),
            width: px(layout.cell_width),
            height: px(layout.cell_height),
            transform: translate(x, y),
        }
    }
}

fn buttons(editor: RunEditor, layout: &RunLayout) -> Element {
    let language = editor.language;
    let icon = |d| rsx! { svg { class: "dm-rack-icon", view_box: "0 0 24 24", "aria-hidden": "true", path { d } } };
    let chain = editor.chain.map(|chain| match editor.can_undo() {
        true => (language.text("rack-undo"), icon(UNDO)),
        false => (language.text("rack-longest"), (chain.icon)()),
    });
    rsx! {
        div { class: "dm-rack-tools", height: px(layout.cell_height),
            if let Some((chain_label, chain_icon)) = chain {
                button {
                    class: "dm-rack-tool",
                    r#type: "button",
                    aria_label: "{chain_label}",
                    title: "{chain_label}",
                    onclick: move |_| editor.lay_out_chain(),
                    span {
                        {chain_icon}
                        if layout.room_for_buttons() >= WORDED_BUTTONS {
                            span { "{chain_label}" }
                        }
                    }
                }
            }
            button {
                class: "dm-rack-tool",
                r#type: "button",
                aria_label: language.text("rack-split"),
                title: language.text("rack-split"),
                aria_pressed: (editor.is_splitting)(),
                onclick: move |_| editor.toggle_splitting(),
                span { {icon(SCISSORS)} }
            }
        }
    }
}

fn notes(editor: RunEditor) -> Element {
    let language = editor.language;
    let note = match (editor.is_splitting)() {
        true => Note {
            count: 0,
            text: language.text("rack-splitting"),
            is_visible: true,
        },
        false => editor.note.cloned(),
    };
    let mut keys = language.text("rack-keys");
    if editor.chain.is_some() {
        keys = format!("{keys} {}", language.text("rack-longest-key"));
    }
    rsx! {
        div { "aria-live": "polite",
            for Note { count, text, is_visible } in [note] {
                p {
                    key: "{count}",
                    class: if is_visible { "dm-rack-note" } else { "dm-unseen" },
                    onclick: move |_| editor.dismiss_note(),
                    "{text}"
                }
            }
        }
        {screen_reader_text(keys)}
    }
}

#[cfg(test)]
mod tests;
