//! Members and guests: who is which, and letting in, releasing, removing and handing over.

use dioxus::prelude::*;
use dominoes_protocol::{ClientMessage, Person, Presence, Update};

use super::connection::Connection;
use super::faces::small_face;
use crate::text::{t, t_with, you};
use crate::ui::{ConfirmButton, Glyph, Icon};

/// A message about somebody.
pub fn about(id: &str, person: &Person) -> String {
    t_with(id, &[("name", (&person.name).into())])
}

/// Somebody's name, which says so if they are a guest.
pub fn marked_name(person: &Person) -> String {
    match person.guest {
        true => about("online-guest-name", person),
        false => person.name.clone(),
    }
}

pub fn is_member(update: &Update) -> bool {
    update
        .room
        .person(update.you.id)
        .is_some_and(|it| !it.guest)
}

/// Whether the viewer is a guest who cannot sit, queue, name a team or play again just now.
pub fn may_only_watch(update: &Update) -> bool {
    !is_member(update) && !update.room.has_member_connected()
}

/// Offers a member the first guest who is here, and whom they have not passed over.
pub fn guest_to_let_in(update: &Update) -> Option<Element> {
    let mut passed_over = Connection::get().passed_over;
    let waits = |it: &&Person| {
        it.guest && it.presence == Presence::Connected && !passed_over.read().contains(&it.id)
    };
    let guest = update.room.people().find(waits);
    let guest = guest.filter(|_| is_member(update))?;
    let person = guest.id;
    Some(rsx! {
        div { class: "room-guest",
            p { role: "status", {about("online-guest-here", guest)} }
            button { class: "button", onclick: Connection::sends(ClientMessage::Admit { person }), {t("online-let-in")} }
            button { class: "button quiet", aria_label: t("online-not-now"), onclick: move |_| passed_over.push(person),
                Icon { glyph: Glyph::CLOSE }
            }
        }
    })
}

/// Everybody with a place at the table, each over what the viewer may do about them.
pub fn people(update: &Update) -> Element {
    let mut people: Vec<&Person> = update.room.people().collect();
    people.sort_by_key(|it| it.id);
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
    let (room, id) = (&update.room, Some(person.id));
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
                question: about(&format!("{id}-question"), other),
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
