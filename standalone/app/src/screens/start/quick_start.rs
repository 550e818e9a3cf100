//! The start screen's main button, and the buttons under it.

use dioxus::prelude::*;

use crate::game::{AnyRules, AnyStyle, in_any_game};
use crate::history::HistoryEntry;
use crate::learn::Solved;
use crate::lobby::{LastTable, table_name};
use crate::route::Route;
use crate::solo::{PlayButton, SavedMatch};
use crate::storage::is_any_stored;
use crate::text::{t, t_with};

const FIRST_LESSON: &str = "match";
/// How many unfinished matches besides the last get a button. Every one is marked on its style's card.
const OTHERS_OFFERED: usize = 2;

/// What the start screen shows of the player. The default is a first visit.
#[derive(Clone, Default, PartialEq)]
pub struct StartState {
    /// The match to continue comes first.
    pub unfinished: Vec<Unfinished>,
    last_table: LastTable,
    /// Whether the player has finished a match or a lesson.
    knows_the_game: bool,
}

impl StartState {
    pub fn load() -> Self {
        Self {
            unfinished: SavedMatch::all_unfinished()
                .iter()
                .map(Unfinished::of)
                .collect(),
            last_table: LastTable::load(),
            knows_the_game: is_any_stored::<HistoryEntry>("") || is_any_stored::<Solved>("lesson-"),
        }
    }
}

/// How far a match in progress has got.
#[derive(Clone, Copy, PartialEq)]
pub struct Unfinished {
    rules: AnyRules,
    /// The hand in play, counted from 1.
    hand: u32,
}

impl Unfinished {
    pub fn of(saved: &SavedMatch) -> Self {
        in_any_game!(saved, solo => Self {
            rules: solo.rules(),
            hand: solo.game.hand_number() + 1,
        })
    }

    pub fn style(&self) -> AnyStyle {
        self.rules.style()
    }

    pub fn href(&self) -> String {
        Route::PlayStyle(self.style()).href()
    }

    pub fn hand_in_words(&self) -> String {
        let hand = ("hand", self.hand.into());
        match self.rules.hand_count() {
            Some(hands) => t_with("lobby-hand-of", &[hand, ("hands", hands.into())]),
            None => t_with("lobby-hand", &[hand]),
        }
    }

    fn in_words(&self) -> String {
        format!("{} · {}", table_name(self.rules), self.hand_in_words())
    }
}

/// Continues a match in progress, or deals another at the last table.
#[component]
pub fn QuickStart(state: StartState, live_matches: Element) -> Element {
    let rules = state.last_table.rules;
    let lineup = state.last_table.lineup;
    let table = format!("{} · {}", table_name(rules), lineup.summary());
    rsx! {
        div { class: "start-quick",
            if let Some((last, others)) = state.unfinished.split_first() {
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
                PlayButton { class: "button start-new", rules, lineup,
                    {t("lobby-new-match")}
                    small { "{table}" }
                }
            } else {
                PlayButton { class: "button primary big start-play", rules, lineup,
                    {t("lobby-play")}
                    small { "{table}" }
                }
                {live_matches}
            }
            if !state.knows_the_game {
                a { class: "start-link", href: Route::Lesson(FIRST_LESSON.into()).href(), {t("lobby-first-time")} }
            }
        }
    }
}
