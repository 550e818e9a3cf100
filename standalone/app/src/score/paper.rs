//! A score paper, large enough to read across a table.

use dioxus::prelude::*;
use dominoes_engine::Entry;

use super::back_button::use_back_closes_dialogs;
use super::form::{EntryForm, scores_in_play};
use super::names::RenameButton;
use super::screen::begin;
use super::sheet::{Sheet, Tally};
use super::task::Task;
use super::words::{entry_words, fault_words, state_words};
use crate::lobby::{RulesSheet, table_name};
use crate::route::Route;
use crate::text::{t, t_with};
use crate::ui::{ConfirmButton, Glyph, Icon, Page, SheetButton, use_wake_lock};
use crate::{browser, storage};

#[component]
pub fn PaperScreen(id: ReadSignal<String>) -> Element {
    use_wake_lock();
    let mut kept = use_signal(|| Sheet::load(&id()));
    // The open form's task, and the paper as it was on the screen when that was begun.
    let mut begun = use_signal(|| None::<(Task, Sheet)>);
    let mut open = move |task: Option<Task>| begun.set(task.zip(kept()));
    storage::use_other_tabs::<Sheet>(move || kept.set(Sheet::load(&id())));
    let on_press = use_back_closes_dialogs(Route::ScorePaper(id()).href());
    let Some(sheet) = kept() else {
        return rsx! {
            Page { title: t("score-title"), back: Route::Score,
                p { class: "notice", role: "alert", {t("score-not-kept")} }
            }
        };
    };
    let done = move |entry: Option<Entry>| {
        // Another tab may have written while this one slept. Unless the entry can still be written,
        // the screen says why not.
        let mut latest = Sheet::load(&id());
        let written = latest
            .as_ref()
            .zip(begun())
            .and_then(|(now, (task, seen))| task.carried_to(now, &seen)?.apply(now, entry).ok());
        if let Some(written) = written {
            written.save(&id());
            latest = Some(written);
            begun.set(None);
        }
        kept.set(latest);
    };
    let form = begun().and_then(|(task, seen)| Some((task, task.carried_to(&sheet, &seen)?)));
    let (tally, rules, names) = (sheet.tally(usize::MAX), sheet.rules, sheet.names.clone());
    let rename = move |names| {
        let mut latest = Sheet::load(&id());
        if let Some(latest) = &mut latest {
            latest.rename(names);
            latest.save(&id());
        }
        kept.set(latest);
    };
    let remove = move |()| {
        Sheet::remove(&id());
        Route::Score.redirect();
    };
    rsx! {
        Page { title: table_name(&rules), back: Route::Score,
            div { class: "score-screen", onclick: move |_| on_press(()),
                {paper(&sheet, &tally)}
                if let Some(&(place, why)) = tally.impossible.first() {
                    div { class: "notice", role: "alert",
                        p { {t("score-counted-as-written")} " " {fault_words(&sheet, why.into())} }
                        button { class: "button", onclick: move |_| open(Some(Task::Correct(place))), {t("score-correct")} }
                    }
                }
                if !sheet.entries.is_empty() {
                    details { class: "paper rule-group", open: tally.fault.is_some(),
                        summary { {t("score-entries")} }
                        for index in (0..sheet.entries.len()).rev() {
                            button { class: "score-entry", onclick: move |_| open(Some(Task::Correct(index))),
                                span { {entry_words(&sheet, index, tally.entered.get(index))} }
                                Icon { glyph: Glyph::PENCIL }
                            }
                        }
                    }
                }
                div { class: "room-sheets",
                    button { class: "button", onclick: move |_| browser::share_score_paper(),
                        Icon { glyph: Glyph::SAVE }
                        {t("score-share")}
                    }
                    RenameButton { rules, names: names.clone(), on_save: rename }
                    SheetButton { title: t("lobby-rules"), glyph: Glyph::RULES, RulesSheet { rules } }
                    ConfirmButton { label: t("score-remove"), question: t("history-remove-warning"), on_yes: remove }
                }
                div { class: "pinned score-actions",
                    if begun.read().is_some() && form.is_none() {
                        p { class: "notice", role: "alert", {t("score-changed")} }
                    }
                    if let Some(fault) = tally.fault {
                        p { class: "notice", role: "alert", {fault_words(&sheet, fault)} }
                        button { class: "button primary", onclick: move |_| open(Some(Task::Correct(tally.entered.len()))), {t("score-correct")} }
                    } else if tally.keeper.standing().winner().is_some() {
                        button { class: "button primary big", onclick: move |_| begin(rules, names.clone()), {t("solo-again")} }
                    } else {
                        if scores_in_play(&rules) {
                            button { class: "button", onclick: move |_| open(Some(Task::Points)), {t("score-points")} }
                        }
                        fieldset { class: "score-sides",
                            legend { {t("score-who-won")} }
                            for side in rules.sides() {
                                button { class: "button primary", onclick: move |_| open(Some(Task::EndHand(side))), span { {sheet.side_name(side)} } }
                            }
                        }
                    }
                }
                for (as_begun, task) in form {
                    EntryForm { key: "{as_begun:?}", sheet: sheet.clone(), task, on_done: done, on_task: open }
                }
            }
        }
    }
}

fn paper(sheet: &Sheet, tally: &Tally) -> Element {
    let (rules, standing) = (&sheet.rules, tally.keeper.standing());
    let state = state_words(sheet, &tally.keeper);
    let digits = standing
        .scores()
        .iter()
        .map(|it| it.to_string().len())
        .max();
    let is_doubled = standing.stake() > 1 && standing.winner().is_none();
    rsx! {
        section { class: "paper score-paper", "data-sides": rules.side_count(), "data-long": digits > Some(3),
            div { class: "score-totals",
                for (side, points) in rules.sides().zip(standing.scores()) {
                    p { "data-side": side.index(), "data-won": standing.winner() == Some(side),
                        span { {sheet.side_name(side)} " " }
                        strong { "{points}" }
                    }
                }
            }
            p { class: "score-state", role: "status",
                "{state}"
                if is_doubled {
                    " "
                    {t_with("score-stake", &[("stake", standing.stake().into())])}
                }
            }
            p { class: "hint", {t_with("score-target", &[("target", rules.target().into())])} }
            if !tally.hands.is_empty() {
                table { class: "ledger",
                    thead {
                        tr {
                            th { scope: "col", {t("score-hand")} }
                            for side in rules.sides() {
                                th { scope: "col", {sheet.side_name(side)} }
                            }
                        }
                    }
                    tbody {
                        for (number, hand) in (1..).zip(&tally.hands) {
                            tr {
                                th { scope: "row", "{number}" }
                                for side in rules.sides() {
                                    td { if hand.gains[side] == 0 { "–" } else { "{hand.gains[side]}" } }
                                }
                            }
                            if hand.reset {
                                tr { class: "score-reset",
                                    th { scope: "row", {t("score-back-to")} }
                                    for score in &hand.scores {
                                        td { "{score}" }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
