//! Players, moves and reasons in the player's language.

use dominoes_bot::review::{Grade, Reason};
use dominoes_client::Arg;
use dominoes_engine::{self as engine, Action, Ends, Score, Seat};

use super::{Desk, Frame};
use crate::text::{t, t_with};

/// From this much of the match up, a mistake's cost is told as a chance.
const CHANCE_WORTH_TELLING: f32 = 0.02;
/// Fewer points than this read as none.
const LEAST_POINTS: f32 = 0.05;

pub fn side_name(desk: &Desk, side: engine::Side) -> String {
    desk.cast().side(desk.timeline.rules(), side)
}

/// A move on these ends, such as "6-3 to the 6". An arm may be drawn pointing anywhere, so an end
/// is named by its number.
pub fn action(action: Action, ends: &Ends) -> String {
    match action {
        Action::Play { tile, arm } => {
            let tile = ("tile", tile.to_string().into());
            match arm.and_then(|arm| ends.number(arm)) {
                Some(number) => t_with("review-play", &[tile, ("number", number.into())]),
                None => t_with("review-lead", &[tile]),
            }
        }
        Action::Draw => t("review-draw"),
        Action::Pass => t("review-pass"),
        Action::HandOver => t("review-hand-over"),
        // One that this release has no words for is written as in a record.
        _ => action.to_string(),
    }
}

/// Who made the move that led to `frame`, and what it was.
pub fn deed(desk: &Desk, frame: Frame) -> Option<String> {
    let entry = desk.timeline.last_move(frame)?;
    let ends = desk.timeline.ends_at(Frame {
        played: frame.played - 1,
        ..frame
    });
    Some(format!(
        "{}: {}",
        desk.cast().mover(entry.player_id, entry.seq),
        action(entry.action, &ends)
    ))
}

/// Points scored in play, with their arithmetic.
pub fn score(desk: &Desk, score: &Score) -> String {
    let id = match score.reason {
        engine::Reason::OpeningPass => "review-opening-pass",
        engine::Reason::AllPass => "review-all-pass",
        engine::Reason::Count => "review-count",
        _ => return score.points.to_string(),
    };
    let counts = score.ends.iter().filter_map(|end| end.counts);
    let counts: Vec<String> = counts.map(|count| count.to_string()).collect();
    let arguments = [
        ("side", side_name(desk, score.side).into()),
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
fn points(points: f32) -> String {
    let tenths = whole(10.0 * points);
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// What a move that was not the best gave up.
pub fn cost(grade: &Grade) -> String {
    let id = match (grade.mistake, grade.loss >= LEAST_POINTS) {
        (true, _) if is_told_as_chance(grade) => "review-cost-chance",
        (true, _) => "review-cost",
        (false, true) => "review-cost-unclear",
        (false, false) => "review-cost-none",
    };
    with_cost(id, grade)
}

pub fn short_cost(grade: &Grade) -> String {
    with_cost(
        if is_told_as_chance(grade) {
            "review-minus-chance"
        } else {
            "review-minus"
        },
        grade,
    )
}

fn is_told_as_chance(grade: &Grade) -> bool {
    grade.chance_lost >= CHANCE_WORTH_TELLING || grade.loss < LEAST_POINTS
}

fn with_cost(id: &str, grade: &Grade) -> String {
    let fall = whole(100.0 * grade.chance_lost).max(1);
    t_with(
        id,
        &[("points", points(grade.loss).into()), ("fall", fall.into())],
    )
}

/// What the best move leaves on the table, and why that beat the move played.
pub fn why(desk: &Desk, grade: &Grade) -> String {
    let leaves = |action: Action| {
        let (Action::Play { tile, arm }, mut ends) =
            (action, desk.timeline.ends_at(Frame::of(grade)))
        else {
            return None;
        };
        ends.lay(tile, arm);
        let numbers: Vec<u8> = ends.iter().map(|end| end.number).collect();
        let (&last, rest) = numbers.split_last()?;
        let id = if rest.iter().all(|&it| it == last) {
            "review-leaves-one"
        } else {
            "review-leaves"
        };
        let rest: Vec<String> = rest.iter().map(u8::to_string).collect();
        let arguments = [
            ("tile", tile.to_string().into()),
            ("n", last.into()),
            ("rest", rest.join(", ").into()),
            ("ends", numbers.len().into()),
        ];
        Some(t_with(id, &arguments))
    };
    let (id, mut arguments, seat) = reason_message(grade.reason);
    arguments.extend(seat.map(|seat| ("name", desk.cast().name(seat).into())));
    let reason = grade.mistake.then(|| t_with(id, &arguments));
    match (leaves(grade.best), grade.reason) {
        (Some(leaves), Some(Reason::StrongSuit { .. })) => {
            format!("{leaves}, {}", reason.unwrap_or_default())
        }
        (leaves, _) => {
            Vec::from_iter(leaves.map(|it| it + ".").into_iter().chain(reason)).join(" ")
        }
    }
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
        Some(Reason::MoreToPlay { tiles, fewer }) => (
            "review-why-more",
            vec![("tiles", tiles.into()), ("fewer", fewer.into())],
        ),
        Some(Reason::FewerReplies { tiles, fewer }) => (
            "review-why-replies",
            vec![("tiles", tiles.into()), ("fewer", fewer.into())],
        ),
        Some(Reason::LastOfSuit { number }) => ("review-why-last", n(number.into())),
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
            Reason::MoreToPlay { tiles, fewer: 1 },
            Reason::FewerReplies { tiles, fewer: 1 },
            Reason::LastOfSuit { number },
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
