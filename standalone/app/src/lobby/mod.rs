//! Choosing what to play: the start screen, each style's rules, and the player's own table.

mod draft;
mod my_table;
mod picker;
mod regions;
mod start;
mod style;

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_engine::{Rules, Style};
use serde::{Deserialize, Serialize};

pub use draft::TableDraft;
pub use my_table::MyTableScreen;
pub use picker::TablePicker;
pub use start::{StartScreen, table_name};
pub use style::{RulesInWords, StyleScreen};

use crate::solo::{Solo, StartButton};
use crate::storage;
use crate::text::t;
use crate::ui::Choice;

/// The table that the player last sat at, which the start screen offers again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastTable {
    pub rules: Rules,
    pub level: Level,
}

impl LastTable {
    const NAME: &str = "last-table";

    pub fn load() -> Self {
        storage::load(Self::NAME).unwrap_or(Self {
            rules: Style::Dominican.into(),
            level: Level::default(),
        })
    }
}

pub fn level_name(level: Level) -> String {
    t(&format!("lobby-level-{level}"))
}

#[component]
pub fn LevelChoice(level: Signal<Level>) -> Element {
    rsx! {
        Choice {
            label: t("lobby-level"),
            options: Level::OPPONENTS.iter().copied().map(level_name).collect::<Vec<_>>(),
            picked: Level::OPPONENTS.iter().position(|&offered| offered == level()),
            on_pick: move |index: usize| level.set(Level::OPPONENTS[index]),
        }
    }
}

/// Deals a solo match at this table, and remembers the table.
#[component]
fn PlayButton(
    rules: Rules,
    level: Level,
    #[props(default = "button primary big")] class: &'static str,
    children: Element,
) -> Element {
    let deal = move |()| {
        storage::save(LastTable::NAME, &LastTable { rules, level });
        Solo::deal(rules, level)
    };
    rsx! {
        StartButton { class, make: deal, {children} }
    }
}
