//! The scorekeeper's first screen, which starts a score sheet and lists the saved ones.

use dioxus::prelude::*;
use dominoes_engine::Rules;

use super::names::{NameFields, pad_names};
use super::sheet::ScoreSheet;
use crate::game::{AnyRules, AnyStyle};
use crate::history::Finished;
use crate::lobby::{LastTable, TableDraft, TablePicker, UseMyTable, table_name};
use crate::route::Route;
use crate::storage;
use crate::text::{date, t};
use crate::ui::Page;

const PAGE_SIZE: usize = 10;

#[component]
pub fn ScoreScreen() -> Element {
    let mut ids = use_signal(ScoreSheet::ids);
    let mut shown = use_signal(|| PAGE_SIZE);
    storage::use_change_in_other_tab::<ScoreSheet>(move || ids.set(ScoreSheet::ids()));
    let saved = ids().into_iter().take(shown());
    let saved = Vec::from_iter(saved.filter_map(|id| Some((id.clone(), ScoreSheet::load(&id)?))));
    let is_unfinished = saved.first().is_some_and(|(_, sheet)| !sheet.is_won());
    let (unfinished, earlier) = saved.split_at(usize::from(is_unfinished));
    rsx! {
        Page { title: t("score-title"),
            for (id, sheet) in unfinished {
                {summary_card(id, sheet)}
            }
            NewSheetForm { last: saved.first().map(|(_, sheet)| sheet.clone()) }
            if !earlier.is_empty() {
                h2 { {t("score-earlier")} }
            }
            for (id, sheet) in earlier {
                {summary_card(id, sheet)}
            }
            if shown() < ids.len() {
                button { class: "button", onclick: move |_| shown += PAGE_SIZE, {t("history-more")} }
            }
        }
    }
}

fn summary_card(id: &str, sheet: &ScoreSheet) -> Element {
    let standing = *sheet.score(usize::MAX).keeper.standing();
    let started_at = id.split('-').next().and_then(|time| time.parse().ok());
    let when = started_at.map(date);
    rsx! {
        article { class: "paper slip",
            h2 { {table_name(sheet.rules)} }
            p { class: "hint", {when} }
            if id != storage::original_name(id) {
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
                a { class: "button", href: Route::ScoreSheet(id.to_owned()).href(), {t("score-open")} }
            } else {
                a { class: "button primary", href: Route::ScoreSheet(id.to_owned()).href(), {t("lobby-continue")} }
            }
        }
    }
}

/// The form for a new score sheet. It starts with the rules and the names of the `last` one.
#[component]
fn NewSheetForm(last: Option<ScoreSheet>) -> Element {
    let last_rules = last.as_ref().map(|sheet| sheet.rules);
    let first_rules = || last_rules.unwrap_or_else(LastTable::line_rules);
    let draft = use_signal(|| TableDraft::from(first_rules()));
    let names = use_signal(|| pad_names(last.map(|sheet| sheet.names).unwrap_or_default()));
    let rules = draft.read().rules().ok().and_then(AnyRules::line);
    let submit = move |event: FormEvent| {
        event.prevent_default();
        if let Some(rules) = rules {
            start_sheet(rules, names.read()[..rules.seat_count()].to_vec());
        }
    };
    rsx! {
        form { class: "paper", onsubmit: submit,
            h2 { {t("score-new")} }
            p { class: "hint", {t("score-explained")} }
            TablePicker { draft, styles: AnyStyle::of_line_games(),
                UseMyTable { draft }
                if let Some(rules) = rules {
                    NameFields { rules, names }
                }
                button { class: "button primary big", disabled: rules.is_none(), {t("score-start")} }
            }
        }
    }
}

/// Starts a score sheet, and opens it.
pub fn start_sheet(rules: Rules, names: Vec<String>) {
    let id = Finished::new_id();
    ScoreSheet::new(rules, names).save(&id);
    Route::ScoreSheet(id).go();
}
