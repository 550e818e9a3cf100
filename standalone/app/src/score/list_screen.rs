//! The scorekeeper's first screen, which starts a score paper and lists the saved ones.

use dioxus::prelude::*;

use super::any_paper::AnyPaper;
use super::line::{self, ScoreSheet};
use super::new_form::NewPaperForm;
use super::pad::{self, ScorePad};
use super::parts::number_text;
use crate::lobby::table_name;
use crate::route::Route;
use crate::storage;
use crate::text::{date, t};
use crate::ui::Page;

const PAGE_SIZE: usize = 10;

#[component]
pub fn ScoreScreen() -> Element {
    let mut ids = use_signal(paper_ids);
    let mut shown = use_signal(|| PAGE_SIZE);
    storage::use_change_in_other_tab::<ScoreSheet>(move || ids.set(paper_ids()));
    storage::use_change_in_other_tab::<ScorePad>(move || ids.set(paper_ids()));
    let saved = ids().into_iter().take(shown());
    let saved = Vec::from_iter(saved.filter_map(|id| Some((id.clone(), AnyPaper::load(&id)?))));
    let is_unfinished = saved.first().is_some_and(|(_, paper)| !paper.is_won());
    let (unfinished, earlier) = saved.split_at(usize::from(is_unfinished));
    rsx! {
        Page { title: t("score-title"),
            for (id, paper) in unfinished {
                {summary_card(id, paper)}
            }
            NewPaperForm { last: saved.first().map(|(_, paper)| paper.clone()) }
            if !earlier.is_empty() {
                h2 { {t("score-earlier")} }
            }
            for (id, paper) in earlier {
                {summary_card(id, paper)}
            }
            if shown() < ids.len() {
                button { class: "button", onclick: move |_| shown += PAGE_SIZE, {t("history-more")} }
            }
        }
    }
}

/// Every paper's id, newest first.
fn paper_ids() -> Vec<String> {
    let mut ids = [storage::ids::<ScoreSheet>(), storage::ids::<ScorePad>()].concat();
    ids.sort();
    ids.reverse();
    ids
}

fn summary_card(id: &str, paper: &AnyPaper) -> Element {
    let (title, totals) = match paper {
        AnyPaper::Line(sheet) => (table_name(sheet.rules), line::totals(sheet)),
        AnyPaper::Pad(pad) => (pad::game_name(pad.rules.game()), pad::totals(pad)),
    };
    let started_at = id.split('-').next().and_then(|time| time.parse().ok());
    let when = started_at.map(date);
    rsx! {
        article { class: "paper slip",
            h2 { "{title}" }
            p { class: "hint", {when} }
            if id != storage::original_name(id) {
                p { class: "hint", {t("backup-copy")} }
            }
            dl { class: "slip-scores",
                for total in totals {
                    div { "data-won": total.has_won,
                        dt { "{total.name}" }
                        dd { {number_text(total.points)} }
                    }
                }
            }
            if paper.is_won() {
                a { class: "button", href: Route::ScoreSheet(id.to_owned()).href(), {t("score-open")} }
            } else {
                a { class: "button primary", href: Route::ScoreSheet(id.to_owned()).href(), {t("lobby-continue")} }
            }
        }
    }
}
