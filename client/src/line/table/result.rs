//! The card at the end of a hand: who won and by how much, with the arithmetic one tap away.

use dioxus::prelude::*;
use dominoes_engine::{HandResult, Seat};

use super::{Render, seats};
use crate::line::narration::Narrator;

const CONFETTI: u32 = 28;

pub(super) fn use_sheet(table: &Render, next_hand: Callback<()>) -> Element {
    let (scene, language, controls) = (table.scene, table.language, table.controls);
    // The result that has been folded away to see the table.
    let mut folded_at = use_signal(|| None);
    let Some(result) = scene.result.filter(|_| scene.at.counting) else {
        return VNode::empty();
    };
    let (narrator, rules) = (table.narrator(), &table.view.rules);
    let (seq, folded) = (result.seq, folded_at() == Some(result.seq));
    let (shout, victory) = (narrator.ending(scene, result), narrator.victory(scene));
    let side = scene
        .winners
        .first()
        .copied()
        .or(result.winner_id)
        .map(|it| rules.side_of(it));
    let winners: Vec<Seat> = side.into_iter().flat_map(|it| rules.seats_of(it)).collect();
    let mood = match table.names.you {
        _ if winners.is_empty() => "level",
        Some(you) if !winners.contains(&you) => "lost",
        _ => "won",
    };
    let cries = narrator
        .reset(result)
        .into_iter()
        .chain(narrator.shutout(scene));
    let title = victory.as_ref().unwrap_or(&shout.title);
    let move_on = move || {
        controls.page.read().focus(&[".dm-rack"]);
        next_hand(());
    };
    rsx! {
        div { class: "dm-veil", "data-folded": folded, "data-final": victory.is_some() && !folded,
            div { class: "dm-sheet", role: "dialog", tabindex: "-1", aria_label: "{title}", "data-mood": mood,
                if !folded {
                    div { class: "dm-pages", tabindex: "0",
                        header { class: "dm-heading",
                            span { class: "dm-winners",
                                for seat in winners {
                                    {seats::avatar(table, seat)}
                                }
                            }
                            div {
                                h2 { class: "dm-title", "{title}" }
                                if victory.is_none() {
                                    p { class: "dm-why", "{shout.detail}." }
                                }
                            }
                            if let Some(side) = side.filter(|_| victory.is_none()) {
                                strong { class: "dm-gain", {Narrator::change(result, side.index())} }
                            }
                        }
                        {standing(table)}
                        for cry in cries {
                            p { class: "dm-why dm-reset", strong { "{cry.title}" } " {cry.detail}." }
                        }
                        details { class: "dm-details",
                            summary { {language.text("sums")} }
                            if victory.is_some() {
                                p { class: "dm-why", "{shout.title} {shout.detail}." }
                            }
                            {showdown(table, result)}
                            if let Some(block) = result.block.as_ref().filter(|_| rules.blocks_are_won()) {
                                p { class: "dm-why", {narrator.why_block(result, block)} }
                            }
                            for side in 0..rules.side_count() {
                                {sum(table, result, side)}
                            }
                        }
                    }
                }
                div { class: "dm-actions",
                    div { class: "dm-news", role: "status",
                        if let Some(notice) = &table.props.notice {
                            p { class: "dm-notice", "{notice}" }
                        }
                    }
                    if victory.is_some() && !folded {
                        {table.props.children.clone()}
                    }
                    button {
                        class: "dm-button",
                        r#type: "button",
                        "data-quiet": true,
                        onclick: move |_| folded_at.set((!folded).then_some(seq)),
                        {language.text(if folded { "see-result" } else { "see-table" })}
                    }
                    if victory.is_none() && table.is_live() {
                        button {
                            class: "dm-button",
                            r#type: "button",
                            "data-primary": true,
                            onclick: move |_| controls.press(move_on),
                            {language.text("next-hand")}
                        }
                    }
                }
            }
        }
        if victory.is_some() && mood == "won" && table.is_live() {
            {confetti()}
        }
    }
}

fn showdown(table: &Render, result: &HandResult) -> Element {
    rsx! {
        if !result.showdown.is_empty() {
            table { class: "dm-sums", aria_label: table.language.text("pips-left"),
                tbody {
                    for shown in &result.showdown {
                        tr {
                            th {
                                scope: "row",
                                "data-side": table.view.rules.side_of(shown.player_id).index(),
                                "data-colour": table.colour(shown.player_id),
                                {table.names.of(shown.player_id)}
                            }
                            td { {shown.tiles.map(|tiles| seats::small_tiles(table, tiles))} }
                            td { "{shown.pips}" }
                        }
                    }
                }
            }
        }
    }
}

fn sum(table: &Render, result: &HandResult, side: usize) -> Element {
    let steps = table.narrator().sum(table.scene, result, side);
    let name = [("side", table.names.sides[side].as_str().into())];
    rsx! {
        if !steps.is_empty() {
            table { class: "dm-sums", "data-sum": side,
                tbody {
                    for (label , value) in steps {
                        tr {
                            th { scope: "row", "{label}" }
                            td { "{value}" }
                        }
                    }
                }
                tfoot {
                    tr {
                        th { scope: "row", {table.language.format("sum-total", &name)} }
                        td { {Narrator::change(result, side)} }
                    }
                }
            }
        }
    }
}

fn standing(table: &Render) -> Element {
    let winner = table
        .scene
        .winners
        .first()
        .map(|&it| table.view.rules.side_of(it).index());
    rsx! {
        div { class: "dm-standing",
            for side in table.sides() {
                span { "data-side": side, "data-colour": table.side_colour(side), "data-won": winner == Some(side),
                    span { class: "dm-side", "{table.names.sides[side]} " }
                    span { class: "dm-total", "{table.scene.scores[side]}" }
                }
            }
        }
    }
}

fn confetti() -> Element {
    rsx! {
        for piece in 0..CONFETTI {
            span {
                class: "dm-confetti",
                "data-side": piece % 4,
                left: "{piece * 37 % 97}%",
                animation_delay: "{piece * 173 % 1300}ms",
            }
        }
    }
}
