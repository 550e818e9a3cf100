//! A room's code and link. Neither holds anybody's token.

use dioxus::prelude::*;
use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::qr::Qr;
use crate::browser;
use crate::text::t;

#[component]
pub fn Invite(code: String) -> Element {
    let link = use_signal(|| browser::address(&format!("t/{code}")));
    let mut copied = use_signal(|| None);
    let can_share = Reflect::has(&browser::window().navigator(), &"share".into()) == Ok(true);
    let share = move |_| async move {
        let data = ShareData::new();
        data.set_url(&link());
        let _ = JsFuture::from(browser::window().navigator().share_with_data(&data)).await;
    };
    let copy = move |_| async move { copied.set(Some(browser::copy(&link()).await)) };
    rsx! {
        div { class: "room-invite",
            Qr { text: link(), label: t("online-qr") }
            div {
                p { class: "room-code", "{code}" }
                p { class: "room-link hint", "{link}" }
                if can_share {
                    button { class: "button", onclick: share, {t("online-share")} }
                } else {
                    button { class: "button", onclick: copy, {t("online-copy")} }
                }
            }
        }
        p { role: "status",
            {copied().map(|copied| t(if copied { "review-copied" } else { "review-not-copied" }))}
        }
    }
}
