//! The screen of one pad.

use dioxus::prelude::*;
use dominoes_client::TileFace;

use super::edit::PadEdit;
use super::form::RoundForm;
use super::ledger::{Ledger, contents};
use super::messages::{
    add_text, engine_text, game_name, impossible_text, lead_text, names, player_labels, round_name,
    round_text, rules_text, state_text, tie_text,
};
use super::sheet::{PadEntry, ScorePad};
use crate::score::open_paper::use_open_paper;
use crate::score::parts::{CountedAsWritten, EntryList, PaperPage, Total, large_totals, not_kept};
use crate::text::t;
use crate::ui::{Glyph, Icon, bring_into_view};

#[component]
pub fn PadScreen(id: ReadSignal<String>) -> Element {
    let open = use_open_paper::<PadEdit>(id);
    let Some(pad) = open.paper() else {
        return not_kept();
    };
    let (rules, names) = (pad.rules, pad.names.clone());
    let rounds = pad.round_count();
    let was_ended = pad.was_ended();
    // One button does both, so that it keeps the focus.
    let end_or_go_on = move |_| {
        open.edit(Some(match was_ended {
            true => PadEdit::Correct(rounds),
            false => PadEdit::Add,
        }));
        open.write((!was_ended).then_some(PadEntry::End));
    };
    let end_button = rsx! {
        if rounds > 0 && pad.has_room() {
            button { class: "button", onclick: end_or_go_on,
                Icon { glyph: if was_ended { Glyph::FORWARD } else { Glyph::FLAG } }
                {t(if was_ended { "score-go-on" } else { "score-end" })}
            }
        }
    };
    rsx! {
        PaperPage { id, title: game_name(rules.game()),
            {score_table(&pad)}
            if let Some((round, why)) = pad.first_impossible() {
                CountedAsWritten {
                    why: format!("{} · {}", round_name(rules, round), impossible_text(why)),
                    on_correct: move |()| open.edit(Some(PadEdit::Correct(round))),
                }
            }
            EntryList {
                texts: Vec::from_iter(pad.rounds().enumerate().map(|(round, numbers)| round_text(rules, round, numbers))),
                open: false,
                on_pick: move |round| open.edit(Some(PadEdit::Correct(round))),
            }
            {open.tools(player_labels(names.len()), end_button)}
            div { class: "pinned pad-actions",
                {open.conflict_notice()}
                if pad.is_won() {
                    button { class: "button primary big", onclick: move |_| ScorePad::start(rules, names.clone()), {t("solo-again")} }
                } else {
                    button { class: "button primary big", onclick: move |_| open.edit(Some(PadEdit::Add)), {add_text(rules, rounds)} }
                }
                if rounds > 0 {
                    button { class: "button", aria_label: t("score-correct-last"), title: t("score-correct-last"), onclick: move |_| open.edit(Some(PadEdit::Correct(rounds - 1))),
                        Icon { glyph: Glyph::PENCIL }
                    }
                }
            }
            for (original_edit, edit) in open.form() {
                RoundForm {
                    key: "{original_edit:?}",
                    pad: pad.clone(),
                    edit,
                    on_done: move |entry| open.write(entry),
                    on_edit: move |edit| open.edit(edit),
                }
            }
        }
    }
}

/// Each player's score.
pub fn totals(pad: &ScorePad) -> Vec<Total> {
    let (leaders, _) = pad.leaders();
    let total = |(player, (name, points))| Total {
        name,
        points,
        has_won: pad.is_won() && leaders.contains(&player),
    };
    let players = names(pad).into_iter().zip(pad.totals());
    players.enumerate().map(total).collect()
}

fn score_table(pad: &ScorePad) -> Element {
    let contents = contents(pad);
    let engine = pad.rules.engine(pad.round_count());
    let detail = match pad.is_won() {
        true => tie_text(pad),
        false => lead_text(pad),
    };
    rsx! {
        section {
            class: "paper score-paper pad-paper",
            "data-sides": contents.players,
            "data-long": contents.longest_total > 3,
            "data-listed": contents.lists_totals(),
            // A long pad is scrolled down when its last round is written.
            if pad.is_won() {
                i { class: "pad-top", onmounted: bring_into_view }
            }
            div { class: "pad-state", role: "status", "data-won": pad.is_won(),
                if let Some(tile) = engine.filter(|_| !pad.is_won()) {
                    span { class: "pad-engine", role: "img", aria_label: engine_text(tile), TileFace { tile, colour_coded: true } }
                }
                p { class: "score-state", {state_text(pad)} }
                if let Some(detail) = detail {
                    p { class: "score-detail", "{detail}" }
                }
            }
            {large_totals(&totals(pad))}
            p { class: "hint", {rules_text(pad.rules)} }
            if pad.round_count() > 0 {
                Ledger { pad: pad.clone() }
            }
        }
    }
}
