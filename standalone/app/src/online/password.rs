//! The field for a server's password. The app keeps no copy: the browser offers to.

use dioxus::prelude::*;
use dominoes_protocol::MAX_PASSWORD_CHARS;

use crate::text::t;

#[component]
pub fn PasswordField(value: String, on_change: EventHandler<String>) -> Element {
    rsx! {
        p { class: "hint", id: "password-reason", {t("online-password-reason")} }
        label { class: "field",
            span { {t("online-password")} }
            input {
                r#type: "password",
                autocomplete: "current-password",
                aria_describedby: "password-reason",
                required: true,
                maxlength: "{MAX_PASSWORD_CHARS}",
                value,
                oninput: move |event| on_change(event.value()),
                onmounted: async |event| _ = event.set_focus(true).await,
            }
        }
    }
}
