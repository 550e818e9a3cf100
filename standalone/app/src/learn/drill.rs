//! One exercise on the Board, under a slip of paper that asks and answers.

use dioxus::prelude::*;
use dominoes_bot::coach::is_same_move;
use dominoes_bot::review::Grade;
use dominoes_client::{Advice, Board, Move, Playback};
use dominoes_engine::Action;

use super::advice::{CountsSheet, clue, why};
use super::exercise::{Exercise, regulars};
use crate::lobby::RulesSheet;
use crate::preferences::{chosen, language};
use crate::route::Route;
use crate::text::t;
use crate::ui::{Dialog, Glyph, Icon, SheetButton, TableFrame};
use crate::{Job, worker};

/// How much the player has been told.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Help {
    None,
    Clue,
    Answer,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// It begins with the clue.
    Lesson,
    Puzzle,
    /// Several moves may be sound, and any that is no mistake will do.
    OwnMistake,
}

/// `words` is the id of a message to ask with in place of the clue; with `-done`, it answers too.
/// `children` lead on, once it is solved.
#[component]
pub fn Drill(
    exercise: ReadSignal<Exercise>,
    kind: Kind,
    heading: String,
    words: Option<String>,
    back: Route,
    on_solved: EventHandler,
    children: Element,
) -> Element {
    let mut help = use_signal(|| {
        if kind == Kind::Lesson {
            Help::Clue
        } else {
            Help::None
        }
    });
    let (mut misses, mut solved) = (use_signal(|| 0), use_signal(|| None::<Action>));
    let on_action = move |chosen: Move| async move {
        let view = exercise.read().view();
        let mut is_right = is_same_move(&view, chosen.action, exercise.read().answer);
        if !is_right && kind == Kind::OwnMistake {
            let grade: Option<Option<Grade>> =
                worker::ask(Job::Grade(Box::new(view), chosen.action)).await;
            is_right = grade.flatten().is_some_and(|it| !it.mistake);
        }
        if is_right {
            solved.set(Some(chosen.action));
            on_solved(());
        } else {
            misses += 1;
        }
    };

    let exercise = exercise.read();
    let (view, rules, answer) = (exercise.view(), *exercise.game.rules(), exercise.answer);
    let cast = regulars(&rules, exercise.seat());
    let (verdict, text) = match (solved(), &words) {
        (Some(_), Some(id)) => ("learn-right", t(&format!("{id}-done"))),
        (Some(played), _) if !is_same_move(&view, played, answer) => {
            ("learn-right", t("puzzles-also-good"))
        }
        (Some(_), _) => ("learn-right", why(&view, answer, exercise.other, &cast)),
        (None, Some(id)) => ("", t(id)),
        (None, _) => (
            if misses() > 0 { "learn-wrong" } else { "" },
            if help() == Help::None {
                t("puzzles-task")
            } else {
                clue(exercise.reason(), &cast)
            },
        ),
    };
    let above = rsx! {
        div { class: "drill", "data-verdict": verdict,
            p { role: "status",
                small { "{heading}" }
                if !verdict.is_empty() {
                    strong { {t(verdict)} " " }
                }
                "{text}"
            }
            if solved().is_some() {
                {children}
            } else if help() == Help::None {
                button { class: "button", onclick: move |_| help.set(Help::Clue), {t("learn-hint")} }
            } else if help() == Help::Clue && misses() > 0 {
                button { class: "button", onclick: move |_| help.set(Help::Answer), {t("learn-show")} }
            }
        }
    };

    let mut after = exercise.game.clone();
    let is_over = solved().is_some_and(|played| after.play(played).is_ok())
        && after.results().len() > view.results.len();
    let mut preferences = chosen().read().board;
    (preferences.talk, preferences.hints) = (
        false,
        Some(true)
            .filter(|_| kind == Kind::Lesson)
            .or(preferences.hints),
    );
    let advice = (help() == Help::Answer && solved().is_none()).then_some(Advice {
        played: None,
        best: answer,
    });
    let tools = rsx! {
        CountsButton { exercise: exercise.clone() }
        a { class: "button quiet table-menu-button", href: back.href(), aria_label: t("app-back"), Icon { glyph: Glyph::CLOSE } }
    };
    rsx! {
        TableFrame { rules, above,
            // A Board that has sent a move waits for its answer, so a miss needs a fresh one.
            for attempt in [misses()] {
                Board {
                    key: "{attempt}",
                    view: after.view(exercise.seat()),
                    language: language(),
                    preferences,
                    seats: cast.seats(),
                    playback: if is_over { Playback::StillAtResult } else { Playback::Live },
                    busy: solved().is_some(),
                    advice,
                    embed_styles: false,
                    on_action,
                    tools: tools.clone(),
                }
            }
        }
    }
}

#[component]
fn CountsButton(exercise: Exercise) -> Element {
    let mut is_open = use_signal(|| false);
    let rules = *exercise.game.rules();
    rsx! {
        button { class: "button quiet table-menu-button", aria_label: t("coach-counts"), onclick: move |_| is_open.set(true), Icon { glyph: Glyph::BULB } }
        if is_open() {
            Dialog { title: t("coach-counts"), on_close: move |()| is_open.set(false),
                CountsSheet { cast: regulars(&rules, exercise.seat()) }
                SheetButton { title: t("lobby-rules"), glyph: Glyph::RULES, RulesSheet { rules } }
            }
        }
    }
}
