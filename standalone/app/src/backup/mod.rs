//! Keeping what is saved from being lost with the browser's storage.

mod file;
mod merge;

use dioxus::html::FileData;
use dioxus::prelude::*;
use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;

use crate::text::{t, t_with};
use crate::ui::{FileButton, Glyph, SheetButton};
use crate::{browser, storage};

const MAX_BYTES: u64 = 200_000_000;
/// The note of the match at whose end a backup was offered.
const OFFERED: &str = "backup-offered";

/// Saves everything as one file, or takes one in. It belongs on a `.paper`.
#[component]
pub fn BackupForm(#[props(default)] on_restored: EventHandler) -> Element {
    let mut outcome = use_signal(String::new);
    let save = move |_| async move {
        let mut values = file::Values::new();
        for name in storage::fetch_names("").await {
            let text = storage::fetch_text(&name).await;
            values.extend(text.map(|text| (name, text)));
        }
        browser::download("dominoes-backup.json", &file::write(values));
    };
    let restore = move |picked: FileData| async move {
        let text = browser::read_text(&picked, MAX_BYTES).await;
        let words = match text.as_deref().map(file::read) {
            Ok(Ok(values)) => {
                let merged = merge::merge(values).await;
                on_restored(());
                let restored = t_with("backup-restored", &[("count", merged.matches.into())]);
                if merged.left_a_match {
                    restored + " " + &t("backup-left")
                } else {
                    restored
                }
            }
            Ok(Err(file::Refusal::Newer)) => t("backup-newer"),
            Err(browser::Unread::TooLarge) => t("backup-large"),
            Ok(Err(file::Refusal::Damaged)) | Err(_) => t("backup-damaged"),
        };
        outcome.set(words);
    };
    rsx! {
        p { class: "hint", {t("backup-hint")} }
        div { class: "row",
            button { class: "button", onclick: save, {t("backup-save")} }
            FileButton { label: t("backup-restore"), on_file: restore }
        }
        p { role: "status", "{outcome}" }
    }
}

/// For the end of a match. It asks the browser to keep what is saved, and the first time that it
/// will not promise to, offers the other ways.
#[component]
pub fn KeepSafe(id: String) -> Element {
    let is_offered = use_resource(move || {
        let id = id.clone();
        async move {
            let is_first = storage::recall(OFFERED).is_none_or(|offered| offered == id);
            let is_offered = !is_kept_for_good().await && is_first;
            is_offered.then(|| storage::jot(OFFERED, &id));
            is_offered
        }
    });
    // Only Safari on a phone or tablet has this, and it is false outside the home screen.
    let in_safari = Reflect::get(&browser::window().navigator(), &"standalone".into())
        .ok()
        .and_then(|it| it.as_bool())
        == Some(false);
    rsx! {
        if is_offered() == Some(true) {
            SheetButton { title: t("backup-offer"), glyph: Glyph::SAVE,
                p { {t(if in_safari { "backup-why-safari" } else { "backup-why" })} }
                BackupForm {}
            }
        }
    }
}

async fn is_kept_for_good() -> bool {
    // Over plain HTTP there is no `storage`, and the call fails.
    match browser::window().navigator().storage().persist() {
        Ok(asked) => JsFuture::from(asked).await.is_ok_and(|it| it.is_truthy()),
        Err(_) => false,
    }
}
