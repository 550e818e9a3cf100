//! "My table": any style with any house rules, kept from one visit to the next.

use dioxus::prelude::*;

use super::picker::explain;
use super::{LastTable, PlayButton, RulesSheet, TableDraft, TablePicker};
use crate::solo::CompanyForm;
use crate::storage;
use crate::text::t;
use crate::ui::Page;

/// The names in storage of the table on show, and of the house rules of every other style.
pub const MY_TABLE: &str = "my-table";
pub const MY_TABLES: &str = "my-tables";

#[component]
pub fn MyTableScreen() -> Element {
    let last = use_hook(LastTable::load);
    let style = last.rules.style();
    let company = storage::use_kept("my-company", move || last.company());
    let draft: Signal<TableDraft> = storage::use_kept(MY_TABLE, move || style.into());
    let others = storage::use_kept(MY_TABLES, Vec::new);
    let rules = draft.read().rules();
    rsx! {
        Page { title: t("lobby-my-table"),
            section { class: "paper",
                h2 { {t("lobby-house-rules")} }
                p { class: "hint", {t("lobby-my-table-kept")} }
                TablePicker { draft, others }
            }
            if let Ok(rules) = rules {
                section { class: "paper",
                    h2 { {t("solo-company")} }
                    CompanyForm { rules, company }
                }
                section { class: "paper",
                    h2 { {t("lobby-rules")} }
                    RulesSheet { rules }
                }
            }
            div { class: "pinned",
                match &rules {
                    Ok(rules) => rsx! { PlayButton { rules: *rules, company: company(), {t("lobby-play")} } },
                    Err(error) => rsx! {
                        p { class: "notice", {explain(error).0} }
                        button { class: "button primary big", disabled: true, {t("lobby-play")} }
                    },
                }
            }
        }
    }
}

/// Puts My table's rules in `draft`, if there are any and they are not there already.
#[component]
pub fn UseMyTable(draft: Signal<TableDraft>) -> Element {
    let own = use_hook(|| storage::load::<TableDraft>(MY_TABLE));
    rsx! {
        if let Some(own) = own.filter(|own| *own != draft()) {
            button { class: "button", r#type: "button", onclick: move |_| draft.set(own.clone()),
                {t("lobby-use-my-table")}
            }
        }
    }
}
