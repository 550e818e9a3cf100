//! The fields for the players' names, on a new score paper and for a correction.

use dioxus::prelude::*;

use super::paper::MAX_PLAYERS;
use crate::preferences::NAME_LIMIT;
use crate::text::t;
use crate::ui::{Dialog, Glyph, Icon, TextField};

/// A field for each of `labels`. `names` has one for every player that a paper can have.
#[component]
pub fn NameFields(labels: Vec<String>, names: Signal<Vec<String>>) -> Element {
    rsx! {
        for (index, label) in labels.into_iter().enumerate() {
            TextField {
                label,
                value: names.read()[index].clone(),
                limit: NAME_LIMIT,
                on_change: move |name| names.write()[index] = name,
            }
        }
    }
}

/// Lengthens `names` as [`NameFields`] needs.
pub fn with_blanks(mut names: Vec<String>) -> Vec<String> {
    names.resize(MAX_PLAYERS, String::new());
    names
}

#[component]
pub fn RenameButton(
    labels: Vec<String>,
    names: Vec<String>,
    on_save: EventHandler<Vec<String>>,
) -> Element {
    let mut is_open = use_signal(|| false);
    let mut typed = use_signal(Vec::new);
    let open = move |_| {
        typed.set(with_blanks(names.clone()));
        is_open.set(true);
    };
    let count = labels.len();
    let submit = move |event: FormEvent| {
        event.prevent_default();
        is_open.set(false);
        on_save(typed.read()[..count].to_vec());
    };
    rsx! {
        button { class: "button", onclick: open, Icon { glyph: Glyph::PENCIL } {t("score-names")} }
        if is_open() {
            Dialog { title: t("score-names"), on_close: move |()| is_open.set(false),
                form { class: "score-names", onsubmit: submit,
                    NameFields { labels, names: typed }
                    button { class: "button primary big", {t("app-save")} }
                }
            }
        }
    }
}
