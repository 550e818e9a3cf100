//! A question before something that cannot be undone.

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;

use super::Dialog;
use crate::text::t;

/// The second tap of a double tap must not answer it.
const DEAF_MS: u32 = 500;

/// A button that asks `question` before it calls `on_yes`.
#[component]
pub fn ConfirmButton(label: String, question: String, on_yes: EventHandler) -> Element {
    let mut open = use_signal(|| false);
    let mut deaf = use_signal(|| true);
    let ask = move |_| async move {
        deaf.set(true);
        open.set(true);
        TimeoutFuture::new(DEAF_MS).await;
        deaf.set(false);
    };
    let agree = move |_| {
        open.set(false);
        on_yes(());
    };
    rsx! {
        button { class: "button", r#type: "button", onclick: ask, "{label}" }
        if open() {
            Dialog { title: "{label}", on_close: move |()| open.set(false),
                p { "{question}" }
                div { class: "row",
                    button { class: "button", r#type: "button", disabled: deaf(), onclick: move |_| open.set(false), {t("app-no")} }
                    button { class: "button primary", r#type: "button", disabled: deaf(), onclick: agree, {t("app-yes")} }
                }
            }
        }
    }
}
