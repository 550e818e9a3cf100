//! The table of the saved match.

use dioxus::prelude::*;

use super::save::NAME;
use super::table::SoloTable;
use super::{Solo, names};
use crate::backup::KeepSafe;
use crate::history::MatchActions;
use crate::route::Route;
use crate::storage;
use crate::text::t;
use crate::ui::StartLink;

#[component]
pub fn SoloScreen() -> Element {
    let mut solo = use_signal(Solo::load);
    storage::use_other_tabs(NAME, move || solo.set(Solo::load()));
    use_effect(move || {
        if solo.read().is_none() {
            Route::Start.redirect();
        }
    });
    // A move is saved unless another tab has moved on: then this one follows that tab.
    let on_move = move |after: Solo| {
        // Loading replays the whole match, so the text is compared first.
        let untouched = solo
            .peek()
            .as_ref()
            .is_some_and(|solo| storage::holds(NAME, solo));
        let saved = (!untouched).then(Solo::load).flatten();
        if saved.is_some() && saved != solo() {
            solo.set(saved);
        } else {
            after.save();
            solo.set(Some(after));
        }
    };
    let again = move |_| {
        // Another tab may have dealt already.
        if let (Some(ended), None) = (solo(), Solo::unfinished()) {
            Solo::deal(*ended.game.rules(), ended.company()).save();
        }
        solo.set(Solo::load());
    };
    rsx! {
        for solo in solo().into_iter() {
            SoloTable { key: "{solo.id}", solo: solo.clone(), cast: names::cast(&solo), is_saved: true, may_be_coached: true, on_move,
                if let Some(finished) = solo.finished() {
                    button { class: "dm-button", onclick: again, {t("solo-again")} }
                    MatchActions { finished }
                    StartLink {}
                    KeepSafe { id: solo.id.clone() }
                }
            }
        }
    }
}

/// Makes `solo` the saved match, and goes to its table.
pub fn sit_down(solo: Solo) {
    solo.save();
    Route::Play.go();
}
