//! People's faces: showing them, and keeping one's own as the preferences have it.

use dioxus::prelude::*;
use dominoes_client::{Animal, Face};
use dominoes_protocol::{self as protocol, ClientMessage, Person};
use gloo_timers::future::TimeoutFuture;

use super::connection::Connection;
use super::talk::is_quiet;
use crate::preferences::preferences;
use crate::text::t;
use crate::ui::FacePicker;

/// A face is asked for this often, at a pace that the server's limit allows.
const TRIES: usize = 3;
const RETRY_MS: u32 = 4000;

/// The Board's drawing of an animal that the server names.
pub fn drawn(animal: Option<protocol::Animal>) -> Option<Animal> {
    serde_json::from_value(serde_json::to_value(animal?).ok()?).ok()
}

/// The face in this browser's preferences, as the server names it.
pub fn own_animal() -> Option<protocol::Animal> {
    let own = preferences().read().animal?;
    let mut animals = protocol::Animal::ALL.into_iter();
    animals.find(|&it| drawn(Some(it)) == Some(own))
}

pub fn face_of(person: &Person) -> Element {
    rsx! { Face { name: &person.name, animal: drawn(person.animal) } }
}

/// A face the size of a line or two, to go before a name.
pub fn small_face(person: &Person) -> Element {
    rsx! { span { class: "small-face", {face_of(person)} } }
}

/// Gives the table the face in the preferences, wherever that was picked, as soon as it takes one.
pub fn use_own_face(connection: Connection) {
    let wanted = use_memo(move || {
        let update = connection.update.read();
        let update = update.as_ref().filter(|it| !is_quiet(it))?;
        let shown = update.room.person(update.you.id)?.animal;
        own_animal().filter(|&own| Some(own) != shown && connection.is_live())
    });
    use_resource(move || async move {
        for animal in wanted().into_iter().cycle().take(TRIES) {
            connection.send(ClientMessage::PickAnimal { animal });
            TimeoutFuture::new(RETRY_MS).await;
        }
    });
}

/// For somebody at a table, which has `given` them a face until they pick one.
#[component]
pub fn ChangeFace(given: Option<protocol::Animal>) -> Element {
    rsx! {
        FacePicker {
            label: t("preferences-face"),
            picked: preferences().read().animal.or(drawn(given)),
            on_pick: move |animal| preferences().write().animal = Some(animal),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_server_and_the_board_have_the_same_animals() {
        let named = protocol::Animal::ALL.map(|it| drawn(Some(it)).unwrap());
        assert_eq!(named, Animal::ALL);
    }
}
