//! The form for one entry. A hand needs only a side and a total, and the rest is optional.

use dioxus::prelude::*;
use dominoes_engine::{Entry, EntryError, Impossible, Rules};

use super::draft::{EntryDraft, Missing};
use super::edit::Edit;
use super::messages::error_text;
use super::questions::{
    how_it_ended, leader, passes, pile_label, scoring_counts, who, who_question,
};
use super::sheet::ScoreSheet;
use crate::score::keyboard::use_keyboard;
use crate::score::keypad::Keypad;
use crate::score::paper::PaperEdit;
use crate::text::{t, t_with};
use crate::ui::{ConfirmButton, Dialog};

pub fn scores_in_play(rules: &Rules) -> bool {
    rules.scores_ends() || rules.opening_pass() > 0 || rules.all_pass() > 0
}

#[component]
pub fn EntryForm(
    sheet: ReadSignal<ScoreSheet>,
    edit: ReadSignal<Edit>,
    on_done: EventHandler<Option<Entry>>,
    on_edit: EventHandler<Option<Edit>>,
) -> Element {
    let rules = sheet.read().rules;
    let keeper = use_memo(move || sheet.read().score(edit().index()).keeper);
    let mut draft = use_signal(|| {
        let sheet = sheet.peek();
        let corrected = sheet.entries.get(edit().index());
        let corrected = corrected.filter(|_| matches!(edit(), Edit::Correct(_)));
        corrected.map_or_else(|| EntryDraft::new(edit(), &rules), EntryDraft::of)
    });
    // This is the draft as it was when the form last declined to save it.
    let mut declined = use_signal(|| None::<EntryDraft>);
    let error = use_memo(move || {
        let entry = draft.read().to_entry(&rules).ok()?;
        edit().apply(&sheet.read(), Some(entry)).err()
    });
    let save = use_callback(move |()| {
        let now = draft();
        let is_sure = now.unlikely_total(&keeper()).is_none() || declined() == Some(now.clone());
        match now.to_entry(&rules) {
            Ok(entry) if error().is_none() && is_sure => on_done(Some(entry)),
            _ => declined.set(Some(now)),
        }
    });
    let on_press = use_callback(move |press| draft.write().press(&keeper(), press));
    let select_next = use_callback(move |()| {
        let piles = draft.peek().piles(&keeper());
        draft.write().pips.select_uncounted(&piles)
    });
    let (on_key, on_pointer) = use_keyboard(on_press, select_next, save);
    // Once the engine has needed the leader, the question stays in sight.
    let mut asks_leader = use_hook(|| CopyValue::new(false));
    if let Some(EntryError::NoLeader | EntryError::Impossible(Impossible::LeaderOfOtherSide(_))) =
        error()
    {
        asks_leader.set(true);
    }

    let now = draft();
    let sheet = sheet.read();
    let keeper = keeper();
    let is_hand = now.entry.end.is_some();
    let was_declined = declined() == Some(now.clone());
    let unlikely_total = now.unlikely_total(&keeper).filter(|_| was_declined);
    let refusal = match (now.to_entry(&rules), error()) {
        (Err(missing), _) => was_declined.then(|| missing_text(missing, &now, &rules)),
        (_, Some(error)) => {
            (was_declined || !is_unfinished(error)).then(|| error_text(&sheet, error))
        }
        (_, None) => None,
    };
    let warning = unlikely_total.filter(|_| refusal.is_none());
    let warning = warning.map(|total| t_with("score-doubt", &[("total", total.into())]));
    let write = t(match warning {
        Some(_) => "score-write-anyway",
        None => "score-write",
    });
    let counts_are_keys = !is_hand && rules.scores_ends();
    let piles = now.piles(&keeper);
    let labels = Vec::from_iter(piles.iter().map(|&pile| pile_label(pile, &now, &sheet)));
    let tiles = rules.set().tiles().into_iter();
    let tiles = Vec::from_iter(tiles.map(|tile| (tile, tile.pips())));
    rsx! {
        Dialog { title: title(edit(), &sheet), on_close: move |()| on_edit(None),
            div { class: "score-form", tabindex: "-1", autofocus: true, onkeydown: on_key, onpointerdown: on_pointer,
                {who(draft, &keeper, &sheet)}
                if asks_leader() {
                    {leader(draft, &keeper, &sheet)}
                }
                Keypad { counts: now.pips.clone(), tiles, piles, labels, on_press }
                if is_hand {
                    {how_it_ended(draft, &keeper)}
                } else {
                    {passes(draft, &rules)}
                }
                if counts_are_keys {
                    p { {t("score-count")} }
                    div { class: "score-keys", role: "group", aria_label: t("score-count"),
                        for count in scoring_counts(&keeper) {
                            button {
                                class: "button",
                                aria_pressed: now.entry.count == count,
                                onclick: move |_| {
                                    draft.write().entry.count = count;
                                    save(());
                                },
                                "{count}"
                            }
                        }
                    }
                }
                if let Some(text) = refusal.or(warning) {
                    p { class: "notice", role: "alert", "{text}" }
                }
                // A count is written by its own key.
                if !counts_are_keys || now.entry.count > 0 || now.entry.opening_pass || now.entry.all_pass {
                    div { class: "score-write",
                        button { class: "button primary big", onclick: move |_| save(()), "{write}" }
                    }
                }
                if is_hand && !asks_leader() {
                    details { class: "rule-group",
                        summary { {t("score-name-leader")} }
                        {leader(draft, &keeper, &sheet)}
                    }
                }
                if let Edit::Correct(index) = edit() {
                    div { class: "row",
                        ConfirmButton { label: t("score-strike"), question: t("score-strike-question"), on_yes: move |()| on_done(None) }
                        button { class: "button", onclick: move |_| on_edit(Some(Edit::InsertHand(index))), {t("score-insert-hand")} }
                        if scores_in_play(&rules) {
                            button { class: "button", onclick: move |_| on_edit(Some(Edit::Insert(index))), {t("score-insert")} }
                        }
                    }
                }
            }
        }
    }
}

/// A form that changes what is already written says which hand that is.
fn title(edit: Edit, sheet: &ScoreSheet) -> String {
    let id = match edit {
        Edit::Points => return t("score-points"),
        Edit::EndHand(_) => return t("score-end-hand"),
        Edit::Correct(_) => "score-correcting",
        Edit::Insert(_) => "score-inserting",
        Edit::InsertHand(_) => "score-inserting-hand",
    };
    let number = sheet.hands_ended(edit.index()) + 1;
    t_with(id, &[("number", number.into())])
}

/// Whether more typing may mend the error. Such an error is shown only when the player saves.
fn is_unfinished(error: EntryError) -> bool {
    matches!(
        error,
        EntryError::NoPips(_) | EntryError::NoLeader | EntryError::Impossible(Impossible::TooLight)
    )
}

fn missing_text(missing: Missing, draft: &EntryDraft, rules: &Rules) -> String {
    match missing {
        Missing::Who => t_with(
            "score-missing-who",
            &[("question", t(who_question(draft)).into())],
        ),
        Missing::Total => t("score-missing-total"),
        Missing::Points if rules.scores_ends() => t_with(
            "score-missing-count",
            &[("count", draft.entry.count.into())],
        ),
        Missing::Points => t("score-missing-points"),
    }
}
