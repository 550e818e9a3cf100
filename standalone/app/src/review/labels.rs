//! The review's text for frames, moves, scores and costs, in the player's language.

use dioxus::prelude::ReadableExt;
use dominoes_engine::{self as engine, Score};

use super::{Frame, Grade, ReviewState};
use crate::explain::action_in_words;
use crate::game::{AnyAction, Game};
use crate::text::{t_with, tenths};

/// A mistake that costs at least this chance of winning is described by that, and not by points.
const MIN_CHANCE_SHOWN: f32 = 0.02;
/// Fewer points than this would be written as 0.0.
const MIN_POINTS_SHOWN: f32 = 0.05;

/// Writes "Hand 2, move 5".
pub fn frame(Frame { hand, played }: Frame) -> String {
    let numbers = [("hand", (hand + 1).into()), ("move", played.into())];
    t_with("review-whereabouts", &numbers)
}

pub fn side_name(state: &ReviewState, side: usize) -> String {
    state
        .players()
        .sides(&state.timeline.rules)
        .swap_remove(side)
}

/// A move that is made from `frame`.
pub fn action(state: &ReviewState, frame: Frame, action: AnyAction) -> String {
    let timeline = &state.timeline;
    match action {
        Game::Line(action) => (timeline.line_at(frame).zip(timeline.rules.line()))
            .map(|(line, rules)| action_in_words(action, &line, &rules))
            .unwrap_or_default(),
        Game::Trains(action) => state.train_explainer(frame).name_move(action),
    }
}

/// Who made the move that led to `frame`, and what it was.
pub fn last_move(state: &ReviewState, frame: Frame) -> Option<String> {
    let made = state.timeline.last_move(frame)?;
    let name = state.mover(made.seat, frame.previous());
    let played = action(state, frame.previous(), made.action);
    let arguments = [("name", name.into()), ("move", played.into())];
    Some(t_with("review-deed", &arguments))
}

/// Points scored in play, with their arithmetic.
pub fn score(state: &ReviewState, score: &Score) -> String {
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
        ("side", side_name(state, score.side.index()).into()),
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
    let id = match (grade.mistake, grade.loss >= MIN_POINTS_SHOWN) {
        (true, _) if is_told_as_chance(grade) => "review-cost-chance",
        (true, _) => "review-cost",
        (false, true) => "review-cost-unclear",
        (false, false) => "review-cost-none",
    };
    with_cost(id, grade)
}

pub fn short_cost(grade: &Grade) -> String {
    match is_told_as_chance(grade) {
        true => with_cost("review-minus-chance", grade),
        false => with_cost("review-minus", grade),
    }
}

fn is_told_as_chance(grade: &Grade) -> bool {
    grade.chance_lost >= MIN_CHANCE_SHOWN || grade.loss < MIN_POINTS_SHOWN
}

fn with_cost(id: &str, grade: &Grade) -> String {
    let fall = whole(100.0 * grade.chance_lost).max(1);
    let arguments = [("points", tenths(grade.loss).into()), ("fall", fall.into())];
    t_with(id, &arguments)
}

/// How the chart moves across a mistake. The chart knows the hidden tiles, so it may even rise.
pub fn on_the_chart(state: &ReviewState, grade: &Grade) -> Option<String> {
    let review = state.review.read();
    let side = state.timeline.rules.side_of(grade.seat);
    let before = review.chance(grade.frame, side)?;
    let after = review.chance(grade.frame.next(), side)?;
    let fell = whole(100.0 * after) < whole(100.0 * before);
    let arguments = [
        ("before", percent(before).into()),
        ("after", percent(after).into()),
        ("fell", if fell { "yes" } else { "no" }.into()),
    ];
    Some(t_with("review-on-chart", &arguments))
}
