//! The table of a saved match.

use dioxus::prelude::*;
use dominoes_engine::Style;

use super::people::PeopleSheet;
use super::table::SoloTable;
use super::{NAME, Solo, names};
use crate::backup::KeepSafe;
use crate::history::MatchActions;
use crate::route::Route;
use crate::storage;
use crate::text::t;
use crate::ui::StartLink;

/// The match of a style, or with no style the one that was last opened.
#[component]
pub fn SoloScreen(style: Option<Style>) -> Element {
    let mut solo = use_signal(|| Solo::open(style));
    storage::use_other_tabs(NAME, move || {
        let Some(shown) = solo() else { return };
        let saved = Solo::load(shown.style());
        // An ended match leaves storage when another style is dealt, and its result stays on show.
        if saved
            .as_ref()
            .map_or(shown.is_unfinished(), |it| *it != shown)
        {
            solo.set(saved);
        }
    });
    use_effect(move || {
        if solo.read().is_none() {
            Route::Start.redirect();
        }
    });
    let on_change = move |after: Solo| {
        let saved = solo.peek().as_ref().map(|before| after.save_after(before));
        solo.set(saved);
    };
    let again = move |_| {
        let Some(ended) = solo() else { return };
        // Another tab may have dealt already.
        let next = Solo::unfinished(ended.style())
            .unwrap_or_else(|| Solo::deal(*ended.game.rules(), ended.company(), &ended.people));
        next.save_as_last_opened();
        solo.set(Some(next));
    };
    rsx! {
        for solo in solo().into_iter() {
            SoloTable {
                key: "{solo.id}",
                solo: solo.clone(),
                cast: names::cast(&solo),
                is_saved: true,
                may_be_coached: true,
                on_move: on_change,
                menu: rsx! {
                    if solo.is_shared() {
                        PeopleSheet { solo: solo.clone(), on_change }
                    }
                },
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

/// Makes `solo` its style's match, and goes to its table.
pub fn sit_down(solo: Solo) {
    solo.save_as_last_opened();
    Route::PlayStyle(solo.style()).go();
}
