//! Choosing what to play: the start screen, each style's rules, and the player's own table.

mod diagrams;
mod draft;
mod my_table;
mod picker;
mod quick_start;
mod regions;
mod start;
mod style;
mod style_cards;

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_engine::{Rules, Seat, Style};
use serde::{Deserialize, Serialize};

pub use diagrams::RulesSheet;
pub use draft::TableDraft;
pub use my_table::{MY_TABLE, MY_TABLES, MyTableScreen, UseMyTable};
pub use picker::TablePicker;
pub use start::StartScreen;
pub use style::StyleScreen;

use crate::preferences::chosen;
use crate::solo::{Company, Solo, StartButton};
use crate::storage;
use crate::text::{style_name, t, t_with};

/// The table that the player last sat at, which the start screen offers again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LastTable {
    pub rules: Rules,
    pub level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    partner_level: Option<Level>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    guests: Vec<Seat>,
}

impl Default for LastTable {
    fn default() -> Self {
        Self::new(Style::Dominican.into(), Company::default())
    }
}

impl LastTable {
    const NAME: &str = "last-table";

    pub fn load() -> Self {
        storage::load(Self::NAME).unwrap_or_default()
    }

    fn new(rules: Rules, company: Company) -> Self {
        Self {
            rules,
            level: company.level,
            partner_level: company.partner_level,
            guests: company.guests,
        }
    }

    fn company(self) -> Company {
        Company {
            level: self.level,
            partner_level: self.partner_level,
            guests: self.guests,
        }
    }
}

/// The style's name, and whether any of its rules are changed.
pub fn table_name(rules: &Rules) -> String {
    let style = style_name(rules.style());
    match rules.house_rules().next() {
        Some(_) => t_with("lobby-with-house-rules", &[("style", style.into())]),
        None => style,
    }
}

pub fn level_name(level: Level) -> String {
    t(&format!("lobby-level-{level}"))
}

/// Whether a style has been dealt, or its rules read, on this device.
fn is_known(style: Style) -> bool {
    storage::recall(&format!("knows-{style}")).is_some()
}

fn make_known(style: Style) {
    storage::jot(&format!("knows-{style}"), "");
}

/// Deals a solo match at this table, and remembers the table. `prepare` may change the match first.
#[component]
pub fn PlayButton(
    rules: Rules,
    company: Company,
    prepare: Option<Callback<Solo, Solo>>,
    #[props(default = "button primary big")] class: &'static str,
    children: Element,
) -> Element {
    let deal = move |()| {
        let company = company.clone().at(&rules);
        make_known(rules.style());
        storage::save(LastTable::NAME, &LastTable::new(rules, company.clone()));
        Solo::deal(rules, company, &chosen().peek().guests)
    };
    let deal = move |()| prepare.map_or_else(|| deal(()), |prepare| prepare(deal(())));
    rsx! {
        StartButton { class, style: rules.style(), make: deal, {children} }
    }
}
