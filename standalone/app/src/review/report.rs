//! How one seat played, and where the match turned.

use dioxus::prelude::*;
use dominoes_bot::review::{Grade, TurningPoint};
use dominoes_engine::Seat;

use super::deck::whereabouts;
use super::last_move::comparison;
use super::{Desk, Explanation, Frame, words};
use crate::text::{t, t_with};
use crate::ui::Select;

#[component]
pub fn Choices() -> Element {
    let desk: Desk = use_context();
    let (grades, mistakes, mut seat) = (desk.grades(), desk.mistakes(), desk.seat);
    let best = grades.iter().filter(|grade| grade.best == grade.played);
    let loss: f32 = grades.iter().map(|grade| grade.loss).sum();
    let figures = [
        (
            "review-figure-best",
            format!("{}/{}", best.count(), grades.len()),
        ),
        ("review-figure-mistakes", mistakes.len().to_string()),
        ("review-figure-loss", words::whole(loss).to_string()),
    ];
    rsx! {
        section { class: "paper review-choices",
            h2 { {t("review-choices")} }
            Select {
                label: t("review-seat"),
                options: desk.players().names,
                picked: seat().index(),
                on_pick: move |index| Seat::new(index).into_iter().for_each(|picked| seat.set(picked)),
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
                    li { {mistake(&desk, grade)} }
                }
            }
            p { class: "hint", {t("review-method")} }
        }
    }
}

fn mistake(desk: &Desk, grade: &Grade) -> Element {
    rsx! {
        button { class: "review-mistake", onclick: desk.jump_to(Frame::of(grade)),
            small { {t_with("review-hand", &[("hand", (grade.hand + 1).into())])} " " }
            strong { {words::short_cost(grade)} " " }
            {comparison(desk, grade)}
            em { {desk.why(grade).unwrap_or_else(|| Explanation::of(t("review-see-example"))).render()} }
        }
    }
}

/// The turning points, once every hand is reviewed, each with the frame just after its move.
pub fn turning_frames(desk: &Desk) -> Vec<(Frame, TurningPoint)> {
    let review = desk.review.read();
    if !desk.is_reviewed() {
        return Vec::new();
    }
    let with_frame = |point: TurningPoint| {
        let (hand, played) = (point.hand, point.move_index + 1);
        (Frame { hand, played }, point)
    };
    let points = review.turning_points(desk.side());
    points.into_iter().map(with_frame).collect()
}

#[component]
pub fn TurningPoints() -> Element {
    let desk: Desk = use_context();
    let (points, grades) = (turning_frames(&desk), desk.grades());
    // A turning point that was graded leads to the choice, where its grade is given.
    let target = |after: Frame| {
        let choice = Frame {
            played: after.played - 1,
            ..after
        };
        if grades.iter().any(|it| Frame::of(it) == choice) {
            choice
        } else {
            after
        }
    };
    rsx! {
        if !points.is_empty() {
            section { class: "paper", "data-side": desk.side().index(),
                h2 { {t("review-turning")} }
                ol { class: "review-list",
                    for (number, (frame, point)) in (1..).zip(points) {
                        li {
                            button { class: "review-turn", onclick: desk.jump_to(target(frame)),
                                span { class: "review-badge", "aria-hidden": "true", "{number}" }
                                span {
                                    small { {whereabouts(target(frame))} " " }
                                    {words::deed(&desk, frame)} " "
                                }
                                strong { "data-rose": point.after > point.before,
                                    "{words::percent(point.before)} → {words::percent(point.after)}"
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
