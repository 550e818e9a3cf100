//! The table of a saved match.

use dioxus::prelude::*;

use super::coach::SoloFamily;
use super::people::PeopleSheet;
use super::save::SavedMatch;
use super::state::Solo;
use super::table::SoloTable;
use crate::backup::BackupOffer;
use crate::game::{AnyStyle, Game};
use crate::history::MatchActions;
use crate::route::Route;
use crate::storage;
use crate::text::t;
use crate::ui::StartLink;

/// The match of a style, or with no style the one that was last opened.
#[component]
pub fn SoloScreen(style: Option<AnyStyle>) -> Element {
    let mut shown = use_signal(|| SavedMatch::open(style));
    storage::use_change_in_other_tab::<SavedMatch>(move || {
        let Some(before) = shown() else { return };
        match SavedMatch::of_style(before.style()) {
            Some(saved) if saved == before => {}
            // An ended match leaves storage when another style is dealt, and its result stays on show.
            None if !before.is_unfinished() => {}
            saved => shown.set(saved),
        }
    });
    use_effect(move || {
        if shown.read().is_none() {
            Route::Start.redirect();
        }
    });
    let mut save = move |after: SavedMatch| {
        let saved = shown.peek().as_ref().map(|before| after.save_after(before));
        shown.set(saved);
    };
    let rematch = move |_| {
        let Some(ended) = shown() else { return };
        // Another tab may have dealt already.
        let next = SavedMatch::unfinished(ended.style()).unwrap_or_else(|| ended.rematch());
        next.save_as_last_opened();
        shown.set(Some(next));
    };
    // This is a list of one, because only a list's keys make Dioxus start a new match's table afresh.
    let tables = shown().into_iter().map(|saved| {
        let ending = rsx! {
            if let Some(entry) = saved.history_entry() {
                button { class: "dm-button", onclick: rematch, {t("solo-again")} }
                MatchActions { entry }
                StartLink {}
                BackupOffer { id: saved.id().to_owned() }
            }
        };
        match saved {
            Game::Line(solo) => saved_table(solo, move |solo| save(Game::Line(solo)), ending),
            Game::Trains(solo) => saved_table(solo, move |solo| save(Game::Trains(solo)), ending),
        }
    });
    rsx! { {tables} }
}

/// `ending` goes on the sheet that ends the match.
fn saved_table<F: SoloFamily>(
    solo: Solo<F>,
    mut on_change: impl FnMut(Solo<F>) + Copy + 'static,
    ending: Element,
) -> Element {
    let uncorrected = solo.clone();
    let correct_people = move |people| {
        let mut corrected = uncorrected.clone();
        corrected.people = people;
        on_change(corrected);
    };
    rsx! {
        SoloTable::<F> {
            key: "{solo.id}",
            solo: solo.clone(),
            players: solo.players(),
            is_saved: true,
            may_be_coached: true,
            on_move: on_change,
            menu: rsx! {
                if solo.has_guests() {
                    PeopleSheet { guests: solo.guests.clone(), people: solo.people.clone(), on_change: correct_people }
                }
            },
            {ending}
        }
    }
}
