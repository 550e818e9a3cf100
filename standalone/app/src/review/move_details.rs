//! The panel about the frame on show: the choice that is to be made, and the move before it.

use dioxus::prelude::*;
use dominoes_client::TileFace;
use dominoes_engine::Seat;

use super::{Frame, Grade, ReviewState, labels};
use crate::explain::TypicalHand;
use crate::game::{AnyAction, Game, in_any_game};
use crate::text::{t, t_with};

#[component]
pub fn MoveDetails(take_over: EventHandler<Seat>) -> Element {
    let state: ReviewState = use_context();
    let timeline = &state.timeline;
    let frame = state.frame();
    let grade = state.grade();
    let choosing = in_any_game!(timeline.game_at(frame), game => {
        game.turn().filter(|&seat| game.legal_actions(seat).len() > 1)
    });
    let choosing = choosing.filter(|_| !timeline.is_result(frame));
    let mistakes: Vec<Frame> = state.mistakes().iter().map(|grade| grade.frame).collect();
    let later = mistakes.iter().find(|&&mistake| mistake > frame);
    let next = later.or(mistakes.first());
    rsx! {
        section { class: "paper review-moment", aria_label: t("review-moment"),
            div { aria_live: "polite",
                {grade.map(|grade| verdict(&state, &grade))}
                if let Some(made) = timeline.last_move(frame) {
                    // A mistake's explanation needs all the room that a phone has.
                    if grade.is_none_or(|grade| !grade.mistake) {
                        p { {labels::last_move(&state, frame)} }
                    }
                    for score in &made.scored {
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
                {t_with("review-next", &[("name", state.mover(grade.seat, grade.frame).into())])}
                span { class: "review-stamp", "data-kind": kind, {t(&format!("review-{kind}"))} }
            }
            {comparison(state, grade)}
            if let Some(why) = state.why(grade) {
                p { {why.render()} }
            } else if grade.mistake {
                if let Some((choice, grade)) = state.line_choice(grade).zip(grade.original.line()) {
                    TypicalHand { choice, worse: grade.played, better: grade.best }
                } else {
                    p { {t("example-no-fact")} }
                }
            }
            if grade.best != grade.played {
                p { class: "review-cost", {labels::cost(grade)} }
            }
        }
    }
}

/// The move played and, if it was another, the best one.
pub fn comparison(state: &ReviewState, grade: &Grade) -> Element {
    let tile = |mark: &str, label, action: AnyAction| {
        rsx! {
            span { class: "review-move", "data-mark": mark,
                if let Some(tile) = in_any_game!(action, action => action.tile()) {
                    TileFace { tile, upright: true, colour_coded: matches!(action, Game::Trains(_)) }
                }
                span {
                    small { {t(label)} " " }
                    {labels::action(state, grade.frame, action)} " "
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
