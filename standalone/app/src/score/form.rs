//! Writing one entry. It asks only for what these rules will use.

use dioxus::prelude::*;
use dominoes_engine::{
    Batida, Capicua, Entry, EntryError, HandEnd, HandValue, Impossible, LastTile, Rules,
    Scorekeeper, Seat,
};

use super::pips::PipsPad;
use super::sheet::Sheet;
use super::task::Task;
use crate::text::{t, t_with};
use crate::ui::{Choice, ConfirmButton, Dialog, Select, Switch};

const BATIDAS: [(Batida, &str); 4] = [
    (Batida::Plain, "score-batida-plain"),
    (Batida::Carroca, "score-batida-carroca"),
    (Batida::LaELo, "score-batida-la-e-lo"),
    (Batida::Cruzada, "score-batida-cruzada"),
];

pub fn scores_in_play(rules: &Rules) -> bool {
    rules.scores_ends() || rules.opening_pass() > 0 || rules.all_pass() > 0
}

pub fn fault_words(sheet: &Sheet, fault: EntryError) -> String {
    match fault {
        EntryError::MatchOver => t("score-fault-over"),
        EntryError::NoPips(seat) => t_with(
            "score-fault-pips",
            &[("name", sheet.cast().name(seat).into())],
        ),
        EntryError::TooManyPips(most) => t_with("score-fault-too-many", &[("most", most.into())]),
        EntryError::NoLeader => t("score-fault-leader"),
        EntryError::Impossible(why) => impossible_words(sheet, why),
        EntryError::NoSuchSeat(_) | _ => t("score-fault-who"),
    }
}

fn impossible_words(sheet: &Sheet, why: Impossible) -> String {
    match why {
        Impossible::SeatTooHeavy(most) => t_with("score-fault-seat", &[("most", most.into())]),
        Impossible::SeatsTooHeavy(seats, most) => t_with(
            "score-fault-seats",
            &[("seats", seats.into()), ("most", most.into())],
        ),
        Impossible::TooLight => t("score-fault-too-few"),
        Impossible::ScoresTooOften => t("score-fault-too-often"),
        Impossible::SecondOpeningPass => t("score-fault-second-pass"),
        Impossible::OpeningPassWithBoneyard => t("score-fault-must-draw"),
        Impossible::LeaderOfOtherSide(side) => t_with(
            "score-fault-pass-leader",
            &[("names", sheet.side_name(side).into())],
        ),
        Impossible::MixedFirstLead => t("score-fault-mixed-lead"),
        Impossible::LastTile => t("score-fault-last-tile"),
        // The form has no way to write these.
        Impossible::CountTooHigh(_) | Impossible::PassEndsHand | _ => t("score-fault-impossible"),
    }
}

#[component]
pub fn EntryForm(
    sheet: Sheet,
    task: Task,
    on_done: EventHandler<Option<Entry>>,
    on_task: EventHandler<Option<Task>>,
) -> Element {
    let (rules, names) = (sheet.rules, sheet.cast().names);
    let keeper = sheet.tally(task.place()).keeper;
    let corrected = sheet
        .entries
        .get(task.place())
        .filter(|_| matches!(task, Task::Correct(_)));
    let mut who = use_signal(|| corrected.map(|it| it.seat));
    let mut entry = use_signal(|| corrected.cloned().unwrap_or_else(|| blank(task)));
    let whole = move || {
        let mut whole = entry();
        whole.seat = who()?;
        Some(whole)
    };
    let is_end = entry.read().end.is_some();
    let is_empty =
        !is_end && entry.read().count == 0 && !entry.read().opening_pass && !entry.read().all_pass;
    let fault = whole().and_then(|entry| task.apply(&sheet, Some(entry)).err());
    let save = move || on_done(whole());
    rsx! {
        Dialog { title: t(if is_end { "score-end-hand" } else { "score-points" }), on_close: move |()| on_task(None),
            div { class: "score-form",
                if let Some(end) = entry().end {
                    Choice {
                        label: t("score-how"),
                        options: vec![t("score-out"), t("score-blocked")],
                        picked: usize::from(end.out.is_none()),
                        on_pick: move |index| change_end(entry, |it| it.out = (index == 0).then(LastTile::default)),
                    }
                }
                Choice {
                    label: t(match &entry.read().end {
                        Some(end) if end.out.is_some() => "score-who-out",
                        Some(_) => "score-who-blocked",
                        None => "score-who-scored",
                    }),
                    options: names.clone(),
                    picked: who().map(Seat::index),
                    on_pick: move |index| who.set(Seat::new(index)),
                }
                if let Some(seat) = who() {
                    if let Some(end) = entry().end {
                        {hand_end(entry, &end, seat, &keeper, &names)}
                    } else {
                        {passes(entry, &rules)}
                        div { class: "score-keys", role: "group", aria_label: t("score-count"),
                            for count in scoring_counts(&keeper) {
                                button {
                                    class: "button",
                                    aria_pressed: entry.read().count == count,
                                    onclick: move |_| {
                                        entry.write().count = count;
                                        save();
                                    },
                                    "{count}"
                                }
                            }
                        }
                    }
                }
                if let Some(fault) = fault.filter(|it| !matches!(it, EntryError::NoPips(_) | EntryError::NoLeader)) {
                    p { class: "notice", role: "alert", {fault_words(&sheet, fault)} }
                }
                if let Task::Correct(place) = task {
                    div { class: "row",
                        ConfirmButton { label: t("score-strike"), question: t("score-strike-question"), on_yes: move |()| on_done(None) }
                        if scores_in_play(&rules) {
                            button { class: "button", onclick: move |_| on_task(Some(Task::Insert(place))), {t("score-insert")} }
                        }
                    }
                }
                // A count is written by its own key.
                if !is_empty || !rules.scores_ends() {
                    button { class: "button primary big", disabled: who().is_none() || is_empty || fault.is_some(), onclick: move |_| save(),
                        {t("score-write")}
                    }
                }
            }
        }
    }
}

