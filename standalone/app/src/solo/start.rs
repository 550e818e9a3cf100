//! Starting a match, without losing one in progress by a slip of the thumb.

use dioxus::prelude::*;

use super::Solo;
use super::screen::sit_down;
use crate::route::Route;
use crate::text::{style_name, t, t_with};
use crate::ui::Dialog;

/// A button that starts the match that `make` returns, asking first if another is in progress.
#[component]
pub fn StartButton(
    #[props(default = "button primary big")] class: &'static str,
    make: Callback<(), Solo>,
    children: Element,
) -> Element {
    let mut in_progress = use_signal(|| None);
    let start = move |_| match Solo::unfinished() {
        Some(solo) => in_progress.set(Some(solo.game.rules().style())),
        None => sit_down(make(())),
    };
    rsx! {
        button { class, onclick: start, {children} }
        if let Some(style) = in_progress() {
            Dialog { title: t("solo-replace-title"), on_close: move |()| in_progress.set(None),
                p { {t_with("solo-replace", &[("style", style_name(style).into())])} }
                div { class: "row",
                    button { class: "button primary", onclick: move |_| sit_down(make(())),
                        {t("solo-replace-yes")}
                    }
                    a { class: "button", href: Route::Play.href(), {t("solo-replace-no")} }
                }
            }
        }
    }
}
