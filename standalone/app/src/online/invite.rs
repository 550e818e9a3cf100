//! A room's code and link. Neither holds anybody's token.

use dioxus::prelude::*;
use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use crate::browser;
use crate::route::Route;
use crate::text::t;

#[component]
pub fn Invite(code: String) -> Element {
    let location = browser::window().location();
    let page = [location.origin(), location.pathname()].map(Result::unwrap_or_default);
    let link = use_signal(|| page.concat() + &Route::Room(code.clone()).href());
    let mut copied = use_signal(|| false);
    // A browser offers neither over plain HTTP, as on a LAN: then the link is there to select.
    let offers =
        |name: &str| Reflect::has(&browser::window().navigator(), &name.into()) == Ok(true);
    let share = move |_| async move {
        let data = ShareData::new();
        data.set_url(&link());
        let _ = JsFuture::from(browser::window().navigator().share_with_data(&data)).await;
    };
    let copy = move |_| async move {
        let written = browser::window()
            .navigator()
            .clipboard()
            .write_text(&link());
        copied.set(JsFuture::from(written).await.is_ok());
    };
    rsx! {
        p { class: "room-code", "{code}" }
        p { class: "room-link hint", "{link}" }
        if offers("share") {
            button { class: "button", onclick: share, {t("online-share")} }
        } else if offers("clipboard") {
            button { class: "button", onclick: copy,
                {t(if copied() { "online-copied" } else { "online-copy" })}
            }
        }
    }
}
