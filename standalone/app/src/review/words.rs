//! Players, moves and costs in the player's language.

use dioxus::prelude::ReadableExt;
use dominoes_bot::review::Grade;
use dominoes_engine::{self as engine, Action, Score};

use super::{Desk, Frame, action_in_words};
use crate::text::{t_with, tenths};

/// From this much of the match up, a mistake's cost is told as a chance.
const CHANCE_WORTH_TELLING: f32 = 0.02;
/// Fewer points than this read as none.
const LEAST_POINTS: f32 = 0.05;

pub fn side_name(desk: &Desk, side: engine::Side) -> String {
    desk.players().side(desk.timeline.rules(), side)
}

/// A move that is made from `frame`.
pub fn action(desk: &Desk, frame: Frame, action: Action) -> String {
    action_in_words(action, &desk.timeline.line_at(frame), desk.timeline.rules())
}

/// Who made the move that led to `frame`, and what it was.
pub fn deed(desk: &Desk, frame: Frame) -> Option<String> {
    let entry = desk.timeline.last_move(frame)?;
    let before = Frame {
        played: frame.played - 1,
        ..frame
    };
    let name = desk.players().mover(entry.player_id, entry.seq);
    Some(t_with(
        "review-deed",
        &[
            ("name", name.into()),
            ("move", action(desk, before, entry.action).into()),
        ],
    ))
}

/// Points scored in play, with their arithmetic.
pub fn score(desk: &Desk, score: &Score) -> String {
    let id = match score.reason {
        engine::Reason::OpeningPass => "review-opening-pass",
        engine::Reason::AllPass => "review-all-pass",
        engine::Reason::Count => "review-count",
    };
    let counts = score.ends.iter().filter_map(|end| end.counts);
    let total: u32 = counts.clone().map(u32::from).sum();
    let sum = match &Vec::from_iter(counts.map(|count| count.to_string()))[..] {
        [] | [_] => total.to_string(),
        terms => format!("{} = {total}", terms.join(" + ")),
    };
    let arguments = [
        ("side", side_name(desk, score.side).into()),
        ("points", score.points.into()),
        ("sum", sum.into()),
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

/// What the chart does across a mistake. It knows the tiles that the player could not, so it may
/// even rise.
pub fn on_the_chart(desk: &Desk, grade: &Grade) -> Option<String> {
    let (review, side) = (
        desk.review.read(),
        desk.timeline.rules().side_of(grade.seat),
    );
    let chances = review
        .hands
        .get(grade.hand)?
        .chances
        .get(grade.move_index..)?;
    let [before, after] = [chances.first()?, chances.get(1)?].map(|it| it[side.index()]);
    let fell = whole(100.0 * after) < whole(100.0 * before);
    let arguments = [
        ("before", percent(before).into()),
        ("after", percent(after).into()),
        ("fell", if fell { "yes" } else { "no" }.into()),
    ];
    Some(t_with("review-on-chart", &arguments))
}
