//! The menu of every table, on this device or in a room.

use dioxus::prelude::*;
use dominoes_client::{Shown, Witness};
use dominoes_engine::{Record, Rules};

use crate::fair::FairPlayButton;
use crate::lobby::{RulesSheet, table_name};
use crate::preferences::PreferencesForm;
use crate::text::{t, t_with};
use crate::ui::{Dialog, Glyph, Icon, SheetButton, StartLink};

/// The button for the Board's `tools`: the rules, the preferences, fair play, `children` and the
/// way out. An ended match's `record` can be checked only once the Board has shown the end.
#[component]
pub fn TableMenu(
    rules: Rules,
    witness: Option<Witness>,
    record: Option<Record>,
    children: Element,
) -> Element {
    let mut open = use_signal(|| false);
    rsx! {
        button {
            class: "button quiet table-menu-button",
            aria_label: t("app-menu"),
            onclick: move |_| open.set(true),
            Icon { glyph: Glyph::MENU }
        }
        if open() {
            Dialog { title: t("app-menu"), on_close: move |()| open.set(false),
                p { class: "table-plate",
                    strong { {table_name(&rules)} }
                    if let Some(witness) = &witness {
                        {t_with("fair-fingerprint", &[("code", witness.fingerprint().into())])}
                    }
                }
                SheetButton { title: t("lobby-rules"), glyph: Glyph::RULES,
                    RulesSheet { rules }
                }
                SheetButton { title: t("preferences-title"), glyph: Glyph::SLIDERS, PreferencesForm {} }
                if let Some(witness) = witness {
                    FairPlayButton { witness, record: record.filter(|_| Shown::get().is_none_or(Shown::is_latest)) }
                }
                {children}
                StartLink {}
            }
        }
    }
}
