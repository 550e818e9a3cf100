//! How one seat played, and where the match turned.

use dioxus::prelude::*;
use dominoes_engine::Seat;

use super::move_details::comparison;
use super::{Frame, Grade, ReviewState, labels};
use crate::explain::Explanation;
use crate::game::Game;
use crate::text::{t, t_with};
use crate::ui::Select;

#[component]
pub fn Choices() -> Element {
    let state: ReviewState = use_context();
    let grades = state.grades();
    let mistakes = state.mistakes();
    let mut seat = state.seat;
    let best = grades.iter().filter(|grade| grade.best == grade.played);
    let best = format!("{}/{}", best.count(), grades.len());
    let loss: f32 = grades.iter().map(|grade| grade.loss).sum();
    let figures = [
        ("review-figure-best", best),
        ("review-figure-mistakes", mistakes.len().to_string()),
        ("review-figure-loss", labels::whole(loss).to_string()),
    ];
    rsx! {
        section { class: "paper review-choices",
            h2 { {t("review-choices")} }
            Select {
                label: t("review-seat"),
                options: state.players().names,
                picked: seat().index(),
                on_pick: move |index| if let Some(picked) = Seat::new(index) { seat.set(picked) },
            }
            dl { class: "review-figures",
                for (label, figure) in figures {
                    div {
                        dt { {t(label)} }
                        dd { "{figure}" }
                    }
                }
            }
            ol { class: "review-list",
                for grade in &mistakes {
                    li { {mistake(&state, grade)} }
                }
            }
            p { class: "hint", {t("review-method")} }
        }
    }
}

fn mistake(state: &ReviewState, grade: &Grade) -> Element {
    let no_reason = match grade.original {
        Game::Line(_) => "review-see-example",
        Game::Trains(_) => "example-no-fact",
    };
    rsx! {
        button { class: "review-mistake", onclick: state.jump_to(grade.frame),
            small { {t_with("review-hand", &[("hand", (grade.frame.hand + 1).into())])} " " }
            strong { {labels::short_cost(grade)} " " }
            {comparison(state, grade)}
            em { {state.why(grade).unwrap_or_else(|| Explanation::of(t(no_reason))).render()} }
        }
    }
}

#[component]
pub fn TurningPoints() -> Element {
    let state: ReviewState = use_context();
    let points = state.turning_points();
    let grades = state.grades();
    // A turning point that was graded leads to the choice, where its grade is given.
    let target = |after: Frame| {
        let choice = after.previous();
        let is_graded = grades.iter().any(|grade| grade.frame == choice);
        if is_graded { choice } else { after }
    };
    rsx! {
        if !points.is_empty() {
            section { class: "paper", "data-side": state.side(),
                h2 { {t("review-turning")} }
                ol { class: "review-list",
                    for (number, (frame, point)) in (1..).zip(points) {
                        li {
                            button { class: "review-turn", onclick: state.jump_to(target(frame)),
                                span { class: "review-badge", "aria-hidden": "true", "{number}" }
                                span {
                                    small { {labels::frame(target(frame))} " " }
                                    {labels::last_move(&state, frame)} " "
                                }
                                strong { "data-rose": point.after > point.before,
                                    "{labels::percent(point.before)} → {labels::percent(point.after)}"
                                }
                            }
                        }
                    }
                }
                p { class: "hint", {t("review-chart-method")} }
            }
        }
    }
}
