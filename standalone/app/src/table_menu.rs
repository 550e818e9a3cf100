//! The menu of every table, on this device or in a room.

use dioxus::prelude::*;

use crate::fair::{FairPlay, FairPlayButton};
use crate::game::AnyRules;
use crate::lobby::{RulesSheet, table_name};
use crate::preferences::PreferencesForm;
use crate::text::{t, t_with};
use crate::ui::{Dialog, Glyph, Icon, SheetButton, StartLink};

/// The button for the Board's `tools`: the rules, the preferences, fair play, `children` and the
/// way out.
#[component]
pub fn TableMenu(
    #[props(into)] rules: AnyRules,
    fair_play: Option<FairPlay>,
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
                    strong { {table_name(rules)} }
                    if let Some(fair_play) = &fair_play {
                        {t_with("fair-fingerprint", &[("code", fair_play.fingerprint().into())])}
                    }
                }
                SheetButton { title: t("lobby-rules"), glyph: Glyph::RULES,
                    RulesSheet { rules }
                }
                SheetButton { title: t("preferences-title"), glyph: Glyph::SLIDERS, PreferencesForm {} }
                if let Some(fair_play) = fair_play {
                    FairPlayButton { fair_play }
                }
                {children}
                StartLink {}
            }
        }
    }
}
