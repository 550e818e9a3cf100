//! The match as a link, and as a file.

use dioxus::prelude::*;
use dominoes_engine::Seat;
use dominoes_engine::family::{Family, Record, TableRules};

use crate::browser;
use crate::players::{Players, is_you};
use crate::route::Route;
use crate::text::t;

/// A match of any family, in the two forms that it is shared in.
#[derive(Clone, PartialEq)]
pub struct SharedMatch {
    /// The text of `Record::to_link`, unless the match is too long for one.
    link: Option<String>,
    file_name: String,
    json: String,
}

impl SharedMatch {
    pub fn of<F: Family>(record: &Record<F>, players: &Players) -> Self {
        let record = for_others(record, players);
        Self {
            link: Some(record.to_link()).filter(|link| Record::<F>::from_link(link).is_ok()),
            file_name: format!("dominoes-{}.json", record.rules.style()),
            json: serde_json::to_string(&record).expect("a record has only string keys") + "\n",
        }
    }
}

/// The link opens the match from `seat`.
#[component]
pub fn Share(shared: SharedMatch, seat: ReadSignal<Seat>) -> Element {
    let has_link = shared.link.is_some();
    let route = Route::Replay(seat(), shared.link.unwrap_or_default());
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
    let export = move |_| browser::download(&shared.file_name, &shared.json);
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
fn for_others<F: Family>(record: &Record<F>, players: &Players) -> Record<F> {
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
