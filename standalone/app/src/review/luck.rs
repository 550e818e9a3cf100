//! "Was it the tiles?": what each deal was worth, beside what was made of it.

use dioxus::prelude::*;
use dominoes_bot::review::Outlook;

use super::{Frame, ReviewState, labels};
use crate::text::{t, t_with};

/// Deals that come to less than this share of the target are called even.
const EVEN: f32 = 0.1;

#[component]
pub fn Luck() -> Element {
    let state: ReviewState = use_context();
    let timeline = &state.timeline;
    let review = state.review.read();
    if !state.is_reviewed() || timeline.results().is_empty() {
        return rsx! {};
    }
    let hands = review.hands.iter().zip(timeline.results());
    let sides = 0..timeline.rules().side_count();
    let mut worth = vec![0.0; sides.len()];
    let mut made = worth.clone();
    for (hand, result) in hands.clone() {
        for side in sides.clone() {
            worth[side] += hand.deal.points[side];
            made[side] += result.gains[side] as f32;
        }
    }
    rsx! {
        section { class: "paper review-luck",
            h2 { {t("review-luck")} }
            p { {summary(&state, &worth, &made)} }
            table {
                thead {
                    tr {
                        th { scope: "col", {t("review-luck-hand")} }
                        for side in timeline.rules().sides() {
                            th { scope: "col", "data-side": side.index(), {labels::side_name(&state, side)} }
                        }
                    }
                }
                tbody {
                    for (number, (hand, result)) in hands.enumerate() {
                        {row(&state, number, &hand.deal, &result.gains)}
                    }
                }
                tfoot {
                    tr {
                        th { scope: "row", {t("review-luck-total")} }
                        for side in sides {
                            td { "{labels::whole(worth[side])}→{labels::whole(made[side])}" }
                        }
                    }
                }
            }
            p { class: "hint", {t("review-luck-key")} }
        }
    }
}

fn row(state: &ReviewState, hand: usize, deal: &Outlook, gains: &[u32]) -> Element {
    rsx! {
        tr {
            th { scope: "row",
                button {
                    class: "button quiet",
                    aria_label: t_with("review-hand", &[("hand", (hand + 1).into())]),
                    onclick: state.jump_to(Frame { hand, played: 0 }),
                    "{hand + 1}"
                }
            }
            for (side, gain) in gains.iter().enumerate() {
                td { "data-side": side,
                    span {
                        class: "review-share-won",
                        style: "--share: {labels::whole(100.0 * deal.hands_won[side])}%",
                        {labels::percent(deal.hands_won[side])}
                    }
                    " {labels::whole(deal.points[side])} → {gain}"
                }
            }
        }
    }
}

fn summary(state: &ReviewState, worth: &[f32], made: &[f32]) -> String {
    let side = state.side();
    let luck = margin(worth, side.index());
    let play = margin(made, side.index()) - luck;
    let notable = EVEN * state.timeline.rules().target() as f32;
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
