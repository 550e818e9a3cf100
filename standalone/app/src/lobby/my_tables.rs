//! The player's own house rules for each style.

use dioxus::prelude::*;
use serde::{Deserialize, Serialize};

use super::draft::TableDraft;
use crate::game::AnyStyle;
use crate::storage::{Format, Key, Storable};
use crate::text::t;

/// The player's table for each style, and which of them the screen "My table" shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MyTables {
    /// This is `None` until the player has changed anything on that screen.
    pub shown: Option<AnyStyle>,
    /// Each style has at most one table here, and none if the player has changed nothing in it.
    pub tables: Vec<TableDraft>,
}

impl MyTables {
    /// The player's table for a style.
    pub fn table(&self, style: AnyStyle) -> TableDraft {
        let own = self.tables.iter().find(|table| table.style == style);
        own.cloned().unwrap_or(style.into())
    }

    /// Makes `table` the player's table for its style.
    pub fn put(&mut self, table: TableDraft) {
        self.tables.retain(|other| other.style != table.style);
        if !table.is_unchanged() {
            self.tables.push(table);
        }
    }

    /// Makes `table` the player's table for its style, and the one on show.
    pub fn show(&mut self, table: TableDraft) {
        self.shown = Some(table.style);
        self.put(table);
    }

    /// Version 1 is a bare list of tables.
    pub fn migrate_from_1(_id: &str, json: &str) -> Option<String> {
        let tables: Vec<TableDraft> = serde_json::from_str(json).ok()?;
        let mut migrated = Self::default();
        // Of two tables for one style, the first counted.
        for table in tables.into_iter().rev() {
            migrated.put(table);
        }
        serde_json::to_string(&migrated).ok()
    }

    /// Earlier releases stored the table on show as `my-table`, and the list could hold an older
    /// state of it. Once the list has been migrated, a `my-table` comes from an old tab or backup
    /// that never saw the list, so it replaces no house rules.
    pub fn absorb_shown_table(shown: &str, current: Option<&str>) -> Option<String> {
        const SHOWN: Format = Format {
            name: "my-table",
            migrations: &[],
        };
        let mut tables = match current {
            Some(text) => Self::FORMAT.decode(Self::FORMAT.name, text)?,
            None => Self::default(),
        };
        let table: TableDraft = SHOWN.decode(SHOWN.name, shown)?;
        let own = tables.table(table.style);
        let is_migrated = current.is_some_and(|text| Self::FORMAT.migrate("", text).is_none());
        if !is_migrated || own.is_unchanged() {
            tables.show(table);
        } else if own != table && !table.is_unchanged() {
            return None;
        }
        Some(Self::FORMAT.encode(&tables))
    }
}

/// A button that puts the table that "My table" shows in `draft`, unless it is there already or
/// is of another family of games.
#[component]
pub fn UseMyTable(draft: Signal<TableDraft>) -> Element {
    let own = use_hook(|| {
        let tables: MyTables = Key::single().load()?;
        Some(tables.table(tables.shown?))
    });
    rsx! {
        if let Some(own) = own.filter(|own| *own != draft() && own.style.is_same_family(&draft.read().style)) {
            button { class: "button", r#type: "button", onclick: move |_| draft.set(own.clone()),
                {t("lobby-use-my-table")}
            }
        }
    }
}