fn blank(task: Task) -> Entry {
    let mut entry = Entry::by(Seat::ALL[0]);
    let (out, leader, pips) = (Some(LastTile::default()), None, vec![None; Seat::COUNT]);
    entry.end = (task == Task::EndHand).then_some(HandEnd { out, leader, pips });
    entry
}

fn change_end(mut entry: Signal<Entry>, change: impl FnOnce(&mut HandEnd)) {
    entry.write().end.as_mut().map(change);
}

/// Every count that scores and that the ends can show.
fn scoring_counts(keeper: &Scorekeeper) -> Vec<u32> {
    let rules = keeper.rules();
    (1..=keeper.highest_count())
        .filter(|&count| rules.count_points(count) > 0)
        .collect()
}

fn passes(mut entry: Signal<Entry>, rules: &Rules) -> Element {
    let now = entry();
    rsx! {
        if rules.opening_pass() > 0 {
            Switch { label: t("score-opening-pass"), on: now.opening_pass, on_change: move |on| entry.write().opening_pass = on }
        }
        if now.opening_pass && rules.opening_pass_points(true) != rules.opening_pass_points(false) {
            Switch { label: t("score-mixed-lead"), on: now.mixed_lead, on_change: move |on| entry.write().mixed_lead = on }
        }
        if rules.all_pass() > 0 {
            Switch { label: t("score-all-pass"), on: now.all_pass, on_change: move |on| entry.write().all_pass = on }
        }
        if rules.scores_ends() {
            p { {t("score-count")} }
        }
    }
}

fn hand_end(
    mut entry: Signal<Entry>,
    end: &HandEnd,
    seat: Seat,
    keeper: &Scorekeeper,
    names: &[String],
) -> Element {
    let (rules, usual) = (keeper.rules(), keeper.standing().next_leader());
    let counted: Vec<Seat> = keeper.must_count(seat, end.out.is_some()).collect();
    let counts: Vec<u32> = [0].into_iter().chain(scoring_counts(keeper)).collect();
    let count_name = |&count: &u32| {
        if count == 0 {
            t("score-nothing")
        } else {
            count.to_string()
        }
    };
    let lead = move |index| {
        change_end(entry, |it| {
            it.leader = Seat::new(index).filter(|&it| Some(it) != usual)
        })
    };
    let (picked, options) = (end.leader.or(usual).map(Seat::index), names.to_vec());
    let leader = rsx! { Choice { label: t("score-who-led"), options, picked, on_pick: lead } };
    // Where the rules name the leader, nearly nobody needs to.
    let must_ask = usual.is_none() || rules.pair_chooses_leader();
    rsx! {
        if must_ask {
            {leader.clone()}
        }
        {end.out.map(|last| last_tile(entry, last, rules))}
        if rules.scores_ends() {
            Select {
                label: t("score-last-count"),
                options: counts.iter().map(count_name).collect::<Vec<_>>(),
                picked: counts.iter().position(|&it| it == entry.read().count),
                on_pick: move |index: usize| entry.write().count = counts[index],
            }
        }
        if !must_ask {
            details { class: "rule-group",
                summary { {t("score-other-leader")} }
                {leader}
            }
        }
        if !counted.is_empty() {
            PipsPad {
                tiles: rules.set().tiles(),
                hands: counted.iter().map(|it| (*it, names[it.index()].clone(), end.pips.get(it.index()).copied().flatten())).collect::<Vec<_>>(),
                on_change: move |(seat, pips): (Seat, Option<u32>)| change_end(entry, |it| {
                    it.pips.resize(Seat::COUNT, None);
                    it.pips[seat.index()] = pips;
                }),
            }
        }
    }
}

fn last_tile(entry: Signal<Entry>, last: LastTile, rules: &Rules) -> Element {
    // The double blank makes no capicúa, so each turns the other off.
    let set = move |last| change_end(entry, |it| it.out = Some(last));
    let batida = last.batida;
    rsx! {
        if rules.hand_value() == HandValue::Batida {
            Choice {
                label: t("score-batida"),
                options: BATIDAS.map(|(_, id)| t(id)).to_vec(),
                picked: BATIDAS.iter().position(|it| it.0 == last.batida),
                on_pick: move |index: usize| set(LastTile { batida: BATIDAS[index].0, ..last }),
            }
        }
        if rules.capicua() != Capicua::Off {
            Switch { label: t("score-capicua"), on: last.capicua, on_change: move |capicua| set(LastTile { capicua, double_blank: false, batida }) }
        }
        if rules.chuchazo() > 0 {
            Switch { label: t("score-chuchazo"), on: last.double_blank, on_change: move |double_blank| set(LastTile { capicua: false, double_blank, batida }) }
        }
    }
}
