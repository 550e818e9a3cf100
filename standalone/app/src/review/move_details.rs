//! The panel about the frame on show: the choice that is to be made, and the move before it.

use dioxus::prelude::*;
use dominoes_bot::review::Grade;
use dominoes_client::TileFace;
use dominoes_engine::{Action, Seat};

use super::{Frame, ReviewState, labels};
use crate::explain::TypicalHand;
use crate::text::{t, t_with};

#[component]
pub fn MoveDetails(take_over: EventHandler<Seat>) -> Element {
    let state: ReviewState = use_context();
    let timeline = &state.timeline;
    let frame = state.frame();
    let grade = state.grade();
    let game = timeline.game_at(frame);
    let on_turn = game.turn().filter(|_| !timeline.is_result(frame));
    let choosing = on_turn.filter(|&seat| game.legal_actions(seat).len() > 1);
    let mistakes: Vec<Frame> = state.mistakes().iter().map(Frame::of).collect();
    let later = mistakes.iter().find(|&&mistake| mistake > frame);
    let next = later.or(mistakes.first());
    rsx! {
        section { class: "paper review-moment", aria_label: t("review-moment"),
            div { aria_live: "polite",
                {grade.map(|grade| verdict(&state, &grade))}
                if let Some(entry) = timeline.last_move(frame) {
                    // A mistake's explanation needs all the room that a phone has.
                    if grade.is_none_or(|grade| !grade.mistake) {
                        p { {labels::last_move(&state, frame)} }
                    }
                    for score in &entry.scored {
                        p { class: "review-score", {labels::score(&state, score)} }
                    }
                } else if grade.is_none() {
                    p { {t("review-dealt")} }
                }
            }
            div { class: "row",
                if let Some(seat) = choosing {
                    button { class: "button", onclick: move |_| take_over(seat), {t("review-retry")} }
                }
                if let Some(&next) = next.filter(|&&next| next != frame) {
                    button { class: "button primary", onclick: state.jump_to(next), {t("review-next-mistake")} }
                }
            }
        }
    }
}

fn verdict(state: &ReviewState, grade: &Grade) -> Element {
    let kind = match grade.mistake {
        true => "mistake",
        false if grade.best == grade.played => "best",
        false => "close",
    };
    rsx! {
        div { class: "review-verdict",
            h2 {
                {t_with("review-next", &[("name", state.players().mover(grade.seat, state.timeline.next_seq(Frame::of(grade))).into())])}
                span { class: "review-stamp", "data-kind": kind, {t(&format!("review-{kind}"))} }
            }
            {comparison(state, grade)}
            if let Some(why) = state.why(grade) {
                p { {why.render()} }
            } else if grade.mistake {
                TypicalHand { choice: state.choice(grade), worse: grade.played, better: grade.best }
            }
            if grade.best != grade.played {
                p { class: "review-cost", {labels::cost(grade)} }
            }
        }
    }
}

/// The move played and, if it was another, the best one.
pub fn comparison(state: &ReviewState, grade: &Grade) -> Element {
    let tile = |mark: &str, label, action: Action| {
        rsx! {
            span { class: "review-move", "data-mark": mark,
                if let Some(tile) = action.tile() {
                    TileFace { tile, upright: true }
                }
                span {
                    small { {t(label)} " " }
                    {labels::action(state, Frame::of(grade), action)} " "
                }
            }
        }
    };
    rsx! {
        span { class: "review-moves",
            if grade.best == grade.played {
                {tile("best", "review-played", grade.played)}
            } else {
                {tile("played", "review-played", grade.played)}
                {tile("best", "review-better", grade.best)}
            }
        }
    }
}
