//! The start screen's main button, and those that go with it.

use dioxus::prelude::*;
use dominoes_engine::{Rules, Style};

use super::{LastTable, PlayButton, table_name};
use crate::route::Route;
use crate::solo::Solo;
use crate::storage::{self, HISTORY};
use crate::text::{t, t_with};

const FIRST_LESSON: &str = "match";
/// What the names in storage of the lessons that are done start with.
const LESSONS_DONE: &str = "solved.lesson-";
/// How many unfinished matches besides the last get a button. Every one is marked on its style's card.
const OTHERS_OFFERED: usize = 2;

/// What the start screen shows of the player. By default, it is a first visit.
#[derive(Clone, Default, PartialEq)]
pub struct Saved {
    /// The one to continue comes first.
    pub unfinished: Vec<Unfinished>,
    last_table: LastTable,
    /// Whether they have finished a match or a lesson.
    knows_the_game: bool,
}

impl Saved {
    pub fn load() -> Self {
        Self {
            unfinished: Solo::all_unfinished().iter().map(Unfinished::of).collect(),
            last_table: LastTable::load(),
            knows_the_game: storage::has_any(HISTORY) || storage::has_any(LESSONS_DONE),
        }
    }
}

/// How far a match in progress has got.
#[derive(Clone, Copy, PartialEq)]
pub struct Unfinished {
    rules: Rules,
    /// From 1.
    hand: u32,
}

impl Unfinished {
    pub fn of(solo: &Solo) -> Self {
        Self {
            rules: *solo.game.rules(),
            hand: solo.game.round().number() + 1,
        }
    }

    pub fn style(&self) -> Style {
        self.rules.style()
    }

    pub fn href(&self) -> String {
        Route::PlayStyle(self.style()).href()
    }

    pub fn hand_in_words(&self) -> String {
        t_with("lobby-hand", &[("hand", self.hand.into())])
    }

    fn in_words(&self) -> String {
        format!("{} · {}", table_name(&self.rules), self.hand_in_words())
    }
}

/// Continues a match in progress, or deals another at the last table.
#[component]
pub fn QuickStart(saved: Saved, live_matches: Element) -> Element {
    let (rules, company) = (saved.last_table.rules, saved.last_table.company());
    let table = format!("{} · {}", table_name(&rules), company.summary());
    rsx! {
        div { class: "start-quick",
            if let Some((last, others)) = saved.unfinished.split_first() {
                a { class: "button primary big start-play", href: last.href(),
                    {t("lobby-continue")}
                    small { {last.in_words()} }
                }
                {live_matches}
                for other in others.iter().take(OTHERS_OFFERED) {
                    a { class: "button start-other", href: other.href(),
                        {t("lobby-in-progress")}
                        small { {other.in_words()} }
                    }
                }
                PlayButton { class: "button start-new", rules, company,
                    {t("lobby-new-match")}
                    small { "{table}" }
                }
            } else {
                PlayButton { class: "button primary big start-play", rules, company,
                    {t("lobby-play")}
                    small { "{table}" }
                }
                {live_matches}
            }
            if !saved.knows_the_game {
                a { class: "start-link", href: Route::Lesson(FIRST_LESSON.into()).href(), {t("lobby-first-time")} }
            }
        }
    }
}
