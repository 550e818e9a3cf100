//! The control with which a person picks their face.

use dioxus::prelude::*;
use dominoes_client::{Animal, Face};

use crate::text::language;

/// Radio buttons for every face. `label` also names the group, so no other on the screen may have
/// it. The picker belongs on a `.paper`.
#[component]
pub fn FacePicker(label: String, picked: Option<Animal>, on_pick: EventHandler<Animal>) -> Element {
    rsx! {
        fieldset { class: "face-picker",
            legend { "{label}" }
            div {
                for &animal in Animal::ALL {
                    label {
                        input {
                            r#type: "radio",
                            name: "{label}",
                            aria_label: animal.name(language()),
                            checked: picked == Some(animal),
                            onchange: move |_| on_pick(animal),
                        }
                        Face { animal }
                    }
                }
            }
        }
    }
}
