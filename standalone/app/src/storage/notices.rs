//! Tells the player what could not be read or written.

use dioxus::prelude::*;

use super::{KEPT, UNREADABLE, shelves};
use crate::browser;
use crate::text::{t, t_with};

/// A notice for each value that could not be read, and for a refused write.
#[component]
pub fn StorageNotices() -> Element {
    rsx! {
        WriteNotice {}
        for name in UNREADABLE() {
            UnreadableNotice { key: "{name}", name: name.clone() }
        }
    }
}

/// Says that nothing is being saved, while that is so.
#[component]
pub fn WriteNotice() -> Element {
    let mut is_read = use_signal(|| false);
    rsx! {
        if shelves::is_failing() && !is_read() {
            div { class: "notice storage-notice", role: "alert",
                p { {t("storage-write-failed")} }
                button { class: "button", onclick: move |_| is_read.set(true), {t("app-close")} }
            }
        }
    }
}

#[component]
fn UnreadableNotice(name: ReadSignal<String>) -> Element {
    let download = move |_| async move {
        let text = match shelves::stored_text(&name()) {
            None => shelves::fetch_text(&name()).await,
            stored => stored,
        };
        browser::download(&format!("dominoes.{name}.json"), &text.unwrap_or_default());
    };
    rsx! {
        div { class: "notice", role: "alert",
            p { {t_with("storage-unreadable", &[("what", kind(&name.read()).into())])} }
            div { class: "row",
                button { class: "button", onclick: download, {t("storage-download")} }
                button { class: "button", onclick: move |_| super::remove(&name()),
                    {t("storage-discard")}
                }
            }
        }
    }
}

/// The first part of the name that a value was saved under, wherever it is now.
fn kind(name: &str) -> &str {
    let skipped = if name.starts_with(KEPT) { 2 } else { 0 };
    name.split('.').nth(skipped).unwrap_or(name)
}
