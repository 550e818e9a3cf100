//! The text for a score sheet's state, its entries and their errors.

use dominoes_engine::{
    Entered, Entry, EntryError, HandTotal, Impossible, Rules, Scorekeeper, Seat, Setting,
};

use super::sheet::ScoreSheet;
use crate::players::numbered_name;
use crate::text::{t, t_with, value_name};

/// The label of each seat's name, which says who its partner is.
pub fn seat_labels(rules: &Rules) -> Vec<String> {
    let label = |seat: Seat| match rules.partner(seat).filter(|&partner| partner < seat) {
        Some(partner) => {
            let player = ("player", numbered_name(seat).into());
            let number = ("number", (partner.index() + 1).into());
            t_with("score-partner-of", &[player, number])
        }
        None => numbered_name(seat),
    };
    rules.seats().map(label).collect()
}

/// Says who has won, or else who leads the next hand, as far as the sheet knows.
pub fn state_text(sheet: &ScoreSheet, keeper: &Scorekeeper) -> String {
    let rules = &sheet.rules;
    let standing = keeper.standing();
    if let Some(side) = standing.winner() {
        return t_with("score-winner", &[("names", sheet.side_name(side).into())]);
    }
    let name = |seat: Seat| sheet.players().name(seat).into();
    match Vec::from_iter(keeper.leaders().iter())[..] {
        [] => {
            let rule = value_name(Setting::FirstLead, &rules.value(Setting::FirstLead));
            t_with("score-first-lead", &[("rule", rule.into())])
        }
        [seat] => t_with("score-leads", &[("name", name(seat))]),
        [one, other] if rules.winner_leads() => t_with(
            "score-either-leads",
            &[("one", name(one)), ("other", name(other))],
        ),
        _ if rules.winner_leads() => hand_text(standing.hand() as usize + 1),
        _ => t("score-lead-moves-on"),
    }
}

fn hand_text(number: usize) -> String {
    t_with("score-hand-number", &[("number", number.into())])
}

/// Describes the entry at `index`, with its points if it was counted.
pub fn entry_text(sheet: &ScoreSheet, index: usize, entered: Option<&Entered>) -> String {
    let rules = &sheet.rules;
    let entry = &sheet.entries[index];
    let gain = |(side, points): (_, u32)| match side == rules.side_of(entry.seat) {
        true => format!("+{points}"),
        false => format!("{} +{points}", sheet.side_name(side)),
    };
    let gains = entered.map_or(t("score-not-counted"), |entered| {
        let gains = rules.sides().map(|side| (side, entered.gains[side]));
        let gains: Vec<String> = gains.filter(|&(_, points)| points > 0).map(gain).collect();
        let gains = Some(gains.join(", ")).filter(|text| !text.is_empty());
        gains.unwrap_or_else(|| t("score-nothing"))
    });
    let hand = hand_text(sheet.hands_ended(index) + 1);
    let what = event_text(sheet, entry);
    format!("{hand} · {what} · {gains}")
}

fn event_text(sheet: &ScoreSheet, entry: &Entry) -> String {
    let id = match (entry.end.as_ref().map(|end| end.out), entry.total) {
        (Some(_), Some(HandTotal::Unwon)) => "score-entry-unwon",
        (Some(Some(_)), Some(HandTotal::Won(_))) => "score-entry-won",
        (Some(None), Some(HandTotal::Won(_))) => "score-entry-block-won",
        (Some(Some(_)), None) => "score-entry-out",
        (Some(None), None) => "score-entry-block",
        (None, _) if entry.count > 0 => "score-entry-count",
        (None, _) if entry.opening_pass => "score-entry-opening-pass",
        (None, _) => "score-entry-all-pass",
    };
    let name = sheet.players().names.get(entry.seat.index()).cloned();
    let side = sheet.side_name(sheet.rules.side_of(entry.seat));
    let arguments = [
        ("name", name.unwrap_or_default().into()),
        ("names", side.into()),
        ("count", entry.count.into()),
    ];
    t_with(id, &arguments)
}

pub fn error_text(sheet: &ScoreSheet, error: EntryError) -> String {
    match error {
        EntryError::MatchOver => t("score-fault-over"),
        EntryError::NoPips(seat) => t_with(
            "score-fault-pips",
            &[("name", sheet.players().name(seat).into())],
        ),
        EntryError::TooManyPips(most) => t_with("score-fault-too-many", &[("most", most.into())]),
        EntryError::NoLeader => t("score-fault-leader"),
        EntryError::Impossible(why) => impossible_text(sheet, why),
        EntryError::NoSuchSeat(_) => t("score-fault-who"),
    }
}

fn impossible_text(sheet: &ScoreSheet, why: Impossible) -> String {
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
        Impossible::CountTooHigh(most) => t_with("score-fault-count", &[("most", most.into())]),
        // The form has no way to write these.
        Impossible::PassEndsHand | Impossible::MustBeWon | Impossible::BlockIsNotWon => {
            t("score-fault-impossible")
        }
    }
}
