//! Labelled form controls.

use dioxus::html::FileData;
use dioxus::prelude::*;

/// A checkbox that is drawn as a switch.
#[component]
pub fn Switch(label: String, on: bool, on_change: EventHandler<bool>) -> Element {
    rsx! {
        label { class: "field switch",
            span { "{label}" }
            input {
                r#type: "checkbox",
                role: "switch",
                checked: on,
                onchange: move |event| on_change(event.checked()),
            }
        }
    }
}

/// One of a few short options, all in sight. `on_pick` gets the option's index.
#[component]
pub fn RadioGroup(
    label: String,
    options: Vec<String>,
    picked: Option<usize>,
    on_pick: EventHandler<usize>,
) -> Element {
    rsx! {
        fieldset { class: "choice",
            legend { "{label}" }
            div { class: "choice-options",
                for (index, option) in options.iter().enumerate() {
                    label {
                        input {
                            r#type: "radio",
                            name: "{label}",
                            checked: picked == Some(index),
                            onchange: move |_| on_pick(index),
                        }
                        "{option}"
                    }
                }
            }
        }
    }
}

/// One of many options, or of long ones, in a menu. `on_pick` gets the option's index.
#[component]
pub fn Select(
    label: String,
    options: Vec<String>,
    picked: Option<usize>,
    on_pick: EventHandler<usize>,
) -> Element {
    let pick = move |event: FormEvent| {
        if let Ok(index) = event.value().parse() {
            on_pick(index);
        }
    };
    rsx! {
        label { class: "field",
            span { "{label}" }
            select { aria_label: "{label}", onchange: pick,
                for (index, text) in options.iter().enumerate() {
                    option { value: "{index}", selected: picked == Some(index), "{text}" }
                }
            }
        }
    }
}

/// A line of text of at most `limit` characters.
#[component]
pub fn TextField(
    label: String,
    value: String,
    #[props(default)] placeholder: String,
    limit: usize,
    #[props(default)] numeric: bool,
    on_change: EventHandler<String>,
) -> Element {
    rsx! {
        label { class: "field",
            span { "{label}" }
            input {
                r#type: "text",
                inputmode: numeric.then_some("numeric"),
                autocomplete: "off",
                maxlength: "{limit}",
                placeholder,
                value,
                oninput: move |event| on_change(event.value().chars().take(limit).collect()),
            }
        }
    }
}

/// A button that asks for a file.
#[component]
pub fn FileButton(label: String, on_file: EventHandler<FileData>) -> Element {
    let mut attempts = use_signal(|| 0);
    let pick = move |event: FormEvent| {
        attempts += 1;
        if let Some(file) = event.files().pop() {
            on_file(file);
        }
    };
    rsx! {
        label { class: "button file-button",
            "{label}"
            // The input is made anew each time, or choosing the same file again would go unnoticed.
            for attempt in [attempts()] {
                input { key: "{attempt}", r#type: "file", onchange: pick }
            }
        }
    }
}
