//! A pad's rounds in columns, with each running total under its number.

use dioxus::prelude::*;
use dominoes_client::TileFace;

use super::layout::Contents;
use super::messages::{engine_text, names};
use super::sheet::ScorePad;
use crate::score::parts::number_text;
use crate::text::t;

/// The ledger's width on the smallest phone, which serves until the real one has been measured.
const NARROWEST: f64 = 264.0;

pub fn contents(pad: &ScorePad) -> Contents {
    fn longest(texts: impl Iterator<Item = impl ToString>) -> usize {
        let lengths = texts.map(|text| text.to_string().chars().count());
        lengths.max().unwrap_or(0)
    }
    Contents {
        players: pad.names.len(),
        longest_number: longest(pad.rounds().flatten()),
        longest_total: longest(pad.running_totals().iter().flatten()),
        longest_word: longest(names(pad).iter().flat_map(|name| name.split([' ', '-']))),
    }
}

#[component]
pub fn Ledger(pad: ScorePad) -> Element {
    let mut width = use_signal(|| NARROWEST);
    let measure = move |event: ResizeEvent| {
        if let Ok(size) = event.get_content_box_size() {
            width.set(size.width);
        }
    };
    let layout = contents(&pad).layout(width());
    let names = names(&pad);
    let running_totals = pad.running_totals();
    rsx! {
        div { class: "pad-ledger", "data-upright": layout.has_upright_names, style: "--cell-figure: {layout.figure_size}px",
            // The gauge has no height, so a new layout does not make it measure again.
            div { onresize: measure }
            for players in layout.tables {
                table { class: "ledger",
                    thead {
                        tr {
                            th { scope: "col",
                                span { class: "visually-hidden", {t(pad.rules.scoring().map_or("score-round", |_| "score-hand"))} }
                            }
                            for player in players.clone() {
                                th { scope: "col", "data-side": player, span { "{names[player]}" } }
                            }
                        }
                    }
                    tbody {
                        for (round, numbers) in pad.rounds().enumerate() {
                            tr {
                                th { scope: "row",
                                    "{round + 1}"
                                    if let Some(tile) = pad.rules.engine(round) {
                                        span { class: "pad-engine", role: "img", aria_label: engine_text(tile), "data-engine": tile.high(),
                                            TileFace { tile, colour_coded: true }
                                        }
                                    }
                                }
                                for player in players.clone() {
                                    td { "data-out": numbers[player] == 0 && pad.rules.scoring().is_some(),
                                        {number_text(numbers[player].into())}
                                        if round > 0 {
                                            small {
                                                span { class: "visually-hidden", " " {t("score-so-far")} " " }
                                                {number_text(running_totals[round][player])}
                                            }
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
