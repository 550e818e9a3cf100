//! The player's own mistakes, as puzzles.

use dioxus::prelude::*;

use super::exercise::Exercise;
use super::exercise_screen::{ExerciseKind, ExerciseScreen, puzzle_error_page};
use super::solved::{is_solved, mark_solved, mistake_prefix};
use super::summary::{Summaries, use_summaries};
use super::topics::solved_count;
use crate::history::Finished;
use crate::route::Route;
use crate::text::{style_name, t};
use crate::{browser, worker};

fn solved_id(id: &str, version: u32) -> String {
    format!("{}{version}", mistake_prefix(id))
}

/// The player's mistakes, newest match first, and whether each is solved. A mistake with no reason
/// makes no puzzle, but stays listed if it was solved.
fn mistakes(summaries: &Summaries) -> Vec<(Route, bool)> {
    let mut mistakes = Vec::new();
    for (id, summary) in &summaries.list {
        for (version, theme) in &summary.mistakes {
            let is_solved = is_solved(&solved_id(id, *version));
            if is_solved || !theme.is_empty() {
                mistakes.push((Route::Mistake(id.clone(), *version), is_solved));
            }
        }
    }
    mistakes
}

fn first_unsolved(mistakes: &[(Route, bool)]) -> Option<&Route> {
    let (route, _) = mistakes.iter().find(|(_, is_solved)| !is_solved)?;
    Some(route)
}

#[component]
pub fn OwnMistakes() -> Element {
    let summaries = use_summaries();
    let mistakes = mistakes(&summaries.read());
    let solved = mistakes.iter().filter(|(_, is_solved)| *is_solved).count();
    rsx! {
        section { class: "paper",
            h2 { {t("puzzles-own")} }
            if let Some(next) = first_unsolved(&mistakes) {
                a { class: "button", href: next.href(), {t("review-next-mistake")} }
            }
            p { class: "hint", {if mistakes.is_empty() { t("puzzles-own-none") } else { solved_count(solved, mistakes.len()) }} }
            {summaries.read().progress_bar()}
        }
    }
}

async fn exercise(id: &str, version: u32) -> Option<Exercise> {
    let record = Finished::load(id).await?.seen()?;
    let versions = record.versions();
    let versions = versions.map_err(|error| browser::log_warning(&error));
    let game = versions.ok()?.nth(version as usize)?;
    let played = record.moves().nth(version as usize)?;
    let view = Box::new(game.view(game.turn()?));
    let grade = worker::grade(view, played).await?;
    Some(Exercise {
        game,
        answer: grade.best,
        other: played,
    })
}

#[component]
pub fn MistakeScreen(id: ReadSignal<String>, version: u32) -> Element {
    let found = use_resource(move || async move { exercise(&id(), version).await });
    match found() {
        None => VNode::empty(),
        Some(None) => puzzle_error_page("puzzles-missing"),
        Some(Some(exercise)) => rsx! {
            ExerciseScreen {
                heading: format!("{} · {}", t("puzzles-own-one"), style_name(exercise.game.rules().style())),
                exercise,
                kind: ExerciseKind::OwnMistake,
                back: Route::Puzzles,
                on_solved: move |()| mark_solved(&solved_id(&id(), version)),
                NextMistake {}
            }
        },
    }
}

#[component]
fn NextMistake() -> Element {
    let summaries = use_summaries();
    let mistakes = mistakes(&summaries.read());
    let next = first_unsolved(&mistakes).unwrap_or(&Route::Puzzles);
    rsx! {
        a { class: "button primary", href: next.href(), {t("learn-next")} }
    }
}
