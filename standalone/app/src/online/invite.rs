//! A code and its link, to pass on: a room's invitation, or the way to somebody's place.

use dioxus::prelude::*;
use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::qr::Qr;
use crate::browser;
use crate::text::t;

/// A room's code and link. Neither holds anybody's token.
pub fn invitation(code: &str) -> Element {
    code_and_link("room-code", code, browser::address(&format!("t/{code}")))
}

/// `class` is the look of the `code`.
pub fn code_and_link(class: &'static str, code: &str, link: String) -> Element {
    rsx! {
        div { class: "room-invite",
            Qr { text: link.clone(), label: t("online-qr") }
            div {
                p { class, "{code}" }
                p { class: "room-link hint", "{link}" }
                ShareButton { link: link.clone(), share: t("online-share"), copy: t("online-copy") }
            }
        }
    }
}

/// Hands `link` to the device's own way of sharing, or else copies it. The rest are its two labels.
#[component]
pub fn ShareButton(link: ReadSignal<String>, share: String, copy: String) -> Element {
    let mut copied = use_signal(|| None);
    let can_share = Reflect::has(&browser::window().navigator(), &"share".into()) == Ok(true);
    let pass_on = move |_| async move {
        if can_share {
            let data = ShareData::new();
            data.set_url(&link());
            let _ = JsFuture::from(browser::window().navigator().share_with_data(&data)).await;
        } else {
            copied.set(Some((link(), browser::copy(&link()).await)));
        }
    };
    let outcome = copied().filter(|it| it.0 == link()).map(|it| match it.1 {
        true => "review-copied",
        false => "online-not-copied",
    });
    rsx! {
        button { class: "button", onclick: pass_on, if can_share { "{share}" } else { "{copy}" } }
        p { class: "room-copied", role: "status", {outcome.map(t)} }
    }
}
