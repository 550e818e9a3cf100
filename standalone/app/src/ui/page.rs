//! The frames that screens are drawn in.

use dioxus::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::icon::{Glyph, Icon};
use super::storage_notices::StorageNotices;
use crate::route::Route;
use crate::text::t;

/// A screen's frame: a bar with its title and a link back, and `children` below.
#[component]
pub fn Page(title: String, #[props(default)] back: Route, children: Element) -> Element {
    rsx! {
        div { class: "page",
            header { class: "page-bar",
                a { class: "button quiet", href: back.href(), aria_label: t("app-back"),
                    Icon { glyph: Glyph::BACK }
                }
                Title { text: title }
            }
            main { class: "felt",
                div { class: "column",
                    StorageNotices {}
                    {children}
                }
            }
        }
    }
}

/// A screen's heading. It names the tab, and takes the focus so that a screen reader says it.
#[component]
pub fn Title(text: ReadSignal<String>) -> Element {
    use_effect(move || crate::browser::document().set_title(&text.read()));
    rsx! {
        h1 {
            tabindex: "-1",
            onmounted: move |heading| async move {
                let _ = heading.set_focus(true).await;
            },
            "{text}"
        }
    }
}

/// A modal dialog, open for as long as it is rendered. The browser keeps the
/// focus inside it, closes it on Escape, and hands the focus back.
#[component]
pub fn Dialog(title: String, on_close: EventHandler, children: Element) -> Element {
    let mut element = use_signal(|| None::<HtmlDialogElement>);
    let mut listener = use_signal(|| None);
    let open = move |mounted: MountedEvent| {
        let node = mounted.downcast::<web_sys::Element>().cloned();
        let Some(dialog) = node.map(JsCast::unchecked_into::<HtmlDialogElement>) else {
            return;
        };
        let _ = dialog.show_modal();
        let closed = gloo_events::EventListener::new(&dialog, "close", move |_| on_close(()));
        listener.set(Some(closed));
        element.set(Some(dialog));
    };
    // The browser's `close` event comes later, and by then it could close a dialog that was reopened.
    let close = move |_| {
        element.read().iter().for_each(HtmlDialogElement::close);
        on_close(());
    };
    rsx! {
        dialog {
            class: "dialog",
            aria_label: "{title}",
            onmounted: open,
            // What is typed here is not for the Board's shortcuts.
            onkeydown: |event| event.stop_propagation(),
            div { class: "paper",
                div { class: "dialog-bar",
                    h2 { "{title}" }
                    button {
                        class: "button quiet",
                        aria_label: t("app-close"),
                        onclick: close,
                        Icon { glyph: Glyph::CLOSE }
                    }
                }
                {children}
            }
        }
    }
}

/// An `onmounted` handler that scrolls no further than it takes to show the element.
pub async fn bring_into_view(element: MountedEvent) {
    let options = ScrollToOptions {
        behavior: ScrollBehavior::Instant,
        vertical: ScrollLogicalPosition::Nearest,
        horizontal: ScrollLogicalPosition::Nearest,
    };
    _ = element.scroll_to_with_options(options).await;
}
