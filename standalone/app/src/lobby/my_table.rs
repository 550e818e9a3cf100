//! "My table": any style with any house rules, kept from one visit to the next.

use dioxus::prelude::*;

use super::{LastTable, LevelChoice, PlayButton, RulesInWords, TableDraft, TablePicker};
use crate::storage;
use crate::text::t;
use crate::ui::Page;

const NAME: &str = "my-table";

#[component]
pub fn MyTableScreen() -> Element {
    let last = use_hook(LastTable::load);
    let level = use_signal(|| last.level);
    let draft: Signal<TableDraft> = storage::use_kept(NAME, move || last.rules.style().into());
    rsx! {
        Page { title: t("lobby-my-table"),
            section { class: "paper",
                h2 { {t("lobby-house-rules")} }
                p { class: "hint", {t("lobby-my-table-kept")} }
                TablePicker { draft }
                LevelChoice { level }
            }
            if let Ok(rules) = draft.read().rules() {
                section { class: "paper",
                    h2 { {t("lobby-rules")} }
                    RulesInWords { rules }
                }
                div { class: "pinned",
                    PlayButton { rules, level: level(), {t("lobby-play")} }
                }
            }
        }
    }
}
