//! "Was it the tiles?": what each deal was worth, beside what was made of it.

use std::ops::Range;

use dioxus::prelude::*;
use dominoes_bot::review::Outlook;

use super::{Frame, ReviewState, labels};
use crate::game::Game;
use crate::text::{t, t_with};

/// Deals that come to less than this share of the target are called even. A train game has no
/// target, so it goes by what the deals were worth to a seat on average.
const EVEN: f32 = 0.1;
/// More sides than this do not fit across a phone, so the rest get a second table.
const SIDES_IN_A_TABLE: usize = 4;

/// What the finished hands' deals were worth, and what was scored in them.
struct Hands<'a> {
    rows: Vec<(&'a Outlook, &'a Vec<u32>)>,
    /// Each side's totals.
    worth: Vec<f32>,
    made: Vec<f32>,
}

#[component]
pub fn Luck() -> Element {
    let state: ReviewState = use_context();
    let timeline = &state.timeline;
    let review = state.review.read();
    if !state.is_reviewed() || timeline.points.is_empty() {
        return rsx! {};
    }
    let sides = timeline.rules.sides().len();
    let mut hands = Hands {
        rows: review.deals().into_iter().zip(&timeline.points).collect(),
        worth: vec![0.0; sides],
        made: vec![0.0; sides],
    };
    for (deal, points) in &hands.rows {
        for (side, &points) in points.iter().enumerate() {
            hands.worth[side] += deal.points[side];
            hands.made[side] += points as f32;
        }
    }
    let columns = sides.div_ceil(sides.div_ceil(SIDES_IN_A_TABLE));
    let key = match timeline.rules {
        Game::Line(_) => "review-luck-key",
        Game::Trains(_) => "review-luck-key-trains",
    };
    rsx! {
        section { class: "paper review-luck",
            h2 { {t("review-luck")} }
            p { {summary(&state, &hands)} }
            for first in (0..sides).step_by(columns) {
                {table(&state, &hands, first..sides.min(first + columns))}
            }
            p { class: "hint", {t(key)} }
        }
    }
}

fn table(state: &ReviewState, hands: &Hands, sides: Range<usize>) -> Element {
    rsx! {
        table {
            thead {
                tr {
                    th { scope: "col", {t("review-luck-hand")} }
                    for side in sides.clone() {
                        th { scope: "col", "data-side": side, {labels::side_name(state, side)} }
                    }
                }
            }
            tbody {
                for (hand, (deal, points)) in hands.rows.iter().enumerate() {
                    tr {
                        th { scope: "row",
                            button {
                                class: "button quiet",
                                aria_label: t_with("review-hand", &[("hand", (hand + 1).into())]),
                                onclick: state.jump_to(Frame { hand, played: 0 }),
                                "{hand + 1}"
                            }
                        }
                        for side in sides.clone() {
                            {cell(deal, side, points[side])}
                        }
                    }
                }
            }
            tfoot {
                tr {
                    th { scope: "row", {t("review-luck-total")} }
                    for side in sides {
                        td { "{labels::whole(hands.worth[side])}→{labels::whole(hands.made[side])}" }
                    }
                }
            }
        }
    }
}

fn cell(deal: &Outlook, side: usize, points: u32) -> Element {
    rsx! {
        td { "data-side": side,
            span {
                class: "review-share-won",
                style: "--share: {labels::whole(100.0 * deal.hands_won[side])}%",
                {labels::percent(deal.hands_won[side])}
            }
            " {labels::whole(deal.points[side])} → {points}"
        }
    }
}

fn summary(state: &ReviewState, Hands { worth, made, .. }: &Hands) -> String {
    let side = state.side();
    // In a train game the lowest total wins.
    let (sign, scale) = match state.timeline.rules {
        Game::Line(rules) => (1.0, rules.target() as f32),
        Game::Trains(_) => (-1.0, worth.iter().sum::<f32>() / worth.len() as f32),
    };
    let luck = sign * margin(worth, side);
    let play = sign * margin(made, side) - luck;
    let notable = EVEN * scale;
    let direction = |points: f32| match points {
        _ if points >= notable => "up",
        _ if points <= -notable => "down",
        _ => "even",
    };
    let arguments = [
        ("side", labels::side_name(state, side).into()),
        ("luck", direction(luck).into()),
        ("dealt", labels::whole(luck.abs()).into()),
        ("play", direction(play).into()),
        ("played", labels::whole(play.abs()).into()),
    ];
    t_with("review-luck-summary", &arguments)
}

/// A side's points less the mean of the others'.
fn margin(points: &[f32], side: usize) -> f32 {
    let others = points.iter().sum::<f32>() - points[side];
    points[side] - others / (points.len() - 1) as f32
}
