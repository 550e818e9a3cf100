//! The Board at the frame on show.

use dioxus::prelude::*;
use dominoes_bot::family::Grade;
use dominoes_client::Playback;
use dominoes_client::family::{Advice, Board};
use dominoes_engine::SeatSet;
use dominoes_engine::family::Match;

use super::ReviewState;
use crate::family::AppFamily;
use crate::game::Game;
use crate::preferences::preferences;
use crate::text::{language, t};
use crate::ui::{Glyph, Icon};

#[component]
pub fn ReviewTable(all_up: Signal<bool>) -> Element {
    let mut state: ReviewState = use_context();
    let grade = state.grade();
    let original = grade.map(|grade| grade.original);
    let board = match state.timeline.game_at(state.frame()) {
        Game::Line(game) => {
            let why = grade.and_then(|grade| state.why(&grade));
            let highlighted = why.unwrap_or_default().highlighted;
            board(
                &state,
                &game,
                original.and_then(Game::line),
                highlighted,
                all_up,
            )
        }
        Game::Trains(game) => {
            let grade = original.and_then(Game::trains);
            board(&state, &game, grade, Default::default(), all_up)
        }
    };
    rsx! {
        div {
            class: "review-table",
            style: "--seats: {state.timeline.rules.seats().count()}",
            tabindex: "-1",
            onmounted: move |table| state.table.set(Some(table.data())),
            {board}
        }
    }
}

fn board<F: AppFamily>(
    state: &ReviewState,
    game: &Match<F>,
    grade: Option<Grade<F>>,
    highlighted: F::TileSet,
    all_up: Signal<bool>,
) -> Element {
    let seat = state.seat.cloned();
    let viewer: SeatSet = match all_up() {
        true => state.timeline.rules.seats().collect(),
        false => seat.into(),
    };
    let playback = match state.timeline.is_result(state.frame()) {
        true => Playback::StillAtResult,
        false => Playback::Still,
    };
    let advice = grade.map(|grade| Advice {
        played: Some(grade.played),
        best: grade.best,
    });
    rsx! {
        Board::<F> {
            view: game.view(viewer),
            language: language(),
            preferences: preferences().read().board,
            viewpoint: seat,
            embed_styles: false,
            seats: state.players().seats(),
            team_names: state.players().teams,
            playback,
            advice,
            highlighted,
            tools: all_up_button(all_up),
        }
    }
}

fn all_up_button(mut all_up: Signal<bool>) -> Element {
    rsx! {
        button {
            class: "button quiet review-eye",
            aria_label: t("review-all-up"),
            title: t("review-all-up"),
            aria_pressed: all_up(),
            onclick: move |_| all_up.toggle(),
            Icon { glyph: Glyph::EYE }
        }
    }
}
