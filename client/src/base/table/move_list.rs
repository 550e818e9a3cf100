//! The list of the hand's moves so far, as anybody at the table would remember them.

use dioxus::prelude::*;
use dominoes_engine::Seat;

use super::context::Table;
use super::markup::screen_reader_text;
use crate::base::art::TileFace;
use crate::base::controls::Choice;

/// One seat's turn: any draws, and the move that ended them.
pub(crate) struct TurnSummary {
    pub seat: Seat,
    pub draws: usize,
    pub last: Choice,
    /// A sign for where the tile went, if the game has one.
    pub destination: Option<Element>,
    /// The whole turn, for screen readers.
    pub in_words: String,
}

pub(super) fn button(table: &Table, mut is_open: Signal<bool>) -> Element {
    let label = table.language.text("moves");
    rsx! {
        button {
            class: "dm-read",
            r#type: "button",
            title: "{label}",
            aria_label: label,
            aria_expanded: is_open(),
            onclick: move |event| {
                event.stop_propagation();
                is_open.toggle();
            },
            svg { view_box: "0 0 24 24", "aria-hidden": "true",
                path { d: "M4 12a8 8 0 1 0 3-6.2M4 4v4h4M12 8v4l3 2" }
            }
        }
    }
}

/// A row for each seat and a column for each time round the table, from the leader on.
pub(super) fn sheet(table: &Table, turns: &[TurnSummary], mut is_open: Signal<bool>) -> Element {
    let page = table.controls.page;
    let first = turns.first().map_or(table.near_seat, |turn| turn.seat);
    let seats = table.roster.seats_from(first);
    let mut column = 2;
    let mut last_row = 0;
    let cells = turns.iter().map(|turn| {
        let row = 1 + seats.iter().take_while(|&&seat| seat != turn.seat).count();
        column += usize::from(row <= last_row);
        last_row = row;
        rsx! {
            li { class: "dm-move", grid_row: "{row}", grid_column: "{column}", {turn_cell(table, turn)} }
        }
    });
    let mut close = move || {
        is_open.set(false);
        page.read().focus(&[".dm-read"]);
    };
    let title = table.language.text("moves");
    rsx! {
        div {
            class: "dm-moves",
            role: "group",
            aria_label: "{title}",
            onkeydown: move |event| {
                if event.key() == Key::Escape {
                    close();
                }
            },
            ol { class: "dm-rounds", tabindex: "0", aria_label: title,
                for (row , & seat) in (1..).zip(&seats) {
                    li { class: "dm-mover", grid_row: "{row}", "aria-hidden": "true",
                        {table.avatar(seat)}
                        span { class: "dm-name", {table.roster.name(seat)} }
                    }
                }
                {cells}
                if turns.is_empty() {
                    li { class: "dm-move", {table.language.text("no-moves")} }
                }
            }
            button {
                class: "dm-button",
                r#type: "button",
                "data-quiet": true,
                aria_label: table.language.text("close"),
                onclick: move |_| close(),
                "×"
            }
        }
    }
}

fn turn_cell(table: &Table, turn: &TurnSummary) -> Element {
    let TurnSummary { draws, last, .. } = *turn;
    rsx! {
        {screen_reader_text(turn.in_words.clone())}
        span { class: "dm-deed", "aria-hidden": "true",
            if draws > 0 {
                b { "+{draws}" }
            }
            if let Some(tile) = last.tile() {
                TileFace { tile }
                {turn.destination.clone()}
            } else if last == Choice::Pass {
                b { {table.language.text("pass")} }
            } else if last == Choice::Special {
                "→"
            }
        }
    }
}
