//! One exercise on the Board, under a slip of paper that asks and answers.

use dioxus::prelude::*;
use dominoes_bot::coach::{clues, explain, is_same_move};
use dominoes_client::{Advice, Board, Move, Playback};
use dominoes_engine::Action;

use super::advice::{CountsSheet, choice};
use super::exercise::{Exercise, regulars, seats};
use crate::lobby::RulesSheet;
use crate::preferences::preferences;
use crate::review::{Choice, Explanation, TypicalHand};
use crate::route::Route;
use crate::text::{language, t, t_with};
use crate::ui::{Dialog, Glyph, Icon, SheetButton, TableFrame};
use crate::worker;

/// How much the player has been told.
#[derive(Clone, Copy, PartialEq)]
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

/// `children` lead on, once it is solved.
#[component]
pub fn Drill(
    exercise: ReadSignal<Exercise>,
    kind: Kind,
    heading: String,
    back: Route,
    on_solved: EventHandler,
    children: Element,
) -> Element {
    let mut help = use_signal(|| match kind {
        Kind::Lesson => Help::Clue,
        Kind::Puzzle | Kind::OwnMistake => Help::None,
    });
    let (mut misses, mut solved) = (
        use_signal(Vec::<Action>::new),
        use_signal(|| None::<Action>),
    );
    // How many misses there had been when the clue was given. The next takes its place on the slip.
    let mut clue_since = use_signal(|| 0);
    let choice = use_memo(move || {
        let exercise = exercise.read();
        choice(
            exercise.view(),
            &regulars(exercise.game.rules(), exercise.seat()),
        )
    });
    let hint = use_memo(move || hint(&choice.read(), exercise.read().answer));
    let mut help_more = move || {
        clue_since.set(misses.len());
        let has_clue_to_give = help() == Help::None && hint.read().is_some();
        help.set(if has_clue_to_give {
            Help::Clue
        } else {
            Help::Answer
        });
    };
    let on_action = move |chosen: Move| async move {
        let view = exercise.read().view();
        let mut is_right = is_same_move(&view, chosen.action, exercise.read().answer);
        if !is_right && kind == Kind::OwnMistake {
            let grade = worker::grade(Box::new(view), chosen.action).await;
            is_right = grade.is_some_and(|grade| !grade.mistake);
        }
        if is_right {
            solved.set(Some(chosen.action));
            on_solved(());
        } else {
            misses.push(chosen.action);
            if misses.len() > 1 {
                help_more();
            }
        }
    };

    let (exercise, choice) = (exercise.read(), choice.read());
    let (view, rules, answer) = (&choice.view, *exercise.game.rules(), exercise.answer);
    let missed = misses.read().last().copied();
    let is_told = solved().is_some() || help() == Help::Answer;
    let verdict = match (solved(), missed) {
        (Some(_), _) => "learn-right",
        (None, Some(_)) => "learn-wrong",
        (None, None) => "",
    };
    let is_also_good = solved().is_some_and(|played| !is_same_move(view, played, answer));
    let worse = missed.unwrap_or(exercise.other);
    let reason = missed.map_or_else(|| exercise.reason(), |it| explain(view, it, answer));
    let parts = if is_also_good {
        [Some(Explanation::of(t("puzzles-also-good"))), None]
    } else if is_told {
        let name = [("move", choice.words().name_move(answer).into())];
        [
            solved()
                .is_none()
                .then(|| Explanation::of(t_with("learn-play", &name))),
            reason.map(|it| choice.words().why(it, answer, worse)),
        ]
    } else {
        let clue = hint().filter(|_| help() == Help::Clue && clue_since() == misses.len());
        let task = missed.is_none().then(|| Explanation::of(t("puzzles-task")));
        [
            missed
                .and(reason)
                .map(|it| choice.words().why_not(it, worse)),
            clue.or(task),
        ]
    };
    let said = parts
        .into_iter()
        .flatten()
        .fold(Explanation::default(), Explanation::and);
    let needs_example = reason.is_none() && !is_also_good && (is_told || missed.is_some());
    let above = rsx! {
        div { class: "drill", "data-verdict": verdict,
            div { class: "drill-buttons",
                if solved().is_some() {
                    {children}
                } else if help() == Help::None {
                    button { class: "button", onclick: move |_| help_more(), {t("learn-hint")} }
                } else if help() == Help::Clue && missed.is_some() {
                    button { class: "button", onclick: move |_| help_more(), {t("learn-show")} }
                }
            }
            p { role: "status",
                small { "{heading}" }
                if !verdict.is_empty() {
                    strong { {t(if solved().is_none() && misses.len() > 1 { "learn-wrong-again" } else { verdict })} " " }
                }
                {said.render()}
            }
            if needs_example {
                TypicalHand { choice: choice.clone(), worse, better: answer, keeps_secret: !is_told }
            }
        }
    };

    let mut after = exercise.game.clone();
    let is_over = solved().is_some_and(|played| after.play(played).is_ok())
        && after.results().len() > view.results.len();
    let mut preferences = preferences().read().board;
    preferences.talk = false;
    // A reason may rest on what a seat is out of, which only the hints show.
    preferences.hints = Some(kind == Kind::Lesson || preferences.hints != Some(false));
    let advice = (is_told && solved().is_none()).then_some(Advice {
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
            for attempt in [misses.len()] {
                Board {
                    key: "{attempt}",
                    view: after.view(exercise.seat()),
                    language: language(),
                    preferences,
                    seats: seats(&rules, exercise.seat()),
                    playback: if is_over { Playback::StillAtResult } else { Playback::Live },
                    busy: solved().is_some(),
                    advice,
                    highlighted: said.lit,
                    embed_styles: false,
                    on_action,
                    tools: tools.clone(),
                }
            }
        }
    }
}

/// Clues that lead to the answer alone, or else its tile if that has one place. With neither there
/// is no hint that could not mislead.
fn hint(choice: &Choice, answer: Action) -> Option<Explanation> {
    let (view, clues) = (&choice.view, clues(&choice.view, answer));
    if !clues.is_empty() {
        return Some(choice.words().hint(&clues));
    }
    let tile = answer.tile()?;
    let mut places = view
        .legal_actions
        .iter()
        .filter(|it| it.tile() == Some(tile));
    places
        .all(|&it| is_same_move(view, it, answer))
        .then(|| Explanation {
            lit: tile.into(),
            ..Explanation::of(t_with("clue-tile", &[("tile", tile.to_string().into())]))
        })
}

#[component]
fn CountsButton(exercise: Exercise) -> Element {
    let mut is_open = use_signal(|| false);
    let rules = *exercise.game.rules();
    rsx! {
        button { class: "button quiet table-menu-button", aria_label: t("coach-counts"), onclick: move |_| is_open.set(true), Icon { glyph: Glyph::BULB } }
        if is_open() {
            Dialog { title: t("coach-counts"), on_close: move |()| is_open.set(false),
                CountsSheet { players: regulars(&rules, exercise.seat()) }
                SheetButton { title: t("lobby-rules"), glyph: Glyph::RULES, RulesSheet { rules } }
            }
        }
    }
}
