//! The list of topics, which are the lessons or the puzzles' themes, with the progress in each.

use dioxus::prelude::*;
use dominoes_client::TileFace;

use super::script::tiles;
use crate::text::{t, t_with};
use crate::ui::{Glyph, Icon};

/// The tiles that stand for each lesson and its theme.
const PICTURES: [(&str, &str); 12] = [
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
    ("mexican-train", "12-12 12-5"),
    ("chicken-foot", "8-4 4-4 4-1"),
];

pub struct Topic {
    /// The id of the topic's lesson.
    pub lesson: &'static str,
    pub href: String,
    /// The line under the topic's name.
    pub about: String,
    /// How many of the `parts` are done.
    pub done: usize,
    pub parts: usize,
    /// A few words on the player's progress, if `about` does not give it.
    pub status: Option<String>,
}

impl Topic {
    pub fn is_done(&self) -> bool {
        self.done >= self.parts
    }
}

pub fn lesson_name(id: &str) -> String {
    t(&format!("lesson-{id}"))
}

/// Writes "3 of 32 solved".
pub fn solved_count(solved: usize, all: usize) -> String {
    let counts = [("solved", solved.into()), ("all", all.into())];
    t_with("puzzles-solved", &counts)
}

pub fn topic_list(topics: &[Topic]) -> Element {
    let next = topics.iter().position(|topic| !topic.is_done());
    rsx! {
        ol { class: "learn-path",
            for (index, topic) in topics.iter().enumerate() {
                li { "data-done": topic.is_done(), "data-next": next == Some(index), {topic_link(topic)} }
            }
        }
    }
}

/// A topic's name, beside its picture in a ring that fills as the topic is done.
pub fn topic_link(topic: &Topic) -> Element {
    let picture = PICTURES.iter().find(|(id, _)| *id == topic.lesson);
    rsx! {
        a { class: "learn-stop", href: "{topic.href}",
            span { class: "learn-stop-words",
                strong { {lesson_name(topic.lesson)} }
                span { class: "hint", "{topic.about}" }
                if let Some(status) = &topic.status {
                    small { "{status}" }
                }
            }
            span { class: "learn-badge",
                svg { class: "learn-ring", view_box: "0 0 100 100", "aria-hidden": "true",
                    circle { cx: "50", cy: "50", r: "46" }
                    if topic.done > 0 {
                        circle { cx: "50", cy: "50", r: "46", "pathLength": "{topic.parts}", stroke_dasharray: "{topic.done} {topic.parts}" }
                    }
                }
                for tile in picture.into_iter().flat_map(|(_, text)| tiles(text)) {
                    TileFace { tile, upright: true }
                }
                if topic.is_done() {
                    span { class: "learn-tick", role: "img", aria_label: t("learn-done"), Icon { glyph: Glyph::TICK } }
                }
            }
        }
    }
}

/// How much of the whole list is done, in `words` and as a bar.
pub fn total_progress(words: String, done: usize, all: usize) -> Element {
    rsx! {
        p { class: "learn-overall",
            progress { aria_hidden: "true", max: "{all}", value: "{done}" }
            strong { "{words}" }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::lessons::all_ids;
    use super::*;

    #[test]
    fn every_lesson_has_a_picture() {
        for id in all_ids() {
            let (_, picture) = PICTURES.iter().find(|(lesson, _)| *lesson == id).expect(id);
            assert_eq!(tiles(picture).count(), picture.split(' ').count());
        }
    }
}
