//! One exercise on the Board, under a panel that sets the task and answers each try.

use dioxus::prelude::*;
use dominoes_bot::coach::{clues, explain, is_same_move};
use dominoes_client::{Advice, Board, Move, Playback};
use dominoes_engine::Action;

use super::exercise::{Exercise, fixed_players, fixed_seats};
use crate::explain::{Choice, CountsSheet, Explanation, TypicalHand};
use crate::lobby::RulesSheet;
use crate::preferences::preferences;
use crate::route::Route;
use crate::text::{language, t, t_with};
use crate::ui::{Dialog, Glyph, Icon, Page, SheetButton, TableFrame};
use crate::worker;

/// How much the player has been told.
#[derive(Clone, Copy, PartialEq)]
enum Help {
    None,
    Clue,
    Answer,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ExerciseKind {
    /// A lesson's exercise begins with its clue on show.
    Lesson,
    Puzzle,
    /// Several moves may be sound, and any that is no mistake will do.
    OwnMistake,
}

/// Shows `exercise`. Once it is solved, `children` are the buttons that lead on.
#[component]
pub fn ExerciseScreen(
    exercise: ReadSignal<Exercise>,
    kind: ExerciseKind,
    heading: String,
    back: Route,
    on_solved: EventHandler,
    children: Element,
) -> Element {
    let mut help = use_signal(|| match kind {
        ExerciseKind::Lesson => Help::Clue,
        ExerciseKind::Puzzle | ExerciseKind::OwnMistake => Help::None,
    });
    let mut misses = use_signal(Vec::<Action>::new);
    let mut solved = use_signal(|| None::<Action>);
    // The number of misses when the clue was given. The next miss replaces the clue on the panel.
    let mut clue_since = use_signal(|| 0);
    let choice = use_memo(move || {
        let exercise = exercise.read();
        let players = fixed_players(exercise.game.rules(), exercise.seat());
        Choice::new(exercise.view(), &players)
    });
    let hint = use_memo(move || hint(&choice.read(), exercise.read().answer));
    let mut help_more = move || {
        clue_since.set(misses.len());
        let has_clue = help() == Help::None && hint.read().is_some();
        help.set(if has_clue { Help::Clue } else { Help::Answer });
    };
    let on_action = move |chosen: Move| async move {
        let view = exercise.read().view();
        let mut is_right = is_same_move(&view, chosen.action, exercise.read().answer);
        if !is_right && kind == ExerciseKind::OwnMistake {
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

    let exercise = exercise.read();
    let choice = choice.read();
    let explainer = choice.explainer();
    let view = &choice.view;
    let rules = view.rules;
    let answer = exercise.answer;
    let missed = misses.read().last().copied();
    let is_told = solved().is_some() || help() == Help::Answer;
    let verdict = match (solved(), missed) {
        (Some(_), _) => "learn-right",
        (None, Some(_)) => "learn-wrong",
        (None, None) => "",
    };
    let is_also_good = solved().is_some_and(|played| !is_same_move(view, played, answer));
    let worse = missed.unwrap_or(exercise.other);
    let reason = missed.map_or_else(|| exercise.reason(), |miss| explain(view, miss, answer));
    let parts = if is_also_good {
        [Some(Explanation::of(t("puzzles-also-good"))), None]
    } else if is_told {
        let name = [("move", explainer.name_move(answer).into())];
        let instruction = || Explanation::of(t_with("learn-play", &name));
        let why = reason.map(|reason| explainer.why(reason, answer, worse));
        [solved().is_none().then(instruction), why]
    } else {
        let clue = hint().filter(|_| help() == Help::Clue && clue_since() == misses.len());
        let task = missed.is_none().then(|| Explanation::of(t("puzzles-task")));
        let why_not = missed
            .and(reason)
            .map(|reason| explainer.why_not(reason, worse));
        [why_not, clue.or(task)]
    };
    let parts = parts.into_iter().flatten();
    let feedback = parts.fold(Explanation::default(), Explanation::and);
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
                {feedback.render()}
            }
            if needs_example {
                TypicalHand { choice: choice.clone(), worse, better: answer, hides_better: !is_told }
            }
        }
    };

    let mut after = exercise.game.clone();
    let is_over = solved().is_some_and(|played| after.play(played).is_ok())
        && after.results().len() > view.results.len();
    let mut preferences = preferences().read().board;
    preferences.talk = false;
    // A reason may rest on what a seat is out of, which only the hints show.
    preferences.hints = Some(kind == ExerciseKind::Lesson || preferences.hints != Some(false));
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
            // A Board that has sent a move waits for the answer, so each miss needs a new Board.
            for attempt in [misses.len()] {
                Board {
                    key: "{attempt}",
                    view: after.view(exercise.seat()),
                    language: language(),
                    preferences,
                    seats: fixed_seats(&rules, exercise.seat()),
                    playback: if is_over { Playback::StillAtResult } else { Playback::Live },
                    busy: solved().is_some(),
                    advice,
                    highlighted: feedback.highlighted,
                    embed_styles: false,
                    on_action,
                    tools: tools.clone(),
                }
            }
        }
    }
}

/// The page that says why a puzzle cannot be shown.
pub fn puzzle_error_page(message: &str) -> Element {
    rsx! {
        Page { title: t("puzzles-title"), p { class: "notice", role: "alert", {t(message)} } }
    }
}

/// Returns clues that lead only to the answer, or else names the answer's tile if that can be
/// played in only one way. Any other hint could mislead.
fn hint(choice: &Choice, answer: Action) -> Option<Explanation> {
    let clues = clues(&choice.view, answer);
    if !clues.is_empty() {
        return Some(choice.explainer().hint(&clues));
    }
    let tile = choice.identifying_tile(answer)?;
    Some(Explanation {
        highlighted: tile.into(),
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
                CountsSheet { players: fixed_players(&rules, exercise.seat()) }
                SheetButton { title: t("lobby-rules"), glyph: Glyph::RULES, RulesSheet { rules } }
            }
        }
    }
}
