//! A code and its link, to share. The code is a room's, or a secret that moves a place.

use dioxus::prelude::*;
use js_sys::Reflect;
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use crate::browser;
use crate::text::t;

/// The white border that a camera needs around a QR code, in modules.
const QUIET_ZONE: i32 = 4;

/// A room's code and link. Neither holds anybody's token.
pub fn invitation(code: &str) -> Element {
    code_and_link("room-code", code, browser::address(&format!("t/{code}")))
}

/// Shows a code, styled by `class`, beside its link and a QR code of the link.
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

/// Shares `link` through the device, or else copies it. `share` and `copy` are the two labels.
#[component]
pub fn ShareButton(link: ReadSignal<String>, share: String, copy: String) -> Element {
    let mut copied = use_signal(|| None);
    let can_share = Reflect::has(&browser::window().navigator(), &"share".into()) == Ok(true);
    let share_or_copy = move |_| async move {
        if can_share {
            let data = ShareData::new();
            data.set_url(&link());
            // The promise is rejected when the player cancels, which needs no message.
            let _ = JsFuture::from(browser::window().navigator().share_with_data(&data)).await;
        } else {
            copied.set(Some((link(), browser::copy(&link()).await)));
        }
    };
    let outcome = copied().filter(|(text, _)| *text == link());
    let outcome = outcome.map(|(_, is_copied)| match is_copied {
        true => "review-copied",
        false => "online-not-copied",
    });
    rsx! {
        button { class: "button", onclick: share_or_copy, if can_share { "{share}" } else { "{copy}" } }
        p { class: "room-copied", role: "status", {outcome.map(t)} }
    }
}

#[component]
fn Qr(text: String, label: String) -> Element {
    let Ok(code) = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Medium) else {
        return VNode::empty();
    };
    let size = code.size();
    let modules = (0..size * size).map(|index| (index % size, index / size));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let d: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = size + 2 * QUIET_ZONE;
    rsx! {
        svg { class: "qr", role: "img", "aria-label": label, view_box: "-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}",
            path { d }
        }
    }
}
