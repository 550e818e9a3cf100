//! What can be done with a finished match, in the history and at the table.

use dioxus::prelude::*;

use super::finished::Finished;
use crate::fair::{FairPlay, FairPlayButton};
use crate::family::AppFamily;
use crate::route::Route;
use crate::text::t;
use crate::ui::{Glyph, Icon};

/// The buttons for a match's review and its fair-play check. `review` is the review's address, if
/// that is not the history's.
#[component]
pub fn MatchActions<F: AppFamily>(
    finished: ReadSignal<Finished<F>>,
    review: Option<Route>,
) -> Element {
    let can_review = use_memo(move || finished.read().seen().is_some());
    let finished = finished.read();
    rsx! {
        if can_review() {
            a { class: "button", href: review.unwrap_or(Route::Review(finished.id.clone())).href(),
                Icon { glyph: Glyph::CHART }
                {t("history-review")}
            }
        }
        if let Some(witness) = finished.witness.clone() {
            FairPlayButton { fair_play: FairPlay::new(witness, Some(finished.record.clone())) }
        }
    }
}
