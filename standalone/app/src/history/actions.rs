//! What can be done with a finished match, in the history and at the table.

use dioxus::prelude::*;

use super::finished::HistoryEntry;
use crate::fair::{FairPlay, FairPlayButton};
use crate::game::in_any_game;
use crate::route::Route;
use crate::text::t;
use crate::ui::{Glyph, Icon};

/// The buttons for a match's review and its fair-play check. `review` is the review's address, if
/// that is not the history's.
#[component]
pub fn MatchActions(entry: ReadSignal<HistoryEntry>, review: Option<Route>) -> Element {
    let can_review =
        use_memo(move || in_any_game!(&*entry.read(), finished => finished.seen().is_some()));
    let entry = entry.read();
    let fair_play = in_any_game!(&*entry, finished => {
        let witness = finished.witness.clone();
        witness.map(|witness| FairPlay::new(witness, Some(finished.record.clone())))
    });
    rsx! {
        if can_review() {
            a { class: "button", href: review.unwrap_or(Route::Review(entry.id().to_owned())).href(),
                Icon { glyph: Glyph::CHART }
                {t("history-review")}
            }
        }
        if let Some(fair_play) = fair_play {
            FairPlayButton { fair_play }
        }
    }
}
