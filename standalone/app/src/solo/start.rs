//! Starting a match, without losing one in progress by a slip of the thumb.

use dioxus::prelude::*;
use dominoes_engine::Style;

use super::Solo;
use super::screen::sit_down;
use crate::route::Route;
use crate::text::{style_name, t, t_with};
use crate::ui::Dialog;

/// A button that starts the match that `make` returns, asking first if one of `style` is in
/// progress.
#[component]
pub fn StartButton(
    #[props(default = "button primary big")] class: &'static str,
    style: Style,
    make: Callback<(), Solo>,
    children: Element,
) -> Element {
    let mut is_asking = use_signal(|| false);
    let start = move |_| match Solo::unfinished(style) {
        Some(_) => is_asking.set(true),
        None => sit_down(make(())),
    };
    rsx! {
        button { class, onclick: start, {children} }
        if is_asking() {
            Dialog { title: t("solo-replace-title"), on_close: move |()| is_asking.set(false),
                p { {t_with("solo-replace", &[("style", style_name(style).into())])} }
                div { class: "row",
                    button { class: "button primary", onclick: move |_| sit_down(make(())),
                        {t("solo-replace-yes")}
                    }
                    a { class: "button", href: Route::PlayStyle(style).href(), {t("solo-replace-no")} }
                }
            }
        }
    }
}
