//! The lessons. Each is its script's steps, if it has one, and then its positions: `lessons.txt` has a
//! line for each of those, which begins with its lesson's id.

use std::iter::once;

use dioxus::prelude::*;

use super::drill::{Drill, Kind};
use super::exercise::Exercise;
use super::first_match::FirstMatchButton;
use super::path::{Stop, overall, path};
use super::place::Place;
use super::script::Script;
use super::script_screen::ScriptScreen;
use super::scripts::{FIRST_LESSON, SCRIPTS};
use super::{is_solved, mark_solved};
use crate::route::Route;
use crate::text::{style_name, t, t_with};
use crate::ui::{Glyph, Icon, Page};

fn lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("lessons.txt")
        .lines()
        .filter_map(|line| line.split_once(' '))
}

/// Every lesson's id, in order. All but the first are a theme's.
pub fn ids() -> Vec<&'static str> {
    let themes = lines().map(|(id, _)| id);
    let mut ids: Vec<_> = once(FIRST_LESSON.lesson).chain(themes).collect();
    ids.dedup();
    ids
}

fn script(id: &str) -> Option<&'static Script> {
    SCRIPTS.into_iter().find(|script| script.lesson == id)
}

fn positions(id: &str) -> impl Iterator<Item = &'static str> {
    lines().filter(move |it| it.0 == id).map(|it| it.1)
}

fn scripted_steps(id: &str) -> usize {
    script(id).map_or(0, |script| script.steps.len())
}

fn step_count(id: &str) -> usize {
    scripted_steps(id) + positions(id).count()
}

fn solved_id(id: &str) -> String {
    format!("lesson-{id}")
}

/// `step` counts from 0.
fn step_of(step: usize, steps: usize) -> String {
    t_with(
        "learn-step",
        &[("step", (step + 1).into()), ("steps", steps.into())],
    )
}

pub fn lesson_name(id: &str) -> String {
    t(&format!("lesson-{id}"))
}

pub fn lesson_stop(id: &'static str) -> Stop {
    let (steps, is_done) = (step_count(id), is_solved(&solved_id(id)));
    let step = Place::load(id, steps).step;
    let place = [("place", step_of(step, steps).into())];
    Stop {
        lesson: id,
        href: Route::Lesson(id.to_owned()).href(),
        about: t(&format!("lesson-{id}-about")),
        done: if is_done { steps } else { step },
        parts: steps,
        status: (step > 0).then(|| t_with("learn-go-on", &place)),
    }
}

#[component]
pub fn LessonsScreen() -> Element {
    let stops: Vec<Stop> = ids().into_iter().map(lesson_stop).collect();
    let done = stops.iter().filter(|stop| stop.is_done()).count();
    let tally = [("done", done.into()), ("all", stops.len().into())];
    rsx! {
        Page { title: t("learn-title"),
            section { class: "paper",
                p { {t("learn-intro")} }
                {overall(t_with("learn-tally", &tally), done, stops.len())}
            }
            {path(&stops)}
            div { class: "row learn-more",
                a { class: "button", href: Route::Puzzles.href(), Icon { glyph: Glyph::QUESTION } {t("puzzles-title")} }
                a { class: "button", href: Route::Progress.href(), Icon { glyph: Glyph::CHART } {t("progress-title")} }
            }
        }
    }
}

#[component]
pub fn LessonScreen(id: String) -> Element {
    match ids().into_iter().find(|known| *known == id) {
        Some(id) => rsx! { Lesson { id } },
        None => rsx! { LessonsScreen {} },
    }
}

#[component]
fn Lesson(id: &'static str) -> Element {
    let (scripted, steps) = (scripted_steps(id), step_count(id));
    let mut place = use_signal(|| Place::load(id, steps));
    use_effect(move || {
        place.read().save(id);
        if place.read().step + 1 == steps && scripted == steps {
            mark_solved(&solved_id(id));
        }
    });
    // A lesson that is left at its end starts afresh. A reload drops nothing, and so stays there.
    use_drop(move || {
        if Place::load(id, steps).step + 1 == steps && is_solved(&solved_id(id)) {
            Place::default().save(id);
        }
    });
    let step = place.read().step;
    let heading = format!("{} · {}", lesson_name(id), step_of(step, steps));
    if let Some(script) = script(id).filter(|_| step < scripted) {
        return rsx! {
            ScriptScreen { script, place, steps, heading, FirstMatchButton {} }
        };
    }
    let exercise = positions(id).nth(step - scripted).and_then(Exercise::read);
    let is_last = step + 1 == steps;
    let next = ids().into_iter().skip_while(|it| *it != id).nth(1);
    rsx! {
        for exercise in exercise {
            Drill {
                key: "{step}",
                exercise: exercise.clone(),
                kind: Kind::Lesson,
                heading: format!("{heading} · {}", style_name(exercise.game.rules().style())),
                back: Route::Learn,
                on_solved: move |()| if is_last { mark_solved(&solved_id(id)) },
                if !is_last {
                    button { class: "button primary", onclick: move |_| place.write().step += 1, {t("learn-next")} }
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
        assert!(
            ids().into_iter().eq([FIRST_LESSON.lesson]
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
            assert_eq!(step.reason().unwrap().theme().id(), id);
        }
    }
}
