//! What surrounds the Board, whoever is dealing.

use dioxus::prelude::*;
use dominoes_client::Witness;
use dominoes_engine::{Record, Rules};

use super::{Dialog, Glyph, Icon, Title};
use crate::fair::FairPlayButton;
use crate::lobby::RulesInWords;
use crate::preferences::PreferencesForm;
use crate::route::Route;
use crate::storage::WriteNotice;
use crate::text::{style_name, t};

/// Fills the window with `children`, over a plate with the style and the deal's fingerprint.
#[component]
pub fn TableFrame(rules: Rules, fingerprint: Option<String>, children: Element) -> Element {
    rsx! {
        main { class: "table-screen",
            div { class: "table-plate",
                Title { text: style_name(rules.style()) }
                if let Some(fingerprint) = fingerprint {
                    p { {t("fair-title")} " " code { "{fingerprint}" } }
                }
            }
            WriteNotice {}
            div { class: "table-board", {children} }
        }
    }
}

/// The button for the Board's `tools`: the rules, the preferences, fair play, `children` and the
/// way out. `record` is the match's, once it has ended.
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
                SheetButton { title: t("lobby-rules"), glyph: Glyph::RULES,
                    RulesInWords { rules }
                }
                SheetButton { title: t("preferences-title"), glyph: Glyph::SLIDERS, PreferencesForm {} }
                if let Some(witness) = witness {
                    FairPlayButton { witness, record }
                }
                {children}
                a { class: "button", href: Route::Start.href(),
                    Icon { glyph: Glyph::BACK }
                    {t("app-leave")}
                }
            }
        }
    }
}

/// A menu's button, which opens `children` on a sheet.
#[component]
pub fn SheetButton(title: String, glyph: Glyph, children: Element) -> Element {
    let mut open = use_signal(|| false);
    rsx! {
        button { class: "button", onclick: move |_| open.set(true),
            Icon { glyph }
            "{title}"
        }
        if open() {
            Dialog { title, on_close: move |()| open.set(false), {children} }
        }
    }
}
