//! The slip about the frame on the table: the move just made, and the choice that comes next.

use dioxus::prelude::*;
use dominoes_bot::review::Grade;
use dominoes_client::TileFace;
use dominoes_engine::{Action, Record, Seat};

use super::{Desk, Frame, words};
use crate::text::{t, t_with};

/// From this much of the match up, a mistake's cost is also told as a chance.
const CHANCE_WORTH_TELLING: f32 = 0.02;

#[component]
pub fn LastMove(take_over: EventHandler<Seat>) -> Element {
    let desk: Desk = use_context();
    let (timeline, review, frame) = (&desk.timeline, desk.review.read(), desk.frame());
    let (record, last) = (&timeline.record, timeline.last_move(frame));
    let grade = review.grades().find(|grade| Frame::of(grade) == frame);
    let game = timeline.game_at(frame);
    let on_turn = game.turn().filter(|_| !timeline.is_result(frame));
    let choosing = on_turn.filter(|&seat| game.legal_actions(seat).len() > 1);
    rsx! {
        section { class: "paper review-moment", aria_label: t("review-moment"),
            div { aria_live: "polite",
                if let Some(entry) = last {
                    p { {words::deed(record, entry)} }
                    for score in &entry.scored {
                        p { class: "review-score", {words::score(record, score)} }
                    }
                } else {
                    p { {t("review-dealt")} }
                }
                {grade.map(|grade| verdict(record, grade))}
            }
            if let Some(seat) = choosing {
                button { class: "button", onclick: move |_| take_over(seat),
                    {t("review-retry")}
                }
            }
        }
    }
}

fn verdict(record: &Record, grade: &Grade) -> Element {
    let kind = match grade.mistake {
        true => "mistake",
        false if grade.best == grade.played => "best",
        false => "close",
    };
    rsx! {
        div { class: "review-verdict",
            h2 {
                {t_with("review-next", &[("name", words::name(record, grade.seat).into())])}
                span { class: "review-stamp", "data-kind": kind, {t(&format!("review-{kind}"))} }
            }
            {comparison(grade)}
            if grade.best != grade.played {
                p {
                    if grade.reason.is_some() {
                        strong { {words::reason(record, grade.reason)} " " }
                    } else if grade.mistake {
                        {words::reason(record, None)} " "
                    }
                    {cost(grade)}
                }
            }
        }
    }
}

/// The move played and, if it was another, the best one.
pub fn comparison(grade: &Grade) -> Element {
    rsx! {
        span { class: "review-moves",
            {tile("review-played", grade.played)}
            if grade.best != grade.played {
                {tile("review-better", grade.best)}
            }
        }
    }
}

fn tile(label: &str, action: Action) -> Element {
    rsx! {
        span { class: "review-move",
            if let Some(tile) = action.tile() {
                TileFace { tile, upright: true }
            }
            span {
                small { {t(label)} " " }
                {words::action(action)} " "
            }
        }
    }
}

fn cost(grade: &Grade) -> String {
    let id = match grade.mistake {
        true if grade.chance_lost >= CHANCE_WORTH_TELLING => "review-cost-chance",
        true => "review-cost",
        false => "review-cost-unclear",
    };
    let arguments = [
        ("points", words::points(grade.loss).into()),
        ("chance", words::percent(grade.chance_lost).into()),
    ];
    t_with(id, &arguments)
}
