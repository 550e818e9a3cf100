//! Tells the player what could not be read or written.

use dioxus::core::spawn_forever;
use dioxus::prelude::*;

use crate::browser;
use crate::storage::{self, unreadable};
use crate::text::{t, t_with};

/// A notice for a refused write, and one for each stored value that the app cannot use.
#[component]
pub fn StorageNotices() -> Element {
    rsx! {
        WriteNotice {}
        for name in unreadable::notices() {
            ValueNotice { key: "{name}", name: name.clone() }
        }
    }
}

/// Says that nothing is being saved, for as long as that is so.
#[component]
pub fn WriteNotice() -> Element {
    let mut is_dismissed = use_signal(|| false);
    rsx! {
        if storage::are_writes_failing() && !is_dismissed() {
            div { class: "notice storage-notice", role: "alert",
                p { {t("storage-write-failed")} }
                button { class: "button", onclick: move |_| is_dismissed.set(true), {t("app-close")} }
            }
        }
    }
}

#[component]
fn ValueNotice(name: ReadSignal<String>) -> Element {
    let download = move |_| async move {
        let text = storage::fetch_text(&name()).await.unwrap_or_default();
        browser::download(&format!("dominoes.{name}.json"), &text);
    };
    // The work outlives this notice, which it removes.
    let discard = move |_| _ = spawn_forever(unreadable::discard(name()));
    let message = match name.read().starts_with(unreadable::BESIDE) {
        true => "storage-unmerged",
        false => "storage-unreadable",
    };
    rsx! {
        div { class: "notice", role: "alert",
            p { {t_with(message, &[("what", unreadable::kind_of(&name.read()).into())])} }
            div { class: "row",
                button { class: "button", onclick: download, {t("storage-download")} }
                button { class: "button", onclick: discard, {t("storage-discard")} }
            }
        }
    }
}
