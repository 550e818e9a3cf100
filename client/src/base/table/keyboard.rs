//! Playing by keyboard: the keys, and where the focus goes.

use dioxus::prelude::*;
use dominoes_engine::Tile;

use super::context::Table;
use crate::base::controls::Controls;
use crate::base::page::defer;

/// The parts of the table where keys play. The host's own fields and dialogs keep theirs.
const PLAY_AREA: &str = ".dm-rack, .dm-held, .dm-rack-tool, .dm-bar *, .dm-felt *, .dm-read, .dm-head button:not(dialog *)";
/// Where the focus is left alone: the player is reading or doing something else.
const KEEPS_FOCUS: &str = "dialog *, [data-paper] *, .dm-moves *, .dm-tools :not(button)";

pub(super) fn on_key(
    mut controls: Controls,
    read_table: Callback<()>,
    event: &Event<KeyboardData>,
) {
    controls.by_keyboard.set(true);
    let plain = (event.modifiers() - Modifiers::SHIFT).is_empty();
    if !plain || !controls.page.read().focus_is_on(PLAY_AREA) {
        return;
    }
    #[allow(
        clippy::wildcard_enum_match_arm,
        reason = "every other key is the page's"
    )]
    match event.key() {
        Key::Escape => controls.deselect(),
        Key::Character(key) if key.eq_ignore_ascii_case("e") => read_table(()),
        Key::ArrowLeft | Key::ArrowUp => controls.page.read().move_focus(-1),
        Key::ArrowRight | Key::ArrowDown => controls.page.read().move_focus(1),
        _ => return,
    }
    event.prevent_default();
}

/// Shift and an arrow moves a tile along the rack.
pub(super) fn on_tile_key(controls: Controls, tile: Tile, event: &Event<KeyboardData>) {
    let step =
        isize::from(event.key() == Key::ArrowRight) - isize::from(event.key() == Key::ArrowLeft);
    if step != 0 && event.modifiers() == Modifiers::SHIFT {
        event.stop_propagation();
        controls.order.shift(tile, step);
        focus_tile(controls, tile);
    }
}

/// Focuses a tile of the rack after the next render, since an element that is moved loses the focus.
pub(super) fn focus_tile(controls: Controls, tile: Tile) {
    let selector = format!(".dm-held[data-tile='{tile}']");
    defer(move || controls.page.read().focus(&[&selector]));
}

/// What the table is waiting for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TablePhase {
    Turn,
    /// Another seat is to move, or the host has yet to answer.
    Waiting,
    /// The next player must take a shared screen.
    Covered,
    Result,
    Over,
}

impl TablePhase {
    /// The value of the root's `data-phase`.
    pub fn id(self) -> &'static str {
        ["turn", "waiting", "hand-over", "result", "over"][self as usize]
    }
}

/// Takes the focus to whatever needs the player next.
pub(super) fn use_focus(table: &Table, phase: TablePhase) {
    let Controls {
        page, by_keyboard, ..
    } = table.controls;
    let live = table.is_live;
    let selected = table.selected();
    let follow = move |phase, selected: Option<Tile>| {
        let page = page.read();
        let is_in_rack = page.focus_is_on(".dm-held, .dm-rack-tool");
        let targets: &[&str] = match phase {
            _ if !live || page.focus_is_on(KEEPS_FOCUS) => &[],
            _ if !page.focus_is_on("body, .dm *, [tabindex='-1']") => &[],
            TablePhase::Result | TablePhase::Covered => &["[data-primary]"],
            TablePhase::Over => &[".dm-sheet"],
            TablePhase::Turn if selected.is_some() => {
                &[".dm-lead:enabled", "[data-state=fits]", ".dm-end:enabled"]
            }
            TablePhase::Turn if by_keyboard() && !is_in_rack => {
                &["[data-fits=true]", ".dm-bar button:enabled", ".dm-held"]
            }
            // From here the first arrow key finds a tile, and no ring is drawn for a finger.
            TablePhase::Turn if !is_in_rack => &[".dm-rack"],
            TablePhase::Turn | TablePhase::Waiting => &[],
        };
        page.focus(targets);
    };
    use_effect(use_reactive(
        (&phase, &selected),
        move |(phase, selected)| {
            if matches!(phase, TablePhase::Result | TablePhase::Over) {
                // Focusing lays the new sheet out, which is work enough for a task of its own.
                defer(move || follow(phase, selected));
            } else {
                follow(phase, selected);
            }
        },
    ));
}
