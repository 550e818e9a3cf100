//! What surrounds the Board, whoever is dealing.

use dioxus::prelude::*;
use dominoes_client::{Bookmark, Shown, Witness};
use dominoes_engine::{Record, Rules};

use super::{Dialog, Glyph, Icon, Title};
use crate::browser;
use crate::fair::FairPlayButton;
use crate::lobby::{RulesSheet, table_name};
use crate::preferences::PreferencesForm;
use crate::route::Route;
use crate::storage::{self, WriteNotice};
use crate::text::{style_name, t, t_with};

/// Fills the window with `children`, under whatever is `above`, and keeps the screen awake meanwhile.
#[component]
pub fn TableFrame(rules: Rules, above: Option<Element>, children: Element) -> Element {
    use_wake_lock();
    rsx! {
        main { class: "table-screen",
            div { class: "visually-hidden", Title { text: style_name(rules.style()) } }
            {above}
            div { class: "table-board", {children} }
            WriteNotice {}
        }
    }
}

/// For a component that draws a table, at which the screen must not lock.
pub fn use_wake_lock() {
    use_effect(browser::table_changed);
    use_drop(browser::table_changed);
}

/// Where the Board had got to at the table `name`, before a reload.
pub fn bookmark(name: &str) -> Option<Bookmark> {
    serde_json::from_str(&storage::recall(name)?).ok()
}

pub fn keep_bookmark(name: &str, bookmark: Bookmark) {
    storage::jot(name, &serde_json::to_string(&bookmark).unwrap_or_default());
}

#[component]
pub fn StartLink() -> Element {
    rsx! {
        a { class: "button", href: Route::Start.href(), {t("app-leave")} }
    }
}

/// The button for the Board's `tools`: the rules, the preferences, fair play, `children` and the
/// way out. `record` is the match's, once it has ended: it is offered once the Board shows that.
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
