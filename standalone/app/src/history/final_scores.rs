//! The list of a match's scores.

use dioxus::prelude::*;
use dominoes_engine::Seat;

use crate::game::AnyRules;
use crate::players::Players;

/// Each side's name and score, with the winners' in bold.
#[component]
pub fn FinalScores(
    rules: AnyRules,
    players: Players,
    scores: Vec<u32>,
    winners: Vec<Seat>,
) -> Element {
    let sides = rules.sides().into_iter().zip(players.sides(&rules));
    rsx! {
        dl { class: "slip-scores",
            for ((seats, name), points) in sides.zip(scores) {
                div { "data-won": seats.iter().any(|seat| winners.contains(seat)),
                    dt { "{name}" }
                    dd { "{points}" }
                }
            }
        }
    }
}
