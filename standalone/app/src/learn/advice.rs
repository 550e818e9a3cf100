//! What the coach, the lessons and the puzzles say of a view.

use dioxus::prelude::*;
use dominoes_bot::coach::{Counts, explain};
use dominoes_bot::review::Reason;
use dominoes_client::Shown;
use dominoes_engine::{Action, PublicHand, View};

use crate::cast::Cast;
use crate::review::{action_in_words, reason_message};
use crate::text::{t, t_with};

pub fn move_in_words(view: &View, action: Action) -> String {
    action_in_words(
        action,
        PublicHand::after(&view.rules, &[], view.hand_log()).ends(),
    )
}

/// What to think of, without the move.
pub fn clue(reason: Option<Reason>, cast: &Cast) -> String {
    let (id, arguments) = reason_message(reason, |seat| cast.name(seat));
    t_with(&format!("clue-{id}"), &arguments)
}

/// What `best` has over `other`.
pub fn why(view: &View, best: Action, other: Action, cast: &Cast) -> String {
    let (id, mut arguments) = reason_message(explain(view, other, best), |seat| cast.name(seat));
    arguments.push(("other", move_in_words(view, other).into()));
    t_with(&format!("because-{id}"), &arguments)
}

/// What the table on the screen has given away to its one player. It goes in the Board's `tools`.
#[component]
pub fn CountsSheet(cast: Cast) -> Element {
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
                ("name", cast.name(*seat).into()),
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
