//! The faces of people and bots.

use dioxus::prelude::*;
use dominoes_client::{Animal, Face};
use dominoes_protocol::{self as protocol, Person};

use crate::preferences::preferences;
use crate::text::t;
use crate::ui::FacePicker;

/// Converts the protocol's animal to the Board's.
pub fn board_animal(animal: Option<protocol::Animal>) -> Option<Animal> {
    serde_json::from_value(serde_json::to_value(animal?).ok()?).ok()
}

/// The face in this browser's preferences, as the server names it.
pub fn own_animal() -> Option<protocol::Animal> {
    let own = preferences().read().animal?;
    let mut animals = protocol::Animal::ALL.into_iter();
    animals.find(|&animal| board_animal(Some(animal)) == Some(own))
}

pub fn face_of(person: &Person) -> Element {
    rsx! { Face { name: &person.name, animal: board_animal(person.animal) } }
}

/// A small face, to go before a name.
pub fn small_face(person: &Person) -> Element {
    rsx! { span { class: "small-face", {face_of(person)} } }
}

/// A face picker. It shows the face that the room has `given` the player until they pick one.
#[component]
pub fn ChangeFace(given: Option<protocol::Animal>) -> Element {
    rsx! {
        FacePicker {
            label: t("preferences-face"),
            picked: preferences().read().animal.or(board_animal(given)),
            on_pick: move |animal| preferences().write().animal = Some(animal),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_server_and_the_board_have_the_same_animals() {
        let named = protocol::Animal::ALL.map(|animal| board_animal(Some(animal)).unwrap());
        assert_eq!(named, Animal::ALL);
    }
}
