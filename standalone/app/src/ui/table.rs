//! What surrounds the Board, whoever is dealing.

use dioxus::prelude::*;
use dominoes_client::Bookmark;

use super::icon::{Glyph, Icon};
use super::page::{Dialog, Title};
use super::storage_notices::WriteNotice;
use crate::browser;
use crate::game::AnyRules;
use crate::route::Route;
use crate::storage::cache;
use crate::text::{style_name, t};

/// Fills the window with `children`, under whatever is `above`, and keeps the screen awake meanwhile.
#[component]
pub fn TableFrame(
    #[props(into)] rules: AnyRules,
    above: Option<Element>,
    children: Element,
) -> Element {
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

/// Keeps the screen from locking for as long as the calling component draws a table.
pub fn use_wake_lock() {
    use_effect(browser::table_changed);
    use_drop(browser::table_changed);
}

/// Where the Board had got to at the table `name`, before a reload.
pub fn load_bookmark(name: &str) -> Option<Bookmark> {
    serde_json::from_str(&cache::get(name)?).ok()
}

/// Notes where the Board has got to at the table `name`.
pub fn save_bookmark(name: &str, bookmark: Bookmark) {
    cache::set(name, &serde_json::to_string(&bookmark).unwrap_or_default());
}

/// A link to the start screen.
#[component]
pub fn StartLink() -> Element {
    rsx! {
        a { class: "button", href: Route::Start.href(), {t("app-leave")} }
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
