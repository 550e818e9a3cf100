//! The keys that rearrange a rack of runs.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::editor::RunEditor;
use crate::base::table::keyboard::focus_tile;

/// Answers a key that was pressed on a tile, or leaves it to the table.
pub(super) fn on_key(editor: RunEditor, tile: Tile, event: &Event<KeyboardData>) {
    if !(event.modifiers() - Modifiers::SHIFT).is_empty() {
        return;
    }
    let key = event.key().to_string().to_ascii_lowercase();
    if let Some(focused) = press(editor, tile, &key, event.modifiers().shift()) {
        event.stop_propagation();
        event.prevent_default();
        focus_tile(editor.controls, focused);
    }
}

/// Returns the tile that is to have the focus, if the key is one of the rack's.
pub(super) fn press(mut editor: RunEditor, tile: Tile, key: &str, shift: bool) -> Option<Tile> {
    let forwards = matches!(key, "arrowright" | "arrowdown");
    match (key, shift) {
        ("arrowleft" | "arrowright", true) => {
            editor.move_to(tile, |runs, index| runs.next_slot(index, forwards));
        }
        ("arrowup" | "arrowdown", true) => {
            editor.move_to(tile, |runs, index| runs.slot_in_next_run(index, forwards));
        }
        ("arrowup" | "arrowdown", false) => {
            let runs = editor.controls.order.runs();
            let index = runs.index_of(tile)?;
            let next = editor.layout.read().in_next_row(index, forwards)?;
            return Some(runs.tiles()[next].tile);
        }
        ("f", _) => editor.flip(tile),
        ("s", _) => editor.split_or_join(tile),
        ("l", _) if editor.chain.is_some() => editor.lay_out_chain(),
        _ => return None,
    }
    editor.controls.by_keyboard.set(true);
    Some(tile)
}
