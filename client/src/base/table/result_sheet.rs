//! The sheet at the end of a hand: who won and by how much, with the arithmetic one tap away.

use dioxus::prelude::*;
use dominoes_engine::{Seat, Tile};

use super::caption::notice;
use super::context::{Callout, Table};
use super::seats::small_tiles;

const CONFETTI: u32 = 28;

/// The result that is showing.
pub(crate) struct ResultSummary {
    /// How the hand ended.
    pub ending: Callout,
    /// Who has won the match, in words, if the hand ended it.
    pub victory: Option<String>,
    /// The winners of the match, or else of the hand.
    pub winners: Vec<Seat>,
    /// How much the winners' score changed, with its sign.
    pub gain: Option<String>,
    /// The game's own table of the scores, in place of a row of totals.
    pub standing: Option<Element>,
    /// Anything else that followed, such as scores going back to 0.
    pub consequences: Vec<Callout>,
    pub showdown: Vec<TilesLeft>,
    /// The numbers that decided the hand, if the showdown does not make them plain.
    pub explanation: Option<String>,
    /// How each side's change of score adds up.
    pub sums: Vec<ScoreSum>,
}

/// What a seat held when the hand ended.
pub(crate) struct TilesLeft {
    pub seat: Seat,
    /// The tiles, unless only their total is told.
    pub tiles: Vec<Tile>,
    pub pips: u32,
}

pub(crate) struct ScoreSum {
    /// Each step's label and number. A side that neither gained nor lost has none.
    pub steps: Vec<(String, String)>,
    pub total: String,
}

/// `host_buttons` go on the sheet at the end of the match.
pub(crate) fn use_result_sheet(
    table: &Table,
    result: Option<ResultSummary>,
    host_buttons: &Element,
    next_hand: Callback<()>,
) -> Element {
    let Table {
        language, controls, ..
    } = *table;
    let seq = table.at.seq;
    // This holds the `seq` of a result that the player has folded away to see the table.
    let mut folded_at = use_signal(|| None);
    let Some(result) = &result else {
        return VNode::empty();
    };
    let ResultSummary {
        ending,
        victory,
        winners,
        ..
    } = result;
    let folded = folded_at() == Some(seq);
    let mood = match table.roster.you {
        _ if winners.is_empty() => "level",
        Some(you) if !winners.contains(&you) => "lost",
        _ => "won",
    };
    let title = victory.as_ref().unwrap_or(&ending.title);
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
                                for & seat in winners {
                                    {table.avatar(seat)}
                                }
                            }
                            div {
                                h2 { class: "dm-title", "{title}" }
                                if victory.is_none() {
                                    p { class: "dm-why", "{ending.detail}." }
                                }
                            }
                            if let Some(gain) = result.gain.as_ref().filter(|_| victory.is_none()) {
                                strong { class: "dm-gain", "{gain}" }
                            }
                        }
                        {result.standing.clone().unwrap_or_else(|| totals(table, result))}
                        for callout in &result.consequences {
                            p { class: "dm-why dm-reset", strong { "{callout.title}" } " {callout.detail}." }
                        }
                        details { class: "dm-details",
                            summary { {language.text("sums")} }
                            if victory.is_some() {
                                p { class: "dm-why", "{ending.title} {ending.detail}." }
                            }
                            {showdown(table, &result.showdown)}
                            if let Some(explanation) = &result.explanation {
                                p { class: "dm-why", "{explanation}" }
                            }
                            for (side , sum) in result.sums.iter().enumerate() {
                                {sum_table(table, side, sum)}
                            }
                        }
                    }
                }
                div { class: "dm-actions",
                    {notice(table.notice)}
                    if victory.is_some() && !folded {
                        {host_buttons.clone()}
                    }
                    button {
                        class: "dm-button",
                        r#type: "button",
                        "data-quiet": true,
                        onclick: move |_| folded_at.set((!folded).then_some(seq)),
                        {language.text(if folded { "see-result" } else { "see-table" })}
                    }
                    if victory.is_none() && table.is_live {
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
        if victory.is_some() && mood == "won" && table.is_live {
            {confetti()}
        }
    }
}

fn showdown(table: &Table, hands: &[TilesLeft]) -> Element {
    rsx! {
        if !hands.is_empty() {
            table { class: "dm-sums", aria_label: table.language.text("pips-left"),
                tbody {
                    for hand in hands {
                        tr {
                            th {
                                scope: "row",
                                "data-side": table.roster.player(hand.seat).side,
                                "data-colour": table.colour(hand.seat),
                                {table.roster.name(hand.seat)}
                            }
                            td { {small_tiles(table, &hand.tiles)} }
                            td { "{hand.pips}" }
                        }
                    }
                }
            }
        }
    }
}

fn sum_table(table: &Table, side: usize, sum: &ScoreSum) -> Element {
    let name = [("side", table.roster.side_labels[side].as_str().into())];
    rsx! {
        if !sum.steps.is_empty() {
            table { class: "dm-sums", "data-sum": side,
                tbody {
                    for (label , value) in &sum.steps {
                        tr {
                            th { scope: "row", "{label}" }
                            td { "{value}" }
                        }
                    }
                }
                tfoot {
                    tr {
                        th { scope: "row", {table.language.format("sum-total", &name)} }
                        td { "{sum.total}" }
                    }
                }
            }
        }
    }
}

fn totals(table: &Table, result: &ResultSummary) -> Element {
    let has_won = |side| {
        let mut winners = result.winners.iter();
        result.victory.is_some() && winners.any(|&seat| table.roster.player(seat).side == side)
    };
    rsx! {
        div { class: "dm-standing",
            for side in table.sides() {
                span { "data-side": side, "data-colour": table.side_colour(side), "data-won": has_won(side),
                    span { class: "dm-side", "{table.roster.side_labels[side]} " }
                    span { class: "dm-total", "{table.scores[side]}" }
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
