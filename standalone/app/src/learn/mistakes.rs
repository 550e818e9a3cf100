//! The player's own mistakes, as puzzles.

use dioxus::prelude::*;

use super::drill::{Drill, Kind};
use super::exercise::Exercise;
use super::puzzles::{apology, tally};
use super::summary::{Summaries, use_summaries};
use super::{is_solved, mark_solved};
use crate::history::Finished;
use crate::route::Route;
use crate::text::{style_name, t};
use crate::worker;

fn solved_id(id: &str, version: u32) -> String {
    format!("mistake-{id}-{version}")
}

/// Each, newest match first, and whether it is solved. One with no reason makes no puzzle, but
/// stays if it was solved.
fn mistakes(summaries: &Summaries) -> Vec<(Route, bool)> {
    let all = summaries
        .list
        .iter()
        .flat_map(|(id, summary)| summary.mistakes.iter().map(move |it| (id, it)));
    all.filter_map(|(id, (version, theme))| {
        let is_solved = is_solved(&solved_id(id, *version));
        (is_solved || !theme.is_empty()).then(|| (Route::Mistake(id.clone(), *version), is_solved))
    })
    .collect()
}

#[component]
pub fn OwnMistakes() -> Element {
    let summaries = use_summaries();
    let mistakes = mistakes(&summaries.read());
    let solved = mistakes.iter().filter(|it| it.1).count();
    rsx! {
        section { class: "paper",
            h2 { {t("puzzles-own")} }
            if let Some((next, _)) = mistakes.iter().find(|it| !it.1) {
                a { class: "button", href: next.href(), {t("review-next-mistake")} }
            }
            p { class: "hint", {if mistakes.is_empty() { t("puzzles-own-none") } else { tally(solved, mistakes.len()) }} }
            {summaries.read().progress()}
        }
    }
}

async fn exercise(id: &str, version: u32) -> Option<Exercise> {
    let record = Finished::load(id).await?.seen()?;
    let (mut game, mut moves) = (record.opening().ok()?, record.moves());
    for action in moves.by_ref().take(version as usize) {
        game.play(action).ok()?;
    }
    let played = moves.next()?;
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
        Some(None) => apology("puzzles-missing"),
        Some(Some(exercise)) => rsx! {
            Drill {
                heading: format!("{} · {}", t("puzzles-own-one"), style_name(exercise.game.rules().style())),
                exercise,
                kind: Kind::OwnMistake,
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
    let next = mistakes(&summaries.read()).into_iter().find(|it| !it.1);
    rsx! {
        a { class: "button primary", href: next.map_or(Route::Puzzles, |it| it.0).href(), {t("learn-next")} }
    }
}
