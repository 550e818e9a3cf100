//! What the coach, the lessons and the puzzles say of a view.

use dioxus::prelude::*;
use dominoes_bot::coach::Counts;
use dominoes_client::Shown;
use dominoes_engine::View;

use crate::players::Players;
use crate::review::Choice;
use crate::text::{t, t_with};

/// The choice of the seat on turn, put to its player.
pub fn choice(view: View, players: &Players) -> Choice {
    Choice {
        you: view.active_player_id,
        names: players.names.clone(),
        view,
    }
}

/// What the table on the screen has given away to its one player. It goes in the Board's `tools`.
#[component]
pub fn CountsSheet(players: Players) -> Element {
    let Some(view) = Shown::get().map(Shown::view) else {
        return VNode::empty();
    };
    let Some(counts) = view
        .viewer_ids
        .first()
        .and_then(|&seat| Counts::new(&view, seat))
    else {
        return VNode::empty();
    };
    let lack = |(seat, numbers): &(_, Vec<u8>)| {
        let numbers = Vec::from_iter(numbers.iter().map(u8::to_string)).join(", ");
        t_with(
            "coach-out-of",
            &[
                ("name", players.name(*seat).into()),
                ("numbers", numbers.into()),
            ],
        )
    };
    rsx! {
        if view.active_player_id.is_none() {
            p { {t("solo-hand-ended")} }
        }
        p { {t("coach-unseen")} }
        dl { class: "coach-counts",
            for (number, &unseen) in counts.unseen.iter().enumerate() {
                div { "data-gone": unseen == 0, dt { "{number}" } dd { "×{unseen}" } }
            }
        }
        if counts.lacking.is_empty() {
            p { {t("coach-nobody-out")} }
        }
        for lacking in &counts.lacking {
            p { {lack(lacking)} }
        }
    }
}
