//! Players, moves and reasons in the player's language.

use dominoes_bot::review::Reason;
use dominoes_client::Arg;
use dominoes_engine::{self as engine, Action, Arm, LogEntry, Record, Score, Seat};

use crate::text::{t, t_with};

pub fn name(record: &Record, seat: Seat) -> String {
    let given = record.names.get(seat.index());
    let given = given.filter(|name| !name.trim().is_empty()).cloned();
    given.unwrap_or_else(|| t_with("review-player", &[("number", (seat.index() + 1).into())]))
}

pub fn names(record: &Record) -> Vec<String> {
    let seats = record.rules.seats();
    seats.map(|seat| name(record, seat)).collect()
}

pub fn side_name(record: &Record, side: engine::Side) -> String {
    let mut seats = record.rules.seats_of(side);
    let mut next = || seats.next().map(|seat| name(record, seat));
    match (next().unwrap_or_default(), next()) {
        (first, Some(second)) => t_with(
            "history-pair",
            &[("first", first.into()), ("second", second.into())],
        ),
        (alone, None) => alone,
    }
}

/// A move on its own, such as "6-3 on the left".
pub fn action(action: Action) -> String {
    match action {
        Action::Play { tile, arm } => {
            let arm = arm.map_or("lead", Arm::letter);
            let arguments = [("tile", tile.to_string().into()), ("arm", arm.into())];
            t_with("review-play", &arguments)
        }
        Action::Draw => t("review-draw"),
        Action::Pass => t("review-pass"),
        Action::HandOver => t("review-hand-over"),
        // One that this release has no words for is written as in a record.
        _ => action.to_string(),
    }
}

/// Who did what.
pub fn deed(record: &Record, entry: &LogEntry) -> String {
    format!(
        "{}: {}",
        name(record, entry.player_id),
        action(entry.action)
    )
}

/// Points scored in play, with their arithmetic.
pub fn score(record: &Record, score: &Score) -> String {
    let id = match score.reason {
        engine::Reason::OpeningPass => "review-opening-pass",
        engine::Reason::AllPass => "review-all-pass",
        engine::Reason::Count => "review-count",
        _ => return score.points.to_string(),
    };
    let counts = score.ends.iter().filter_map(|end| end.counts);
    let counts: Vec<String> = counts.map(|count| count.to_string()).collect();
    let arguments = [
        ("side", side_name(record, score.side).into()),
        ("points", score.points.into()),
        ("sum", counts.join(" + ").into()),
    ];
    t_with(id, &arguments)
}

pub fn percent(chance: f32) -> String {
    t_with("review-percent", &[("n", whole(100.0 * chance).into())])
}

pub fn whole(number: f32) -> i32 {
    number.round() as i32
}

/// To one decimal place.
pub fn points(points: f32) -> String {
    let tenths = whole(10.0 * points);
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// Why a move was a mistake, addressed to its player.
pub fn reason(record: &Record, reason: Option<Reason>) -> String {
    let (id, mut arguments, seat) = reason_message(reason);
    arguments.extend(seat.map(|seat| ("name", name(record, seat).into())));
    t_with(id, &arguments)
}

type Arguments = Vec<(&'static str, Arg<'static>)>;

/// The message's id, its numbers, and the seat that it names.
fn reason_message(reason: Option<Reason>) -> (&'static str, Arguments, Option<Seat>) {
    let n = |n: u32| vec![("n", n.into())];
    let (id, arguments) = match reason {
        Some(Reason::OpponentPassed { seat, number }) => {
            return ("review-why-opponent-passed", n(number.into()), Some(seat));
        }
        Some(Reason::OpponentDrew { seat, number }) => {
            return ("review-why-opponent-drew", n(number.into()), Some(seat));
        }
        Some(Reason::MissedPoints { points }) => ("review-why-points", n(points)),
        Some(Reason::Blocked { pips }) => ("review-why-blocked", n(pips)),
        Some(Reason::MissedBlock { pips }) => ("review-why-no-block", n(pips)),
        Some(Reason::PartnerPassed { number }) => ("review-why-partner-passed", n(number.into())),
        Some(Reason::CoveredPartnersLead { number }) => ("review-why-lead", n(number.into())),
        Some(Reason::SetUpPoints { tiles, fewer }) => (
            "review-why-set-up",
            vec![("tiles", tiles.into()), ("fewer", fewer.into())],
        ),
        Some(Reason::NoFollowUp) => ("review-why-stuck", Vec::new()),
        Some(Reason::KeptDouble { tile }) => ("review-why-double", n(tile.high().into())),
        Some(Reason::StrongSuit { number, tiles }) => (
            "review-why-suit",
            vec![("n", number.into()), ("tiles", tiles.into())],
        ),
        Some(Reason::KeptWeight { pips }) => ("review-why-weight", n(pips)),
        _ => ("review-why-unknown", Vec::new()),
    };
    (id, arguments, None)
}

#[cfg(test)]
mod tests {
    use dominoes_client::Language;
    use dominoes_engine::Tile;

    use super::*;
    use crate::text::MESSAGES;

    #[test]
    fn every_reason_has_its_own_sentence_in_both_languages() {
        let (seat, number, tiles, pips) = (Seat::ALL[1], 4, 3, 9);
        let tile = Tile::DOUBLE_BLANK;
        let reasons = [
            Reason::PartnerPassed { number },
            Reason::MissedPoints { points: 10 },
            Reason::Blocked { pips },
            Reason::MissedBlock { pips },
            Reason::OpponentPassed { seat, number },
            Reason::OpponentDrew { seat, number },
            Reason::CoveredPartnersLead { number },
            Reason::SetUpPoints { tiles, fewer: 0 },
            Reason::NoFollowUp,
            Reason::KeptDouble { tile },
            Reason::StrongSuit { number, tiles },
            Reason::KeptWeight { pips },
        ];
        let mut said = Vec::new();
        for reason in reasons.map(Some).into_iter().chain([None]) {
            let (id, mut arguments, seat) = reason_message(reason);
            arguments.extend(seat.map(|_| ("name", "East".into())));
            for &language in Language::ALL {
                let sentence = MESSAGES.format(language, id, &arguments);
                assert!(!sentence.contains('⟦') && !said.contains(&sentence), "{id}");
                said.push(sentence);
            }
        }
        assert_eq!(said[0], "Your partner had passed on fours.");
        assert_eq!(said[1], "Tu pareja había pasado al cuatro.");
    }
}
