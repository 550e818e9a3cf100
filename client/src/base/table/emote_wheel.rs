//! The player's own face, and the wheel of emotes that opens from it.

use dioxus::prelude::*;

use super::context::Table;
use crate::base::art::{EmoteArt, split_emote};

/// The wheel dims nothing and takes no tap but its own, so play goes on round it.
pub(super) fn use_emote_wheel(
    table: &Table,
    emotes: &[String],
    on_emote: EventHandler<usize>,
) -> Element {
    let mut is_open = use_signal(|| false);
    let page = table.controls.page;
    // The wheel may lie over an end, so it gives way to a tile that is picked up.
    use_effect(use_reactive((&table.selected(),), move |_| {
        if *is_open.peek() {
            is_open.set(false);
        }
    }));
    if emotes.is_empty() {
        return VNode::empty();
    }
    let mut close = move || {
        is_open.set(false);
        page.read().focus(&[".dm-own-face"]);
    };
    let label = table.language.text("emotes");
    rsx! {
        div {
            class: "dm-emote-picker",
            onkeydown: move |event| {
                if event.key() == Key::Escape {
                    close();
                }
            },
            button {
                class: "dm-own-face",
                r#type: "button",
                title: "{label}",
                aria_label: "{label}",
                aria_expanded: is_open(),
                onclick: move |_| is_open.toggle(),
                if table.viewers.contains(&table.near_seat) {
                    {table.avatar(table.near_seat)}
                }
                EmoteArt { emoji: "👋" }
            }
            if is_open() {
                div { class: "dm-wheel", role: "group", aria_label: "{label}",
                    for (index , (emoji , words)) in emotes.iter().map(|emote| split_emote(emote)).enumerate() {
                        button {
                            class: "dm-wheel-emote",
                            r#type: "button",
                            title: words.trim(),
                            aria_label: words.trim(),
                            transform: rim_transform(index, emotes.len()),
                            onclick: move |_| {
                                on_emote(index);
                                close();
                            },
                            EmoteArt { emoji: emoji.unwrap_or_default() }
                        }
                    }
                    button {
                        class: "dm-wheel-close",
                        r#type: "button",
                        aria_label: table.language.text("close"),
                        onclick: move |_| close(),
                        "×"
                    }
                }
            }
        }
    }
}

/// Takes a button from the middle of the wheel to its place on the rim, and keeps it upright.
fn rim_transform(index: usize, count: usize) -> String {
    let angle = 360 * index / count;
    format!("rotate({angle}deg) translateY(-64px) rotate(-{angle}deg)")
}
