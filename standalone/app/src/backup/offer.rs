//! Offering a backup in a browser that may clear its storage.

use dioxus::prelude::*;
use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;

use super::form::BackupForm;
use crate::browser;
use crate::storage::cache;
use crate::text::t;
use crate::ui::{Glyph, SheetButton};

/// The note that holds the id of the match at whose end a backup was offered.
const OFFERED_AT: &str = "backup-offered";

/// Asks the browser to keep its storage, at the end of the match `id`. The first time that the
/// browser refuses, this is a button that offers a backup.
#[component]
pub fn BackupOffer(id: String) -> Element {
    let is_offered = use_resource(move || {
        let id = id.clone();
        async move {
            let is_first = cache::get(OFFERED_AT).is_none_or(|offered_at| offered_at == id);
            let is_offered = !request_persistence().await && is_first;
            if is_offered {
                cache::set(OFFERED_AT, &id);
            }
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

/// The id of the message on how this browser may lose its storage, and how to install the app in it.
fn why_back_up() -> &'static str {
    let navigator = browser::window().navigator();
    let property = |name: &str| Reflect::get(&navigator, &name.into()).unwrap_or_default();
    // Only Safari has `standalone`, which is true once the app is installed. On a Mac, it came
    // with Safari 17.
    let is_installed = property("standalone").as_bool();
    let is_apple = property("vendor") == "Apple Computer, Inc.";
    // An iPad calls itself a Mac too, but no Mac has a touch screen.
    let is_mac = property("platform") == "MacIntel" && navigator.max_touch_points() == 0;
    match is_installed {
        Some(false) | None if is_apple && is_mac => "backup-why-mac",
        Some(false) => "backup-why-safari",
        Some(true) | None => "backup-why",
    }
}

/// Whether the browser promises never to clear this site's storage by itself.
async fn request_persistence() -> bool {
    // Over plain HTTP the navigator has no `storage`, and the call fails.
    let Ok(request) = browser::window().navigator().storage().persist() else {
        return false;
    };
    let answer = JsFuture::from(request).await;
    answer.is_ok_and(|is_granted| is_granted.is_truthy())
}
