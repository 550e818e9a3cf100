//! The match as a link, and as a file.

use dioxus::prelude::*;
use dominoes_engine::Record;

use super::ReviewState;
use crate::browser;
use crate::players::{Players, is_you};
use crate::route::Route;
use crate::text::t;

#[component]
pub fn Share() -> Element {
    let state: ReviewState = use_context();
    let record = use_hook(|| CopyValue::new(for_others(&state.timeline.record, &state.players())));
    let link =
        use_hook(|| Some(record.read().to_link()).filter(|link| Record::from_link(link).is_ok()));
    let has_link = link.is_some();
    let route = Route::Replay(state.seat.cloned(), link.unwrap_or_default());
    let page = browser::window().location().href().unwrap_or_default();
    // A query string can only be a tracking parameter of whichever app led here.
    let page = page.split(['?', '#']).next().unwrap_or_default();
    let address = format!("{page}{}", route.href());
    let mut outcome = use_signal(|| None);
    let link = address.clone();
    let copy = move |_| {
        let link = link.clone();
        async move { outcome.set(Some(browser::copy(&link).await)) }
    };
    let export = move |_| {
        let record = record.read();
        let json = serde_json::to_string(&*record).expect("a record has only string keys");
        let name = format!("dominoes-{}.json", record.rules.style());
        browser::download(&name, &(json + "\n"));
    };
    rsx! {
        section { class: "paper",
            h2 { {t("review-share")} }
            p { class: "hint", {t(if has_link { "review-share-hint" } else { "review-too-long" })} }
            if has_link {
                label { class: "field review-link",
                    span { class: "visually-hidden", {t("review-link")} }
                    input { r#type: "text", readonly: true, value: address }
                }
            }
            div { class: "row",
                if has_link {
                    button { class: "button primary", onclick: copy, {t("review-copy")} }
                }
                button { class: "button", onclick: export, {t("review-export")} }
            }
            p { role: "status",
                {outcome().map(|copied| t(if copied { "review-copied" } else { "review-not-copied" }))}
            }
        }
    }
}

/// The record with its teams' names. To anybody else, a player who has given no name is not "You".
fn for_others(record: &Record, players: &Players) -> Record {
    let mut record = record.clone();
    let has_pairs = record.rules.side_count() < record.rules.seat_count();
    if has_pairs && players.teams.iter().any(|team| !team.is_empty()) {
        record.teams.clone_from(&players.teams);
        record
            .teams
            .resize(record.rules.side_count(), String::new());
    }
    let unnamed = record.names.iter_mut().filter(|name| is_you(name));
    unnamed.for_each(String::clear);
    record
}
