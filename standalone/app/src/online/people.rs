//! A room's members and guests, and what the viewer may do about each.

use dioxus::prelude::*;
use dominoes_protocol::{Person, Presence};

use super::connection::Connection;
use super::faces::small_face;
use super::messages::{ClientMessage, Update};
use super::names::with_name;
use crate::text::{t, you};
use crate::ui::{ConfirmButton, Glyph, Icon};

pub fn is_member(update: &Update) -> bool {
    matches!(update.room.person(update.you.id), Some(you) if !you.guest)
}

/// Whether the viewer is a guest who cannot sit, queue, name a team or play again just now.
pub fn may_only_watch(update: &Update) -> bool {
    !is_member(update) && !update.room.has_member_connected()
}

/// Asks a member to let in the first connected guest whom they have not dismissed.
pub fn guest_to_let_in(update: &Update) -> Option<Element> {
    let mut dismissed_guests = Connection::get().dismissed_guests;
    let waits = |person: &&Person| {
        person.guest
            && person.presence == Presence::Connected
            && !dismissed_guests.read().contains(&person.id)
    };
    let guest = update.room.people().find(waits);
    let guest = guest.filter(|_| is_member(update))?;
    let person = guest.id;
    Some(rsx! {
        div { class: "room-guest",
            p { role: "status", {with_name("online-guest-here", guest)} }
            button { class: "button", onclick: Connection::sends(ClientMessage::Admit { person }), {t("online-let-in")} }
            button { class: "button quiet", aria_label: t("online-not-now"), onclick: move |_| dismissed_guests.push(person),
                Icon { glyph: Glyph::CLOSE }
            }
        }
    })
}

/// Lists everybody in the room, each with the buttons that the viewer may use on them.
pub fn people(update: &Update) -> Element {
    let mut people: Vec<&Person> = update.room.people().collect();
    people.sort_by_key(|person| person.id);
    rsx! {
        for person in people {
            div { key: "{person.id}", class: "room-person", role: "group", aria_label: "{person.name}",
                p {
                    {small_face(person)}
                    strong { bdi { "{person.name}" } }
                    small { {tags(update, person)} }
                }
                if person.id != update.you.id {
                    div { class: "row", {actions(update, person)} }
                }
            }
        }
        p { class: "hint", {t("online-guests-explained")} }
    }
}

fn tags(update: &Update, person: &Person) -> String {
    let room = &update.room;
    let id = Some(person.id);
    let presence = match person.presence {
        _ if person.released => Some("online-released"),
        Presence::Connected => None,
        Presence::Dropped => Some("online-dropped"),
        Presence::Away => Some("online-away"),
    };
    let tags = [
        (person.id == update.you.id).then(you),
        (room.owner_id == id).then(|| t("online-owner")),
        (room.host_id == id).then(|| t("online-host")),
        person.guest.then(|| t("online-guest")),
        presence.map(t),
    ];
    Vec::from_iter(tags.into_iter().flatten()).join(" · ")
}

fn actions(update: &Update, other: &Person) -> Element {
    let person = other.id;
    let confirmed = |id: &str, message: ClientMessage| {
        rsx! {
            ConfirmButton {
                label: t(id),
                question: with_name(&format!("{id}-question"), other),
                on_yes: move |()| Connection::get().send(message.clone()),
            }
        }
    };
    rsx! {
        if other.guest && is_member(update) {
            button { class: "button", onclick: Connection::sends(ClientMessage::Admit { person }), {t("online-let-in")} }
        }
        if update.is_host() && other.presence != Presence::Connected {
            {confirmed("online-release", ClientMessage::Release { person })}
        }
        if update.is_owner() && !other.guest && !other.released {
            {confirmed("online-hand-over", ClientMessage::HandOver { person })}
        }
        if update.is_owner() {
            {confirmed("online-remove", ClientMessage::Remove { person })}
        }
    }
}
