//! The lessons. A lesson is its script's steps, if it has a script, and then its exercises.
//! `lessons.txt` has a line for each exercise, which begins with its lesson's id.

use std::iter::once;

use dioxus::prelude::*;

use super::exercise::Exercise;
use super::exercise_screen::{ExerciseKind, ExerciseScreen};
use super::first_match::FirstMatchButton;
use super::lesson_progress::LessonProgress;
use super::script::Script;
use super::script_screen::ScriptScreen;
use super::scripts::{FIRST_LESSON, SCRIPTS};
use super::solved::{is_solved, mark_solved};
use super::topics::{Topic, lesson_name, topic_link, topic_list, total_progress};
use super::train_scripts::TRAIN_SCRIPTS;
use crate::game::AnyStyle;
use crate::route::Route;
use crate::text::{style_name, t, t_with};
use crate::ui::{Glyph, Icon, Page};

fn lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("lessons.txt")
        .lines()
        .filter_map(|line| line.split_once(' '))
}

/// The ids of the line games' lessons, in order. Each id but the first is also a theme's id.
fn line_ids() -> Vec<&'static str> {
    let themes = lines().map(|(id, _)| id);
    let mut ids: Vec<_> = once(FIRST_LESSON.lesson).chain(themes).collect();
    ids.dedup();
    ids
}

/// Every lesson's id: the line games', and then the train games'.
pub fn all_ids() -> Vec<&'static str> {
    let mut ids = line_ids();
    ids.extend(TRAIN_SCRIPTS.map(|script| script.lesson));
    ids
}

fn script(id: &str) -> Option<&'static Script> {
    let mut scripts = SCRIPTS.into_iter().chain(TRAIN_SCRIPTS);
    scripts.find(|script| script.lesson == id)
}

fn exercises(id: &str) -> impl Iterator<Item = &'static str> {
    lines().filter_map(move |(lesson, exercise)| (lesson == id).then_some(exercise))
}

fn scripted_steps(id: &str) -> usize {
    script(id).map_or(0, |script| script.steps.len())
}

fn step_count(id: &str) -> usize {
    scripted_steps(id) + exercises(id).count()
}

fn solved_id(id: &str) -> String {
    format!("lesson-{id}")
}

/// Writes "3 of 20" for a `step` that counts from 0.
fn step_of(step: usize, steps: usize) -> String {
    let numbers = [("step", (step + 1).into()), ("steps", steps.into())];
    t_with("learn-step", &numbers)
}

pub fn lesson_topic(id: &'static str) -> Topic {
    let steps = step_count(id);
    let is_done = is_solved(&solved_id(id));
    let step = LessonProgress::load(id, steps).step;
    let resume_at = [("place", step_of(step, steps).into())];
    Topic {
        lesson: id,
        href: Route::Lesson(id.to_owned()).href(),
        about: t(&format!("lesson-{id}-about")),
        done: if is_done { steps } else { step },
        parts: steps,
        status: (step > 0).then(|| t_with("learn-go-on", &resume_at)),
    }
}

#[component]
pub fn LessonsScreen() -> Element {
    let topics: Vec<Topic> = all_ids().into_iter().map(lesson_topic).collect();
    let (line_topics, train_topics) = topics.split_at(line_ids().len());
    let done = topics.iter().filter(|topic| topic.is_done()).count();
    let counts = [("done", done.into()), ("all", topics.len().into())];
    rsx! {
        Page { title: t("learn-title"),
            section { class: "paper",
                p { {t("learn-intro")} }
                {total_progress(t_with("learn-tally", &counts), done, topics.len())}
                div { class: "learn-games", {train_topics.iter().map(topic_link)} }
            }
            {topic_list(line_topics)}
            div { class: "row learn-more",
                a { class: "button", href: Route::Puzzles.href(), Icon { glyph: Glyph::QUESTION } {t("puzzles-title")} }
                a { class: "button", href: Route::Progress.href(), Icon { glyph: Glyph::CHART } {t("progress-title")} }
            }
        }
    }
}

/// A link to the lesson of a style that has one of its own, until that lesson is done.
#[component]
pub fn LessonLink(style: AnyStyle) -> Element {
    let script = TRAIN_SCRIPTS
        .into_iter()
        .find(|script| script.style == style);
    let topic = script.map(|script| lesson_topic(script.lesson));
    rsx! {
        if let Some(topic) = topic.filter(|topic| !topic.is_done()) {
            a { class: "button", href: topic.href, Icon { glyph: Glyph::BULB } {t("lobby-first-time")} }
        }
    }
}

#[component]
pub fn LessonScreen(id: String) -> Element {
    match all_ids().into_iter().find(|known| *known == id) {
        Some(id) => rsx! { Lesson { id } },
        None => rsx! { LessonsScreen {} },
    }
}

#[component]
fn Lesson(id: &'static str) -> Element {
    let scripted = scripted_steps(id);
    let steps = step_count(id);
    let mut progress = use_signal(|| LessonProgress::load(id, steps));
    use_effect(move || {
        progress.read().save(id);
        if progress.read().step + 1 == steps && scripted == steps {
            mark_solved(&solved_id(id));
        }
    });
    // A lesson that is left at its end starts again. A reload does not run this, and so stays there.
    use_drop(move || {
        if LessonProgress::load(id, steps).step + 1 == steps && is_solved(&solved_id(id)) {
            LessonProgress::default().save(id);
        }
    });
    let step = progress.read().step;
    let heading = format!("{} · {}", lesson_name(id), step_of(step, steps));
    if let Some(script) = script(id).filter(|_| step < scripted) {
        return rsx! {
            ScriptScreen { script, progress, steps, heading, FirstMatchButton { script } }
        };
    }
    let exercise = exercises(id).nth(step - scripted).and_then(Exercise::read);
    let is_last = step + 1 == steps;
    let next = line_ids()
        .into_iter()
        .skip_while(|other| *other != id)
        .nth(1);
    rsx! {
        for exercise in exercise {
            ExerciseScreen {
                key: "{step}",
                exercise: exercise.clone(),
                kind: ExerciseKind::Lesson,
                heading: format!("{heading} · {}", style_name(exercise.game.rules().style())),
                back: Route::Learn,
                on_solved: move |()| if is_last { mark_solved(&solved_id(id)) },
                if !is_last {
                    button { class: "button primary", onclick: move |_| progress.write().step += 1, {t("learn-next")} }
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
    use dominoes_bot::{Level, decide};
    use dominoes_client::Language;

    use super::*;
    use crate::text::MESSAGES;

    #[test]
    fn there_is_a_lesson_for_every_theme() {
        let themes = Theme::ALL.iter().map(|theme| theme.id());
        assert!(once(FIRST_LESSON.lesson).chain(themes).eq(line_ids()));
        for id in all_ids() {
            assert!(MESSAGES.has(Language::English, &format!("lesson-{id}-about")));
        }
    }

    #[test]
    fn every_step_plays_through_the_engine_and_its_answer_is_the_bots_for_its_lessons_reason() {
        for (id, line) in lines() {
            let step = Exercise::read(line).expect(line);
            let view = step.view();
            assert!(step.answer_is_best(4), "{line}");
            assert!(
                is_same_move(&view, decide(&view, Level::Hard, 7).unwrap(), step.answer),
                "{line}"
            );
            assert_eq!(step.reason().unwrap().theme().id(), id);
        }
    }
}
