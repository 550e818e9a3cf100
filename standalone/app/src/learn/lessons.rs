//! The lessons: `lessons.txt` has a line for each step, which begins with its lesson's id.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_engine::Style;

use super::drill::{Drill, Kind};
use super::exercise::Exercise;
use super::{is_solved, mark_solved};
use crate::lobby::PlayButton;
use crate::route::Route;
use crate::solo::Company;
use crate::text::{t, t_with};
use crate::ui::{Glyph, Icon, Page};

/// Its steps have words of their own. Each other lesson is a theme's, and says that theme's clues.
const FIRST: &str = "match";

fn lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("lessons.txt")
        .lines()
        .filter_map(|line| line.split_once(' '))
}

fn ids() -> Vec<&'static str> {
    let mut ids: Vec<_> = lines().map(|(id, _)| id).collect();
    ids.dedup();
    ids
}

fn steps(id: &str) -> Vec<Exercise> {
    lines()
        .filter(|it| it.0 == id)
        .filter_map(|it| Exercise::read(it.1))
        .collect()
}

pub fn lesson_name(id: &str) -> String {
    t(&format!("lesson-{id}"))
}

pub fn lesson_card(id: &str) -> Element {
    rsx! {
        a { class: "paper learn-card", href: Route::Lesson(id.to_owned()).href(),
            strong { {lesson_name(id)} }
            span { class: "hint", {t(&format!("lesson-{id}-about"))} }
            if is_solved(&format!("lesson-{id}")) {
                span { class: "learn-tick", role: "img", aria_label: t("learn-done"), Icon { glyph: Glyph::TICK } }
            }
        }
    }
}

#[component]
pub fn LessonsScreen() -> Element {
    rsx! {
        Page { title: t("learn-title"),
            p { class: "hint", {t("learn-intro")} }
            for id in ids() {
                {lesson_card(id)}
            }
            div { class: "row",
                a { class: "button", href: Route::Puzzles.href(), Icon { glyph: Glyph::QUESTION } {t("puzzles-title")} }
                a { class: "button", href: Route::Progress.href(), Icon { glyph: Glyph::CHART } {t("progress-title")} }
            }
        }
    }
}

#[component]
pub fn LessonScreen(id: String) -> Element {
    let (steps, mut step) = (use_hook(|| steps(&id)), use_signal(|| 0));
    let Some(exercise) = steps.get(step()) else {
        return rsx! { LessonsScreen {} };
    };
    let (number, done) = (step() + 1, format!("lesson-{id}"));
    let is_last = number == steps.len();
    let place = t_with(
        "learn-step",
        &[("step", number.into()), ("steps", steps.len().into())],
    );
    let next = ids().into_iter().skip_while(|it| *it != id).nth(1);
    let company = Company {
        level: Level::Easy,
        partner_level: Some(Level::Normal),
        guests: Vec::new(),
    };
    rsx! {
        for key in [number] {
            Drill {
                key: "{key}",
                exercise: exercise.clone(),
                kind: Kind::Lesson,
                heading: format!("{} · {place}", lesson_name(&id)),
                words: (id == FIRST).then(|| format!("lesson-{id}-{number}")),
                back: Route::Learn,
                on_solved: {
                    let done = done.clone();
                    move |()| if is_last { mark_solved(&done) }
                },
                if !is_last {
                    button { class: "button primary", onclick: move |_| step += 1, {t("learn-next")} }
                } else if id == FIRST {
                    PlayButton { class: "button primary", rules: Style::PuertoRican200.into(), company: company.clone(), {t("learn-first-match")} }
                } else if let Some(next) = next {
                    a { class: "button primary", href: Route::Lesson(next.to_owned()).href(), {t("learn-next-lesson")} }
                } else {
                    a { class: "button primary", href: Route::Learn.href(), {t("learn-all")} }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use dominoes_bot::coach::{Theme, is_same_move};
    use dominoes_bot::decide;
    use dominoes_client::Language;

    use super::*;
    use crate::text::MESSAGES;

    #[test]
    fn there_is_a_lesson_for_every_theme() {
        assert!(
            ids().into_iter().eq([FIRST]
                .into_iter()
                .chain(Theme::ALL.iter().map(|it| it.id())))
        );
        assert!(
            ids()
                .iter()
                .all(|id| MESSAGES.has(Language::English, &format!("lesson-{id}-about")))
        );
    }

    #[test]
    fn every_step_plays_through_the_engine_and_its_answer_is_the_bots_for_its_lessons_reason() {
        for (id, line) in lines() {
            let step = Exercise::read(line).expect(line);
            let view = step.view();
            assert!(step.holds(4), "{line}");
            assert!(
                is_same_move(&view, decide(&view, Level::Hard, 7).unwrap(), step.answer),
                "{line}"
            );
            assert_eq!(step.reason().map_or(FIRST, |it| it.theme().id()), id);
        }
    }
}
