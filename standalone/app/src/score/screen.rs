//! The scorekeeper's first screen: a new paper, and those that are kept.

use dioxus::prelude::*;
use dominoes_engine::Rules;

use super::names::{NameFields, for_every_seat};
use super::sheet::Sheet;
use crate::history::Finished;
use crate::lobby::{LastTable, TableDraft, TablePicker, UseMyTable, table_name};
use crate::route::Route;
use crate::storage;
use crate::text::{date, t};
use crate::ui::Page;

const AT_A_TIME: usize = 10;

#[component]
pub fn ScoreScreen() -> Element {
    let mut ids = use_signal(Sheet::ids);
    let mut shown = use_signal(|| AT_A_TIME);
    storage::use_other_tabs::<Sheet>(move || ids.set(Sheet::ids()));
    let kept = ids().into_iter().take(shown());
    let kept: Vec<(String, Sheet)> = kept
        .filter_map(|id| Some((id.clone(), Sheet::load(&id)?)))
        .collect();
    let (going_on, earlier) =
        kept.split_at(kept.iter().take(1).filter(|it| !it.1.is_won()).count());
    rsx! {
        Page { title: t("score-title"),
            for (id, sheet) in going_on {
                {slip(id, sheet)}
            }
            NewPaper { last: kept.first().map(|it| it.1.clone()) }
            if !earlier.is_empty() {
                h2 { {t("score-earlier")} }
            }
            for (id, sheet) in earlier {
                {slip(id, sheet)}
            }
            if shown() < ids.len() {
                button { class: "button", onclick: move |_| shown += AT_A_TIME, {t("history-more")} }
            }
        }
    }
}

fn slip(id: &str, sheet: &Sheet) -> Element {
    let standing = *sheet.tally(usize::MAX).keeper.standing();
    let when = id
        .split('-')
        .next()
        .and_then(|it| it.parse().ok())
        .map(date);
    rsx! {
        article { class: "paper slip",
            h2 { {table_name(&sheet.rules)} }
            p { class: "hint", {when} }
            if id != storage::original(id) {
                p { class: "hint", {t("backup-copy")} }
            }
            dl { class: "slip-scores",
                for (side, points) in sheet.rules.sides().zip(standing.scores()) {
                    div { "data-won": standing.winner() == Some(side),
                        dt { {sheet.side_name(side)} }
                        dd { "{points}" }
                    }
                }
            }
            if standing.winner().is_some() {
                a { class: "button", href: Route::ScorePaper(id.to_owned()).href(), {t("score-open")} }
            } else {
                a { class: "button primary", href: Route::ScorePaper(id.to_owned()).href(), {t("lobby-continue")} }
            }
        }
    }
}

/// It starts from the rules and the names of the `last` one.
#[component]
fn NewPaper(last: Option<Sheet>) -> Element {
    let draft = use_signal(|| {
        TableDraft::from(
            last.as_ref()
                .map_or_else(|| LastTable::load().rules, |it| it.rules),
        )
    });
    let names = use_signal(|| for_every_seat(last.map(|it| it.names).unwrap_or_default()));
    let rules = draft.read().rules().ok();
    let submit = move |event: FormEvent| {
        event.prevent_default();
        if let Some(rules) = rules {
            begin(rules, names.read()[..rules.seat_count()].to_vec());
        }
    };
    rsx! {
        form { class: "paper", onsubmit: submit,
            h2 { {t("score-new")} }
            p { class: "hint", {t("score-explained")} }
            TablePicker { draft,
                UseMyTable { draft }
                if let Some(rules) = rules {
                    NameFields { rules, names }
                }
                button { class: "button primary big", disabled: rules.is_none(), {t("score-start")} }
            }
        }
    }
}

/// Starts a paper, and goes to it.
pub fn begin(rules: Rules, names: Vec<String>) {
    let id = Finished::new_id();
    Sheet::new(rules, names).save(&id);
    Route::ScorePaper(id).go();
}
