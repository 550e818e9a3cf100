//! The lessons, or the puzzles' themes, as stops on a winding path.

use dioxus::prelude::*;
use dominoes_client::TileFace;

use super::lessons::lesson_name;
use super::script::tiles;
use crate::text::t;
use crate::ui::{Glyph, Icon};

/// The tiles that stand for each lesson and its theme.
const PICTURES: [(&str, &str); 10] = [
    ("match", "5-3 3-1"),
    ("double", "4-4"),
    ("weight", "6-6 6-5"),
    ("suit", "3-0 3-1 3-2"),
    ("count", "6-2 5-2 2-1"),
    ("pass", "1-0"),
    ("partner", "4-2 4-1"),
    ("block", "5-0 0-0 3-0"),
    ("points", "5-5 5-0"),
    ("guard", "4-3 2-1"),
];

pub struct Stop {
    /// The id of its lesson.
    pub lesson: &'static str,
    pub href: String,
    /// The line under its name.
    pub about: String,
    /// How many of its `parts` are done.
    pub done: usize,
    pub parts: usize,
    /// A few words on how far it has come, if `about` does not say.
    pub status: Option<String>,
}

impl Stop {
    pub fn is_done(&self) -> bool {
        self.done >= self.parts
    }
}

pub fn path(stops: &[Stop]) -> Element {
    let next = stops.iter().position(|stop| !stop.is_done());
    rsx! {
        ol { class: "learn-path",
            for (index, stop) in stops.iter().enumerate() {
                li { "data-done": stop.is_done(), "data-next": next == Some(index), {stop_link(stop)} }
            }
        }
    }
}

/// A picture in a ring that fills as the stop is done, beside its name.
pub fn stop_link(stop: &Stop) -> Element {
    let pictured = PICTURES.iter().find(|it| it.0 == stop.lesson);
    rsx! {
        a { class: "learn-stop", href: "{stop.href}",
            span { class: "learn-stop-words",
                strong { {lesson_name(stop.lesson)} }
                span { class: "hint", "{stop.about}" }
                if let Some(status) = &stop.status {
                    small { "{status}" }
                }
            }
            span { class: "learn-badge",
                svg { class: "learn-ring", view_box: "0 0 100 100", "aria-hidden": "true",
                    circle { cx: "50", cy: "50", r: "46" }
                    if stop.done > 0 {
                        circle { cx: "50", cy: "50", r: "46", "pathLength": "{stop.parts}", stroke_dasharray: "{stop.done} {stop.parts}" }
                    }
                }
                for tile in pictured.into_iter().flat_map(|it| tiles(it.1)) {
                    TileFace { tile, upright: true }
                }
                if stop.is_done() {
                    span { class: "learn-tick", role: "img", aria_label: t("learn-done"), Icon { glyph: Glyph::TICK } }
                }
            }
        }
    }
}

/// How much of a whole path is done, in `words` and as a bar.
pub fn overall(words: String, done: usize, all: usize) -> Element {
    rsx! {
        p { class: "learn-overall",
            progress { aria_hidden: "true", max: "{all}", value: "{done}" }
            strong { "{words}" }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::lessons::ids;
    use super::*;

    #[test]
    fn every_lesson_has_a_picture() {
        for id in ids() {
            let pictured = PICTURES.iter().find(|it| it.0 == id).expect(id).1;
            assert_eq!(tiles(pictured).count(), pictured.split(' ').count());
        }
    }
}
