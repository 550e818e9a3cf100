//! A question before something that cannot be undone.

use dioxus::prelude::*;

use super::page::Dialog;
use crate::text::t;

/// A button that asks `question` before it calls `on_yes`.
#[component]
pub fn ConfirmButton(label: String, question: String, on_yes: EventHandler) -> Element {
    let mut open = use_signal(|| false);
    let agree = move |_| {
        open.set(false);
        on_yes(());
    };
    rsx! {
        button { class: "button", r#type: "button", onclick: move |_| open.set(true), "{label}" }
        if open() {
            Dialog { title: "{label}", on_close: move |()| open.set(false),
                p { "{question}" }
                div { class: "row",
                    button { class: "button", r#type: "button", onclick: move |_| open.set(false), {t("app-no")} }
                    button { class: "button primary", r#type: "button", onclick: agree, {t("app-yes")} }
                }
            }
        }
    }
}
