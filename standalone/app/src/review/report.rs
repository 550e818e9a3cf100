//! How one seat played, and where the match turned.

use dioxus::prelude::*;
use dominoes_bot::review::{Grade, TurningPoint};
use dominoes_engine::Seat;

use super::deck::whereabouts;
use super::last_move::comparison;
use super::{Desk, Frame, words};
use crate::text::{t, t_with};
use crate::ui::Select;

#[component]
pub fn Choices() -> Element {
    let desk: Desk = use_context();
    let (record, review, mut seat) = (&desk.timeline.record, desk.review.read(), desk.seat);
    let grades: Vec<&Grade> = review
        .grades()
        .filter(|grade| grade.seat == seat())
        .collect();
    let best = grades.iter().filter(|grade| grade.best == grade.played);
    let mistakes: Vec<&Grade> = grades
        .iter()
        .copied()
        .filter(|grade| grade.mistake)
        .collect();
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
                options: words::names(record),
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
                for grade in mistakes {
                    li { {mistake(&desk, grade)} }
                }
            }
            p { class: "hint", {t("review-method")} }
        }
    }
}

fn mistake(desk: &Desk, grade: &Grade) -> Element {
    let cost = t_with(
        "review-minus",
        &[("points", words::points(grade.loss).into())],
    );
    rsx! {
        button { class: "review-mistake", onclick: desk.jump_to(Frame::of(grade)),
            small { {t_with("review-hand", &[("hand", (grade.hand + 1).into())])} " " }
            strong { "{cost} " }
            {comparison(grade)}
            if grade.reason.is_some() {
                em { {words::reason(&desk.timeline.record, grade.reason)} }
            }
        }
    }
}

/// The turning points, once every hand is reviewed, each with the frame just after its move.
pub fn turning_frames(desk: &Desk) -> Vec<(Frame, TurningPoint)> {
    let review = desk.review.read();
    if review.hands.len() < desk.timeline.record.hands.len() {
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
    let (timeline, points) = (&desk.timeline, turning_frames(&desk));
    let deed = |frame| Some(words::deed(&timeline.record, timeline.last_move(frame)?));
    rsx! {
        if !points.is_empty() {
            section { class: "paper", "data-side": desk.side().index(),
                h2 { {t("review-turning")} }
                ol { class: "review-list",
                    for (number, (frame, point)) in (1..).zip(points) {
                        li {
                            button { class: "review-turn", onclick: desk.jump_to(frame),
                                span { class: "review-badge", "aria-hidden": "true", "{number}" }
                                span {
                                    small { {whereabouts(frame)} " " }
                                    {deed(frame)} " "
                                }
                                strong { "data-rose": point.after > point.before,
                                    "{words::percent(point.before)} → {words::percent(point.after)}"
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
