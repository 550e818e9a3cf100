//! The names and faces of the people who pass the phone.

use std::collections::BTreeSet;

use dioxus::prelude::*;
use dominoes_engine::Seat;

use crate::preferences::{Guest, NAME_LIMIT, OwnNameAndFace, preferences};
use crate::text::{t, t_with};
use crate::ui::{FacePicker, Glyph, SheetButton, TextField};

/// The message `id`, filled in with the number of a seat.
pub fn seat_label(id: &str, seat: Seat) -> String {
    t_with(id, &[("number", (seat.index() + 1).into())])
}

/// The fields for the player's own name and face.
#[component]
pub fn OwnFields() -> Element {
    rsx! {
        OwnNameAndFace {
            name_label: seat_label("solo-guest-name", Seat::ALL[0]),
            face_label: seat_label("solo-guest-face", Seat::ALL[0]),
        }
    }
}

/// The fields for a guest's name and face.
#[component]
pub fn GuestFields(guest: ReadSignal<Guest>, on_change: EventHandler<Guest>) -> Element {
    let Guest { seat, name, animal } = guest();
    rsx! {
        TextField {
            label: seat_label("solo-guest-name", seat),
            value: name,
            limit: NAME_LIMIT,
            on_change: move |name| on_change(Guest { name, ..guest() }),
        }
        FacePicker {
            label: seat_label("solo-guest-face", seat),
            picked: animal,
            on_pick: move |animal| on_change(Guest { animal: Some(animal), ..guest() }),
        }
    }
}

/// The table menu's button for correcting who sits at a match. `guests` are the seats of the
/// `people`, and `on_change` gets all of those after each correction.
#[component]
pub fn PeopleSheet(
    guests: Vec<Seat>,
    people: ReadSignal<Vec<Guest>>,
    on_change: EventHandler<Vec<Guest>>,
) -> Element {
    let mut preferences = preferences();
    let correct = move |guest: Guest| {
        let mut corrected = people();
        guest.clone().put_in(&mut corrected);
        guest.put_in(&mut preferences.write().guests);
        on_change(corrected);
    };
    rsx! {
        SheetButton { title: t("solo-company"), glyph: Glyph::FRIENDS,
            OwnFields {}
            for seat in BTreeSet::from_iter(guests) {
                GuestFields { guest: preferences.read().guest_among(&people.read(), seat), on_change: correct }
            }
        }
    }
}
