//! The screen of one line game's score sheet, large enough to read across a table.

use dioxus::prelude::*;

use super::edit::Edit;
use super::form::{EntryForm, scores_in_play};
use super::messages::{entry_text, error_text, seat_labels, state_text};
use super::sheet::{ScoreSheet, SheetScore};
use crate::lobby::{RulesSheet, table_name};
use crate::score::open_paper::use_open_paper;
use crate::score::parts::{CountedAsWritten, EntryList, PaperPage, Total, large_totals, not_kept};
use crate::text::{t, t_with};
use crate::ui::{Glyph, SheetButton};

#[component]
pub fn SheetScreen(id: ReadSignal<String>) -> Element {
    let open = use_open_paper::<Edit>(id);
    let Some(sheet) = open.paper() else {
        return not_kept();
    };
    let score = sheet.score(usize::MAX);
    let (rules, names) = (sheet.rules, sheet.names.clone());
    let counted = score.entered.len();
    let entry_text = |index| entry_text(&sheet, index, score.entered.get(index));
    let rules_button = rsx! {
        SheetButton { title: t("lobby-rules"), glyph: Glyph::RULES, RulesSheet { rules } }
    };
    rsx! {
        PaperPage { id, title: table_name(rules),
            {score_table(&sheet, &score)}
            if let Some(&(index, why)) = score.impossible.first() {
                CountedAsWritten { why: error_text(&sheet, why.into()), on_correct: move |()| open.edit(Some(Edit::Correct(index))) }
            }
            EntryList {
                texts: Vec::from_iter((0..sheet.entries.len()).map(entry_text)),
                open: score.error.is_some(),
                on_pick: move |index| open.edit(Some(Edit::Correct(index))),
            }
            {open.tools(seat_labels(&rules), rules_button)}
            div { class: "pinned score-actions",
                {open.conflict_notice()}
                if let Some(error) = score.error {
                    p { class: "notice", role: "alert", {error_text(&sheet, error)} }
                    button { class: "button primary", onclick: move |_| open.edit(Some(Edit::Correct(counted))), {t("score-correct")} }
                } else if score.keeper.standing().winner().is_some() {
                    button { class: "button primary big", onclick: move |_| ScoreSheet::start(rules, names.clone()), {t("solo-again")} }
                } else {
                    if scores_in_play(&rules) {
                        button { class: "button", onclick: move |_| open.edit(Some(Edit::Points)), {t("score-points")} }
                    }
                    fieldset { class: "score-sides",
                        legend { {t("score-who-won")} }
                        for side in rules.sides() {
                            button { class: "button primary", onclick: move |_| open.edit(Some(Edit::EndHand(side))), span { {sheet.side_name(side)} } }
                        }
                    }
                }
            }
            for (original_edit, edit) in open.form() {
                EntryForm {
                    key: "{original_edit:?}",
                    sheet: sheet.clone(),
                    edit,
                    on_done: move |entry| open.write(entry),
                    on_edit: move |edit| open.edit(edit),
                }
            }
        }
    }
}

/// Each side's score.
pub fn totals(sheet: &ScoreSheet) -> Vec<Total> {
    let standing = *sheet.score(usize::MAX).keeper.standing();
    let sides = sheet.rules.sides().zip(standing.scores());
    let total = |(side, &points): (_, &u32)| Total {
        name: sheet.side_name(side),
        points: points.into(),
        has_won: standing.winner() == Some(side),
    };
    sides.map(total).collect()
}

fn score_table(sheet: &ScoreSheet, score: &SheetScore) -> Element {
    let rules = &sheet.rules;
    let standing = score.keeper.standing();
    let state = state_text(sheet, &score.keeper);
    let is_long = standing.scores().iter().any(|&points| points > 999);
    let is_doubled = standing.stake() > 1 && standing.winner().is_none();
    rsx! {
        section { class: "paper score-paper", "data-sides": rules.side_count(), "data-long": is_long,
            {large_totals(&totals(sheet))}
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
