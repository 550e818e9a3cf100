//! Reading the hand: its moves so far, as anybody at the table would remember them.

use dioxus::prelude::*;
use dominoes_engine::{Action, LogEntry};

use super::{Render, seats, unseen};
use crate::TileFace;

pub(super) fn button(table: &Render, mut reading: Signal<bool>) -> Element {
    let label = table.language.text("moves");
    rsx! {
        button {
            class: "dm-read",
            r#type: "button",
            title: "{label}",
            aria_label: label,
            aria_expanded: reading(),
            onclick: move |event| {
                event.stop_propagation();
                reading.toggle();
            },
            svg { view_box: "0 0 24 24", "aria-hidden": "true",
                path { d: "M4 12a8 8 0 1 0 3-6.2M4 4v4h4M12 8v4l3 2" }
            }
        }
    }
}

/// A row for each seat and a column for each turn round the table, from the leader on.
pub(super) fn sheet(table: &Render, mut reading: Signal<bool>) -> Element {
    let (scene, rules, page) = (table.scene, &table.view.rules, table.controls.page);
    let first = scene.log.first().map_or(table.bottom, |it| it.player_id);
    let round = std::iter::successors(Some(first), |&seat| Some(rules.next_seat(seat)));
    let round: Vec<_> = round.take(rules.seat_count()).collect();
    let (mut column, mut last_row) = (2, 0);
    let turns = scene
        .log
        .chunk_by(|one, next| one.player_id == next.player_id && one.action == Action::Draw);
    let turns = turns.map(|turn| {
        let row = 1 + round.iter().take_while(|&&it| it != turn[0].player_id).count();
        column += usize::from(row <= last_row);
        last_row = row;
        rsx! {
            li { class: "dm-move", grid_row: "{row}", grid_column: "{column}", {turn_taken(table, turn)} }
        }
    });
    let mut close = move || {
        reading.set(false);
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
                for (row , & seat) in (1..).zip(&round) {
                    li { class: "dm-mover", grid_row: "{row}", "aria-hidden": "true",
                        {seats::avatar(table, seat)}
                        span { class: "dm-name", {table.names.of(seat)} }
                    }
                }
                {turns}
                if scene.log.is_empty() {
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

fn turn_taken(table: &Render, turn: &[LogEntry]) -> Element {
    let (narrator, last) = (table.narrator(), turn[turn.len() - 1].action);
    let deeds: Vec<String> = turn
        .iter()
        .map(|it| narrator.deed(table.scene, it))
        .collect();
    let draws = turn.iter().filter(|it| it.action == Action::Draw).count();
    rsx! {
        {unseen(deeds.join(" "))}
        span { class: "dm-deed", "aria-hidden": "true",
            if draws > 0 {
                b { "+{draws}" }
            }
            if let Some(tile) = last.tile() {
                TileFace { tile }
            } else if last == Action::Pass {
                b { {table.language.text("pass")} }
            } else if last == Action::HandOver {
                "→"
            }
        }
    }
}
