//! The screen of one score sheet, large enough to read across a table.

use dioxus::prelude::*;
use dominoes_engine::Entry;

use super::back_button::use_back_closes_dialogs;
use super::edit::Edit;
use super::form::{EntryForm, scores_in_play};
use super::list_screen::start_sheet;
use super::messages::{entry_text, error_text, state_text};
use super::names::RenameButton;
use super::sheet::{ScoreSheet, SheetScore};
use crate::lobby::{RulesSheet, table_name};
use crate::route::Route;
use crate::text::{t, t_with};
use crate::ui::{ConfirmButton, Glyph, Icon, Page, SheetButton, use_wake_lock};
use crate::{browser, storage};

#[component]
pub fn ScoreSheetScreen(id: ReadSignal<String>) -> Element {
    use_wake_lock();
    let mut stored = use_signal(|| ScoreSheet::load(&id()));
    // This is the open form's edit, and the sheet as it was shown when the form opened.
    let mut editing = use_signal(|| None::<(Edit, ScoreSheet)>);
    let mut open = move |edit: Option<Edit>| editing.set(edit.zip(stored()));
    storage::use_change_in_other_tab::<ScoreSheet>(move || stored.set(ScoreSheet::load(&id())));
    let on_press = use_back_closes_dialogs(Route::ScoreSheet(id()).href());
    let Some(sheet) = stored() else {
        return rsx! {
            Page { title: t("score-title"), back: Route::Score,
                p { class: "notice", role: "alert", {t("score-not-kept")} }
            }
        };
    };
    let save_entry = move |entry: Option<Entry>| {
        // Another tab may have written while this one slept. If the entry can no longer be written,
        // the screen says why.
        let mut latest = ScoreSheet::load(&id());
        let written = latest
            .as_ref()
            .zip(editing())
            .and_then(|(now, (edit, seen))| edit.rebase(now, &seen)?.apply(now, entry).ok());
        if let Some(written) = written {
            written.save(&id());
            latest = Some(written);
            editing.set(None);
        }
        stored.set(latest);
    };
    let form = editing().and_then(|(edit, seen)| Some((edit, edit.rebase(&sheet, &seen)?)));
    let score = sheet.score(usize::MAX);
    let rules = sheet.rules;
    let names = sheet.names.clone();
    let rename = move |names| {
        let mut latest = ScoreSheet::load(&id());
        if let Some(latest) = &mut latest {
            latest.rename(names);
            latest.save(&id());
        }
        stored.set(latest);
    };
    let remove = move |()| {
        ScoreSheet::remove(&id());
        Route::Score.redirect();
    };
    rsx! {
        Page { title: table_name(rules), back: Route::Score,
            div { class: "score-screen", onclick: move |_| on_press(()),
                {score_table(&sheet, &score)}
                if let Some(&(index, why)) = score.impossible.first() {
                    div { class: "notice", role: "alert",
                        p { {t("score-counted-as-written")} " " {error_text(&sheet, why.into())} }
                        button { class: "button", onclick: move |_| open(Some(Edit::Correct(index))), {t("score-correct")} }
                    }
                }
                if !sheet.entries.is_empty() {
                    details { class: "paper rule-group", open: score.error.is_some(),
                        summary { {t("score-entries")} }
                        for index in (0..sheet.entries.len()).rev() {
                            button { class: "score-entry", onclick: move |_| open(Some(Edit::Correct(index))),
                                span { {entry_text(&sheet, index, score.entered.get(index))} }
                                Icon { glyph: Glyph::PENCIL }
                            }
                        }
                    }
                }
                div { class: "room-sheets",
                    button { class: "button", onclick: move |_| browser::share_score_sheet(),
                        Icon { glyph: Glyph::SAVE }
                        {t("score-share")}
                    }
                    RenameButton { rules, names: names.clone(), on_save: rename }
                    SheetButton { title: t("lobby-rules"), glyph: Glyph::RULES, RulesSheet { rules } }
                    ConfirmButton { label: t("score-remove"), question: t("history-remove-warning"), on_yes: remove }
                }
                div { class: "pinned score-actions",
                    if editing.read().is_some() && form.is_none() {
                        p { class: "notice", role: "alert", {t("score-changed")} }
                    }
                    if let Some(error) = score.error {
                        p { class: "notice", role: "alert", {error_text(&sheet, error)} }
                        button { class: "button primary", onclick: move |_| open(Some(Edit::Correct(score.entered.len()))), {t("score-correct")} }
                    } else if score.keeper.standing().winner().is_some() {
                        button { class: "button primary big", onclick: move |_| start_sheet(rules, names.clone()), {t("solo-again")} }
                    } else {
                        if scores_in_play(&rules) {
                            button { class: "button", onclick: move |_| open(Some(Edit::Points)), {t("score-points")} }
                        }
                        fieldset { class: "score-sides",
                            legend { {t("score-who-won")} }
                            for side in rules.sides() {
                                button { class: "button primary", onclick: move |_| open(Some(Edit::EndHand(side))), span { {sheet.side_name(side)} } }
                            }
                        }
                    }
                }
                for (original_edit, edit) in form {
                    EntryForm { key: "{original_edit:?}", sheet: sheet.clone(), edit, on_done: save_entry, on_edit: open }
                }
            }
        }
    }
}

fn score_table(sheet: &ScoreSheet, score: &SheetScore) -> Element {
    let rules = &sheet.rules;
    let standing = score.keeper.standing();
    let state = state_text(sheet, &score.keeper);
    let is_long = standing.scores().iter().any(|&points| points > 999);
    let is_doubled = standing.stake() > 1 && standing.winner().is_none();
    rsx! {
        section { class: "paper score-paper", "data-sides": rules.side_count(), "data-long": is_long,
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
            if !score.hands.is_empty() {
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
                        for (number, hand) in (1..).zip(&score.hands) {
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
