//! Writing one entry. A hand is a side and a total; the rest is there for whoever needs it.

use dioxus::prelude::*;
use dominoes_engine::{Entry, EntryError, Impossible, Rules};

use super::draft::{Draft, Missing};
use super::keyboard::use_keyboard;
use super::pips::PipsPad;
use super::questions::{
    how_it_ended, leader, passes, pile_label, scoring_counts, who, who_question,
};
use super::sheet::Sheet;
use super::task::Task;
use super::words::fault_words;
use crate::text::{t, t_with};
use crate::ui::{ConfirmButton, Dialog};

pub fn scores_in_play(rules: &Rules) -> bool {
    rules.scores_ends() || rules.opening_pass() > 0 || rules.all_pass() > 0
}

#[component]
pub fn EntryForm(
    sheet: ReadSignal<Sheet>,
    task: ReadSignal<Task>,
    on_done: EventHandler<Option<Entry>>,
    on_task: EventHandler<Option<Task>>,
) -> Element {
    let rules = sheet.read().rules;
    let keeper = use_memo(move || sheet.read().tally(task().place()).keeper);
    let mut draft = use_signal(|| {
        let sheet = sheet.peek();
        let corrected = sheet.entries.get(task().place());
        let corrected = corrected.filter(|_| matches!(task(), Task::Correct(_)));
        corrected.map_or_else(|| Draft::new(task(), &rules), Draft::of)
    });
    // The draft as it was when it was last offered for writing, and held back.
    let mut held = use_signal(|| None::<Draft>);
    let fault = use_memo(move || {
        let entry = draft.read().whole(&rules).ok()?;
        task().apply(&sheet.read(), Some(entry)).err()
    });
    let save = use_callback(move |()| {
        let now = draft();
        let is_sure = now.unlikely_total(&keeper()).is_none() || held() == Some(now.clone());
        match now.whole(&rules) {
            Ok(entry) if fault().is_none() && is_sure => on_done(Some(entry)),
            _ => held.set(Some(now)),
        }
    });
    let (on_key, on_pointer) = use_keyboard(draft, keeper, save);
    // Once the engine has needed the leader, the question stays in sight.
    let mut asks_leader = use_hook(|| CopyValue::new(false));
    if let Some(EntryError::NoLeader | EntryError::Impossible(Impossible::LeaderOfOtherSide(_))) =
        fault()
    {
        asks_leader.set(true);
    }

    let (now, sheet, keeper) = (draft(), sheet.read(), keeper());
    let (is_hand, was_held) = (now.entry.end.is_some(), held() == Some(now.clone()));
    let doubted = now.unlikely_total(&keeper).filter(|_| was_held);
    let refusal = match (now.whole(&rules), fault()) {
        (Err(missing), _) => was_held.then(|| missing_words(missing, &now, &rules)),
        (_, Some(fault)) => (was_held || !is_unfinished(fault)).then(|| fault_words(&sheet, fault)),
        (_, None) => None,
    };
    let doubt = doubted.filter(|_| refusal.is_none());
    let doubt = doubt.map(|total| t_with("score-doubt", &[("total", total.into())]));
    let write = t(if doubt.is_some() {
        "score-write-anyway"
    } else {
        "score-write"
    });
    let counts_are_keys = !is_hand && rules.scores_ends();
    let piles = now.piles(&keeper);
    let labels: Vec<String> = piles
        .iter()
        .map(|&it| pile_label(it, &now, &sheet))
        .collect();
    rsx! {
        Dialog { title: title(task(), is_hand, &sheet), on_close: move |()| on_task(None),
            div { class: "score-form", tabindex: "-1", autofocus: true, onkeydown: on_key, onpointerdown: on_pointer,
                {who(draft, &keeper, &sheet)}
                if asks_leader() {
                    {leader(draft, &keeper, &sheet)}
                }
                PipsPad { draft, tiles: rules.set().tiles(), piles, labels }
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
                if let Some(words) = refusal.or(doubt) {
                    p { class: "notice", role: "alert", "{words}" }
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
                if let Task::Correct(place) = task() {
                    div { class: "row",
                        ConfirmButton { label: t("score-strike"), question: t("score-strike-question"), on_yes: move |()| on_done(None) }
                        button { class: "button", onclick: move |_| on_task(Some(Task::InsertHand(place))), {t("score-insert-hand")} }
                        if scores_in_play(&rules) {
                            button { class: "button", onclick: move |_| on_task(Some(Task::Insert(place))), {t("score-insert")} }
                        }
                    }
                }
            }
        }
    }
}

/// A form that changes what is already written says which hand that is.
fn title(task: Task, is_hand: bool, sheet: &Sheet) -> String {
    let id = match task {
        Task::Points | Task::EndHand(_) => {
            return t(if is_hand {
                "score-end-hand"
            } else {
                "score-points"
            });
        }
        Task::Correct(_) => "score-correcting",
        Task::Insert(_) => "score-inserting",
        Task::InsertHand(_) => "score-inserting-hand",
    };
    let before = sheet.entries.iter().take(task.place());
    let number = 1 + before.filter(|entry| entry.end.is_some()).count();
    t_with(id, &[("number", number.into())])
}

/// Whether more typing may yet mend it, so that it is told only when the entry is offered.
fn is_unfinished(fault: EntryError) -> bool {
    matches!(
        fault,
        EntryError::NoPips(_) | EntryError::NoLeader | EntryError::Impossible(Impossible::TooLight)
    )
}

fn missing_words(missing: Missing, draft: &Draft, rules: &Rules) -> String {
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
