//! The puzzles: `puzzles.data` has a line for each, easiest first, which begins with its theme and level.

use dioxus::prelude::*;
use dominoes_bot::coach::Theme;
use sha2::{Digest, Sha256};

use super::drill::{Drill, Kind};
use super::exercise::Exercise;
use super::mistakes::OwnMistakes;
use super::path::{Stop, overall, path};
use super::{Solved, is_solved, mark_solved};
use crate::route::Route;
use crate::text::{style_name, t, t_with};
use crate::ui::Page;
use crate::{browser, storage};

const LEVELS: [&str; 3] = ["puzzles-easy", "puzzles-medium", "puzzles-hard"];

#[derive(Clone)]
struct Puzzle {
    number: usize,
    theme: String,
    level: &'static str,
    exercise: String,
    /// It comes from the position, so what was solved stays so when the puzzles are mined again.
    id: String,
}

fn read(file: &str) -> Vec<Puzzle> {
    let puzzle = |(line, number): (&str, usize)| {
        let mut words = line.splitn(3, ' ');
        let (theme, level, exercise) = (words.next()?, words.next()?, words.next()?);
        Some(Puzzle {
            number,
            theme: theme.to_owned(),
            level: LEVELS.get(level.parse::<usize>().ok()?.checked_sub(1)?)?,
            exercise: exercise.to_owned(),
            id: format!(
                "puzzle-{}",
                hex::encode(&Sha256::digest(line.rsplit(' ').next()?)[..5])
            ),
        })
    };
    file.lines().zip(1..).filter_map(puzzle).collect()
}

/// None yet, or none if they cannot be fetched.
fn use_puzzles() -> Option<Vec<Puzzle>> {
    let puzzles = use_resource(|| async {
        let bytes = browser::fetch_asset("puzzles.data").await;
        read(&String::from_utf8_lossy(&bytes.unwrap_or_default()))
    });
    puzzles.cloned()
}

/// The first of a theme, or of any, that is unsolved. Those after `number` come before the rest.
fn next(puzzles: &[Puzzle], theme: &str, number: usize) -> Option<Route> {
    let (before, after) = puzzles.split_at(number.min(puzzles.len()));
    let mut wanted = after
        .iter()
        .chain(before)
        .filter(|it| theme.is_empty() || it.theme == theme);
    let found = wanted.find(|it| !is_solved(&it.id))?;
    Some(Route::Puzzle(found.number, theme.to_owned()))
}

pub fn tally(solved: usize, all: usize) -> String {
    t_with(
        "puzzles-solved",
        &[("solved", solved.into()), ("all", all.into())],
    )
}

pub fn apology(problem: &str) -> Element {
    rsx! {
        Page { title: t("puzzles-title"), p { class: "notice", role: "alert", {t(problem)} } }
    }
}

#[component]
pub fn PuzzlesScreen() -> Element {
    let Some(puzzles) = use_puzzles() else {
        return VNode::empty();
    };
    let count = |theme: &str| {
        let all = puzzles
            .iter()
            .filter(|it| theme.is_empty() || it.theme == theme);
        let solved = all.clone().filter(|it| is_solved(&it.id));
        (solved.count(), all.count())
    };
    // Once all are solved, they begin again.
    let start = |theme: &str| {
        let first = puzzles
            .iter()
            .find(|it| theme.is_empty() || it.theme == theme);
        next(&puzzles, theme, 0)
            .or(first.map(|it| Route::Puzzle(it.number, theme.to_owned())))
            .map(|it| it.href())
    };
    if puzzles.is_empty() {
        return apology("app-needs-connection");
    }
    let stop = |theme: &Theme| {
        let (done, parts) = count(theme.id());
        Some(Stop {
            lesson: theme.id(),
            href: start(theme.id())?,
            about: tally(done, parts),
            done,
            parts,
            status: None,
        })
    };
    let stops: Vec<Stop> = Theme::ALL.iter().filter_map(stop).collect();
    // A puzzle that was solved still counts once it is no longer among them.
    let (listed, all) = count("");
    let solved = storage::ids::<Solved>()
        .iter()
        .filter(|id| id.starts_with("puzzle-"))
        .count()
        .max(listed);
    let all = all + solved - listed;
    rsx! {
        Page { title: t("puzzles-title"),
            section { class: "paper",
                p { {t("puzzles-intro")} }
                a { class: "button primary big", href: start(""), {t("puzzles-next")} }
                {overall(tally(solved, all), solved, all)}
            }
            OwnMistakes {}
            h2 { {t("puzzles-themes")} }
            {path(&stops)}
        }
    }
}

#[component]
pub fn PuzzleScreen(number: usize, theme: String) -> Element {
    let mut is_done = use_signal(|| false);
    let Some(puzzles) = use_puzzles() else {
        return VNode::empty();
    };
    let puzzle = puzzles.iter().find(|it| it.number == number);
    let Some((puzzle, exercise)) = puzzle.and_then(|it| Some((it, Exercise::read(&it.exercise)?)))
    else {
        return apology(if puzzles.is_empty() {
            "app-needs-connection"
        } else {
            "puzzles-missing"
        });
    };
    let (id, style) = (puzzle.id.clone(), style_name(exercise.game.rules().style()));
    let onward = is_done().then(|| next(&puzzles, &theme, number)).flatten();
    rsx! {
        Drill {
            exercise,
            kind: Kind::Puzzle,
            heading: format!("{} · {} · {style}", t_with("puzzles-number", &[("number", number.into())]), t(puzzle.level)),
            back: Route::Puzzles,
            on_solved: move |()| {
                mark_solved(&id);
                is_done.set(true);
            },
            a { class: "button primary", href: onward.unwrap_or(Route::Puzzles).href(), {t("learn-next")} }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const FILE: &str = include_str!("../../web/assets/puzzles.data");

    #[test]
    fn there_are_300_all_different_easiest_first_and_each_has_a_reason_of_its_theme() {
        let puzzles = read(FILE);
        assert!(puzzles.len() >= 300 && puzzles.len() == FILE.lines().count());
        assert_eq!(
            BTreeSet::from_iter(puzzles.iter().map(|it| &it.id)).len(),
            puzzles.len()
        );
        assert!(puzzles.is_sorted_by_key(|it| LEVELS.iter().position(|level| *level == it.level)));
        assert!(
            Theme::ALL
                .iter()
                .all(|theme| puzzles.iter().any(|it| it.theme == theme.id()))
        );
        for puzzle in puzzles {
            let reason = Exercise::read(&puzzle.exercise).unwrap().reason().unwrap();
            assert_eq!(reason.theme().id(), puzzle.theme);
        }
    }

    #[test]
    fn with_a_fresh_seed_and_ten_times_the_work_every_twentieth_keeps_its_answer() {
        assert_98_in_100_keep_their_answer(20);
    }

    #[test]
    #[ignore = "scripts/test-long runs it"]
    fn long_with_a_fresh_seed_and_ten_times_the_work_98_in_100_keep_their_answer() {
        assert_98_in_100_keep_their_answer(1);
    }

    fn assert_98_in_100_keep_their_answer(step: usize) {
        let puzzles = Vec::from_iter(read(FILE).into_iter().step_by(step));
        let kept = puzzles
            .iter()
            .filter(|it| Exercise::read(&it.exercise).unwrap().holds(10))
            .count();
        println!("{kept} of {}", puzzles.len());
        assert!(100 * kept >= 98 * puzzles.len());
    }
}
