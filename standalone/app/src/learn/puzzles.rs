//! The puzzles. `puzzles.data` has one to a line, easiest first, after its theme and its level.

use dioxus::prelude::*;
use dominoes_bot::coach::Theme;
use sha2::{Digest, Sha256};

use super::exercise::Exercise;
use super::exercise_screen::{ExerciseKind, ExerciseScreen, puzzle_error_page};
use super::mistakes::OwnMistakes;
use super::solved::{Solved, is_solved, mark_solved};
use super::topics::{Topic, solved_count, topic_list, total_progress};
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
    /// The id is a hash of the position, so a puzzle stays solved when the file is made again.
    id: String,
}

impl Puzzle {
    /// An empty `theme` stands for every theme.
    fn is_in(&self, theme: &str) -> bool {
        theme.is_empty() || self.theme == theme
    }
}

fn read(file: &str) -> Vec<Puzzle> {
    let puzzle = |(line, number): (&str, usize)| {
        let mut words = line.splitn(3, ' ');
        let (theme, level, exercise) = (words.next()?, words.next()?, words.next()?);
        let hash = Sha256::digest(line.rsplit(' ').next()?);
        Some(Puzzle {
            number,
            theme: theme.to_owned(),
            level: LEVELS.get(level.parse::<usize>().ok()?.checked_sub(1)?)?,
            exercise: exercise.to_owned(),
            id: format!("puzzle-{}", hex::encode(&hash[..5])),
        })
    };
    file.lines().zip(1..).filter_map(puzzle).collect()
}

/// Returns `None` while the puzzles load, and an empty list if they cannot be fetched.
fn use_puzzles() -> Option<Vec<Puzzle>> {
    let puzzles = use_resource(|| async {
        let bytes = browser::fetch_asset("puzzles.data").await;
        read(&String::from_utf8_lossy(&bytes.unwrap_or_default()))
    });
    puzzles.cloned()
}

/// The next unsolved puzzle of `theme` after `number`, going round to the start if need be.
fn next(puzzles: &[Puzzle], theme: &str, number: usize) -> Option<Route> {
    let (before, after) = puzzles.split_at(number.min(puzzles.len()));
    let mut in_order = after.iter().chain(before);
    let found = in_order.find(|puzzle| puzzle.is_in(theme) && !is_solved(&puzzle.id))?;
    Some(Route::Puzzle(found.number, theme.to_owned()))
}

#[component]
pub fn PuzzlesScreen() -> Element {
    let Some(puzzles) = use_puzzles() else {
        return VNode::empty();
    };
    let count = |theme: &str| {
        let all = puzzles.iter().filter(|puzzle| puzzle.is_in(theme));
        let solved = all.clone().filter(|puzzle| is_solved(&puzzle.id));
        (solved.count(), all.count())
    };
    // A theme whose puzzles are all solved begins again at its first.
    let start = |theme: &str| {
        let first = puzzles.iter().find(|puzzle| puzzle.is_in(theme))?;
        let again = Route::Puzzle(first.number, theme.to_owned());
        Some(next(&puzzles, theme, 0).unwrap_or(again).href())
    };
    if puzzles.is_empty() {
        return puzzle_error_page("app-needs-connection");
    }
    let topic = |theme: &Theme| {
        let (done, parts) = count(theme.id());
        Some(Topic {
            lesson: theme.id(),
            href: start(theme.id())?,
            about: solved_count(done, parts),
            done,
            parts,
            status: None,
        })
    };
    let topics: Vec<Topic> = Theme::ALL.iter().filter_map(topic).collect();
    // A solved puzzle still counts after it has been removed from the file.
    let (listed, all) = count("");
    let ids = storage::ids::<Solved>();
    let solved = ids.iter().filter(|id| id.starts_with("puzzle-"));
    let solved = solved.count().max(listed);
    let all = all + solved - listed;
    rsx! {
        Page { title: t("puzzles-title"),
            section { class: "paper",
                p { {t("puzzles-intro")} }
                a { class: "button primary big", href: start(""), {t("puzzles-next")} }
                {total_progress(solved_count(solved, all), solved, all)}
            }
            OwnMistakes {}
            h2 { {t("puzzles-themes")} }
            {topic_list(&topics)}
        }
    }
}

#[component]
pub fn PuzzleScreen(number: usize, theme: String) -> Element {
    let mut is_done = use_signal(|| false);
    let Some(puzzles) = use_puzzles() else {
        return VNode::empty();
    };
    if puzzles.is_empty() {
        return puzzle_error_page("app-needs-connection");
    }
    let puzzle = puzzles.iter().find(|puzzle| puzzle.number == number);
    let exercise = puzzle.and_then(|puzzle| Exercise::read(&puzzle.exercise));
    let Some((puzzle, exercise)) = puzzle.zip(exercise) else {
        return puzzle_error_page("puzzles-missing");
    };
    let id = puzzle.id.clone();
    let style = style_name(exercise.game.rules().style());
    let onward = is_done().then(|| next(&puzzles, &theme, number)).flatten();
    rsx! {
        ExerciseScreen {
            exercise,
            kind: ExerciseKind::Puzzle,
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
        let ids = BTreeSet::from_iter(puzzles.iter().map(|puzzle| &puzzle.id));
        assert_eq!(ids.len(), puzzles.len());
        let rank = |puzzle: &Puzzle| LEVELS.iter().position(|&level| level == puzzle.level);
        assert!(puzzles.is_sorted_by_key(rank));
        for theme in Theme::ALL {
            assert!(puzzles.iter().any(|puzzle| puzzle.theme == theme.id()));
        }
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
            .filter(|puzzle| Exercise::read(&puzzle.exercise).unwrap().answer_is_best(10))
            .count();
        println!("{kept} of {}", puzzles.len());
        assert!(100 * kept >= 98 * puzzles.len());
    }
}
