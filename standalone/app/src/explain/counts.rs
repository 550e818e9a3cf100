//! What a player can count from the table: the unseen tiles, and who is out of which numbers.

use dioxus::prelude::*;
use dominoes_bot::coach::Counts;
use dominoes_client::Shown;

use crate::players::Players;
use crate::text::{t, t_with};

/// The counts for the position that the Board is showing. This belongs in the Board's `tools`.
#[component]
pub fn CountsSheet(players: Players) -> Element {
    let Some(view) = Shown::get().map(Shown::view) else {
        return VNode::empty();
    };
    let viewer = view.viewer_ids.first();
    let Some(counts) = viewer.and_then(|&seat| Counts::new(&view, seat)) else {
        return VNode::empty();
    };
    let lack = |(seat, numbers): &(_, Vec<u8>)| {
        let numbers = Vec::from_iter(numbers.iter().map(u8::to_string)).join(", ");
        let name = ("name", players.name(*seat).into());
        t_with("coach-out-of", &[name, ("numbers", numbers.into())])
    };
    rsx! {
        {unseen_counts(&counts.unseen, view.active_player_id.is_none())}
        if counts.lacking.is_empty() {
            p { {t("coach-nobody-out")} }
        }
        for lacking in &counts.lacking {
            p { {lack(lacking)} }
        }
    }
}

/// How many tiles of each number, from 0, the player has not seen.
pub fn unseen_counts(counts: &[usize], has_hand_ended: bool) -> Element {
    rsx! {
        if has_hand_ended {
            p { {t("solo-hand-ended")} }
        }
        p { {t("coach-unseen")} }
        dl { class: "coach-counts",
            for (number, &unseen) in counts.iter().enumerate() {
                div { "data-gone": unseen == 0, dt { "{number}" } dd { "×{unseen}" } }
            }
        }
    }
}
