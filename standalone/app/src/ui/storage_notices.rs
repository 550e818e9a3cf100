//! Tells the player what could not be read or written.

use dioxus::core::spawn_forever;
use dioxus::prelude::*;

use crate::browser;
use crate::storage;
use crate::storage::unreadable::{self, Notice};
use crate::text::{t, t_with};

/// A notice for a refused write, and one for each stored value that the app cannot use.
#[component]
pub fn StorageNotices() -> Element {
    rsx! {
        WriteNotice {}
        for notice in unreadable::notices() {
            ValueNotice { key: "{notice.name}", notice: notice.clone() }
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
fn ValueNotice(notice: ReadSignal<Notice>) -> Element {
    let download = move |_| {
        let Notice { name, text, .. } = notice();
        browser::download(&format!("dominoes.{name}.json"), &text);
    };
    // The work outlives this notice, which it removes.
    let discard = move |_| _ = spawn_forever(unreadable::discard(notice()));
    let Notice {
        name, is_unmerged, ..
    } = notice();
    let kind = unreadable::proper_name(&name).split('.').next();
    let message = match is_unmerged {
        true => "storage-unmerged",
        false => "storage-unreadable",
    };
    rsx! {
        div { class: "notice", role: "alert",
            p { {t_with(message, &[("what", kind.unwrap_or_default().into())])} }
            div { class: "row",
                button { class: "button", onclick: download, {t("storage-download")} }
                button { class: "button", onclick: discard, {t("storage-discard")} }
            }
        }
    }
}
