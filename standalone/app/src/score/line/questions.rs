//! The questions of an entry's form. Each offers only what the table's rules use.

use dioxus::prelude::*;
use dominoes_engine::{
    Batida, Capicua, HandValue, LastTile, Outcome, Pips, Rules, Scorekeeper, Seat, Side,
};

use super::draft::{EndingInput, EntryDraft};
use super::sheet::ScoreSheet;
use crate::score::pips::Pile;
use crate::text::t;
use crate::ui::{RadioGroup, Select, Switch};

const BATIDAS: [(Batida, &str); 4] = [
    (Batida::Plain, "score-batida-plain"),
    (Batida::Carroca, "score-batida-carroca"),
    (Batida::LaELo, "score-batida-la-e-lo"),
    (Batida::Cruzada, "score-batida-cruzada"),
];

pub fn who_question(draft: &EntryDraft) -> &'static str {
    match (&draft.entry.end, draft.input) {
        (None, _) => "score-who-scored",
        (Some(_), EndingInput::Total | EndingInput::Unwon) => "score-who-won",
        (Some(_), EndingInput::BySeat) if draft.is_blocked() => "score-who-blocked",
        (Some(_), EndingInput::BySeat) => "score-who-out",
    }
}

pub fn pile_label(pile: Pile, draft: &EntryDraft, sheet: &ScoreSheet) -> String {
    if let Pile::Player(index) = pile {
        return sheet.players().name(Seat::ALL[index]);
    }
    let outcome = match draft.is_blocked() {
        true => Outcome::Block,
        false => Outcome::Domino,
    };
    let winners_hold_tiles = draft.is_blocked() || sheet.rules.partner(Seat::ALL[0]).is_some();
    t(match sheet.rules.pips_after(outcome) {
        Pips::All => "score-total-all",
        Pips::Difference if winners_hold_tiles => "score-total-difference",
        Pips::Opponents | Pips::Difference => "score-total-opponents",
    })
}

/// Asks for a seat when each seat's pips are counted, and for a side otherwise.
pub fn who(mut draft: Signal<EntryDraft>, keeper: &Scorekeeper, sheet: &ScoreSheet) -> Element {
    let now = draft();
    let rules = sheet.rules;
    let label = t(who_question(&now));
    if now.entry.end.is_some() && now.input == EndingInput::BySeat {
        return rsx! {
            RadioGroup { label, options: sheet.players().names, picked: now.who.map(Seat::index), on_pick: move |index| draft.write().who = Seat::new(index) }
        };
    }
    let may_be_won = !now.is_blocked() || rules.blocks_are_won();
    let sides: Vec<Side> = rules.sides().filter(|_| may_be_won).collect();
    let nobody = (now.is_blocked() && keeper.allows_unwon_blocks()).then(|| t("score-nobody"));
    let names = sides.iter().map(|&side| sheet.side_name(side));
    let options: Vec<String> = names.chain(nobody).collect();
    let picked = match now.input {
        EndingInput::Unwon => Some(sides.len()),
        EndingInput::Total | EndingInput::BySeat => now.who.map(|seat| rules.side_of(seat).index()),
    };
    let on_pick = move |index: usize| match sides.get(index) {
        Some(&side) => draft.write().pick_side(side, &rules),
        None => draft.write().input = EndingInput::Unwon,
    };
    rsx! {
        RadioGroup { label, options, picked, on_pick }
    }
}

pub fn leader(mut draft: Signal<EntryDraft>, keeper: &Scorekeeper, sheet: &ScoreSheet) -> Element {
    let leaders = keeper.leaders();
    let known = leaders
        .iter()
        .next()
        .filter(|_| leaders.iter().count() == 1);
    let named = draft.read().entry.end.as_ref().and_then(|end| end.leader);
    // A leader whom the sheet knows is not stored, so that it follows a correction of the last
    // hand.
    let on_pick = move |index| {
        let leader = Seat::new(index).filter(|&seat| Some(seat) != known);
        draft.write().change_end(|end| end.leader = leader);
    };
    rsx! {
        RadioGroup { label: t("score-who-led"), options: sheet.players().names, picked: named.or(known).map(Seat::index), on_pick }
    }
}

/// Every count that scores and that the ends can show.
pub fn scoring_counts(keeper: &Scorekeeper) -> Vec<u32> {
    let rules = keeper.rules();
    Vec::from_iter((1..=keeper.highest_count()).filter(|&count| rules.count_points(count) > 0))
}

pub fn passes(mut draft: Signal<EntryDraft>, rules: &Rules) -> Element {
    let now = draft().entry;
    rsx! {
        if rules.opening_pass() > 0 {
            Switch { label: t("score-opening-pass"), on: now.opening_pass, on_change: move |on| draft.write().entry.opening_pass = on }
        }
        if now.opening_pass && rules.opening_pass_points(true) != rules.opening_pass_points(false) {
            Switch { label: t("score-mixed-lead"), on: now.mixed_lead, on_change: move |on| draft.write().entry.mixed_lead = on }
        }
        if rules.all_pass() > 0 {
            Switch { label: t("score-all-pass"), on: now.all_pass, on_change: move |on| draft.write().entry.all_pass = on }
        }
    }
}

/// Asks about each unusual ending of a hand that these rules pay for.
pub fn how_it_ended(mut draft: Signal<EntryDraft>, keeper: &Scorekeeper) -> Element {
    let now = draft();
    let rules = *keeper.rules();
    let last = now.entry.end.as_ref().and_then(|end| end.out);
    let is_blocked = now.is_blocked();
    let is_by_seat = now.input == EndingInput::BySeat;
    let mut set_last = move |last| draft.write().change_end(|end| end.out = Some(last));
    let counts: Vec<u32> = [0].into_iter().chain(scoring_counts(keeper)).collect();
    let count_name = |&count: &u32| match count {
        0 => t("score-nothing"),
        _ => count.to_string(),
    };
    rsx! {
        div { class: "score-toggles",
            button { aria_pressed: is_blocked, onclick: move |_| draft.write().set_blocked(!is_blocked, &rules), {t("score-blocked")} }
            if is_by_seat || is_blocked && rules.blocks_are_won() {
                button { aria_pressed: is_by_seat, onclick: move |_| draft.write().set_by_seat(!is_by_seat, &rules), {t("score-by-seat")} }
            }
            if let Some(last) = last.filter(|_| rules.capicua() != Capicua::Off) {
                button { aria_pressed: last.capicua, onclick: move |_| set_last(last.with_capicua(!last.capicua)), {t("score-capicua")} }
            }
            if let Some(last) = last.filter(|_| rules.chuchazo() > 0) {
                button { aria_pressed: last.double_blank, onclick: move |_| set_last(last.with_double_blank(!last.double_blank)), {t("score-chuchazo")} }
            }
        }
        if let Some(last) = last.filter(|_| rules.hand_value() == HandValue::Batida) {
            RadioGroup {
                label: t("score-batida"),
                options: BATIDAS.map(|(_, id)| t(id)).to_vec(),
                picked: BATIDAS.iter().position(|&(batida, _)| batida == last.batida),
                on_pick: move |index: usize| set_last(LastTile { batida: BATIDAS[index].0, ..last }),
            }
        }
        if rules.scores_ends() && now.takes_count() {
            Select {
                label: t("score-last-count"),
                options: counts.iter().map(count_name).collect::<Vec<_>>(),
                picked: counts.iter().position(|&count| count == now.entry.count),
                on_pick: move |index: usize| draft.write().entry.count = counts[index],
            }
        }
    }
}
