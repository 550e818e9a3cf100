//! Keeping what is saved from being lost with the browser's storage.

mod file;
mod merge;
mod report;
mod room;

use dioxus::html::FileData;
use dioxus::prelude::*;
use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;

use self::report::Report;
use crate::preferences::{self, chosen};
use crate::text::t;
use crate::ui::{FileButton, Glyph, SheetButton};
use crate::{browser, storage};

const MAX_BYTES: u64 = 200_000_000;
/// The note of the match at whose end a backup was offered.
const OFFERED: &str = "backup-offered";

/// Saves everything as one file, or takes one in. It belongs on a `.paper`.
#[component]
pub fn BackupForm(#[props(default)] on_restored: EventHandler) -> Element {
    let mut outcome = use_signal(Vec::<String>::new);
    let save = move |_| async move {
        browser::download(
            "dominoes-backup.json",
            &file::write(storage::fetch_all().await),
        );
    };
    let restore = move |picked: FileData| async move {
        outcome.set(Vec::new());
        let text = browser::read_text(&picked, MAX_BYTES).await;
        let lines = match text.as_deref().map(file::read) {
            Ok(Ok(values)) => {
                let report = restore(values).await;
                on_restored(());
                report.in_words()
            }
            Ok(Err(file::Refusal::Newer)) => vec![t("backup-newer")],
            Err(browser::Unread::TooLarge) => vec![t("backup-large")],
            Ok(Err(file::Refusal::Damaged)) | Err(_) => vec![t("backup-damaged")],
        };
        outcome.set(lines);
    };
    rsx! {
        p { class: "hint", {t("backup-hint")} }
        div { class: "row",
            button { class: "button", onclick: save, {t("backup-save")} }
            FileButton { label: t("backup-restore"), on_file: restore }
        }
        div { class: "backup-report", role: "status",
            for line in outcome() {
                p { "{line}" }
            }
        }
    }
}

async fn restore(backup: storage::Values) -> Report {
    let merged = merge::merge(storage::fetch_all().await, &backup);
    if let Some(filled) = merged
        .writes
        .get(preferences::NAME)
        .and_then(|it| storage::decode(it))
    {
        chosen().set(filled);
    }
    storage::put_all(merged.writes).await;
    for name in &merged.removals {
        storage::remove(name);
    }
    merged.report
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
    rsx! {
        if is_offered() == Some(true) {
            SheetButton { title: t("backup-offer"), glyph: Glyph::SAVE,
                p { {t(why_back_up())} }
                BackupForm {}
            }
        }
    }
}

/// The message on how this browser may lose what is saved, and how to install the app in it.
fn why_back_up() -> &'static str {
    let navigator = browser::window().navigator();
    let property = |name: &str| Reflect::get(&navigator, &name.into()).unwrap_or_default();
    // Only Safari has `standalone`, which is true once the app is installed. A Mac's has since 17.
    let is_installed = property("standalone").as_bool();
    let is_apples = property("vendor") == "Apple Computer, Inc.";
    // An iPad calls itself a Mac too, but no Mac has a touch screen.
    let is_mac = property("platform") == "MacIntel" && navigator.max_touch_points() == 0;
    match is_installed {
        Some(false) | None if is_apples && is_mac => "backup-why-mac",
        Some(false) => "backup-why-safari",
        Some(true) | None => "backup-why",
    }
}

async fn is_kept_for_good() -> bool {
    // Over plain HTTP there is no `storage`, and the call fails.
    match browser::window().navigator().storage().persist() {
        Ok(asked) => JsFuture::from(asked).await.is_ok_and(|it| it.is_truthy()),
        Err(_) => false,
    }
}
