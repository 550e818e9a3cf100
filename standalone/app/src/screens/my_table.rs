//! "My table": any style with any house rules, kept from one visit to the next.

use dioxus::prelude::*;

use crate::game::AnyStyle;
use crate::lobby::{LastTable, MyTables, RulesSheet, TableDraft, TablePicker, explain};
use crate::solo::{LineupForm, PlayButton};
use crate::storage::{self, Key};
use crate::text::t;
use crate::ui::Page;

#[component]
pub fn MyTableScreen() -> Element {
    let last = use_hook(LastTable::load);
    let (tables, draft) = use_my_tables(last.rules.style());
    let lineup = storage::use_stored(move || last.lineup);
    let rules = draft.read().rules();
    rsx! {
        Page { title: t("lobby-my-table"),
            section { class: "paper",
                h2 { {t("lobby-house-rules")} }
                p { class: "hint", {t("lobby-my-table-kept")} }
                TablePicker { draft, styles: AnyStyle::all(), tables }
            }
            if let Ok(rules) = rules {
                section { class: "paper",
                    h2 { {t("solo-company")} }
                    LineupForm { rules, lineup }
                }
                section { class: "paper",
                    h2 { {t("lobby-rules")} }
                    RulesSheet { rules }
                }
            }
            div { class: "pinned",
                match &rules {
                    Ok(rules) => rsx! { PlayButton { rules: *rules, lineup: lineup(), {t("lobby-play")} } },
                    Err(error) => rsx! {
                        p { class: "notice", {explain(error).message} }
                        button { class: "button primary big", disabled: true, {t("lobby-play")} }
                    },
                }
            }
        }
    }
}

/// The stored tables, and the one on show. Each change to that one is saved, and both follow other
/// tabs. Until the player changes anything, the table on show is that of `first_style`.
fn use_my_tables(first_style: AnyStyle) -> (Signal<MyTables>, Signal<TableDraft>) {
    let shown_in = move |tables: &MyTables| tables.table(tables.shown.unwrap_or(first_style));
    let load = || Key::<MyTables>::single().load().unwrap_or_default();
    let mut tables = use_signal(load);
    let mut draft = use_signal(|| shown_in(&tables.peek()));
    use_effect(move || {
        if *draft.read() != shown_in(&tables.peek()) {
            tables.write().show(draft());
            Key::single().save(&*tables.peek());
        }
    });
    storage::use_change_in_other_tab::<MyTables>(move || {
        tables.set(load());
        draft.set(shown_in(&tables.peek()));
    });
    (tables, draft)
}
