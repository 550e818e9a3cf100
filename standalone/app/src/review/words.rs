//! Players, moves and reasons in the player's language.

use dominoes_bot::review::{Grade, Reason};
use dominoes_engine::{self as engine, Action, Ends, Score};

use super::{Desk, Frame, reason_message};
use crate::text::{t, t_with, tenths};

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
    let name = desk.cast().mover(entry.player_id, entry.seq);
    Some(t_with(
        "review-deed",
        &[
            ("name", name.into()),
            ("move", action(entry.action, &ends).into()),
        ],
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
        &[("points", tenths(grade.loss).into()), ("fall", fall.into())],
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
    let (id, arguments) = reason_message(grade.reason, |seat| desk.cast().name(seat));
    let reason = grade
        .mistake
        .then(|| t_with(&format!("review-why-{id}"), &arguments));
    match (leaves(grade.best), grade.reason) {
        (Some(leaves), Some(Reason::StrongSuit { .. })) => {
            format!("{leaves}, {}", reason.unwrap_or_default())
        }
        (leaves, _) => {
            Vec::from_iter(leaves.map(|it| it + ".").into_iter().chain(reason)).join(" ")
        }
    }
}
