//! Those without a seat: who watches, who is next, and the ways in and out of a seat.

use dioxus::prelude::*;
use dominoes_protocol::{ClientMessage, Person, RoomInfo, Update};

use super::connection::Connection;
use super::faces::small_face;
use super::people::{marked_name, may_only_watch};
use crate::text::{t, t_with};
use crate::ui::ConfirmButton;

/// A message whose `names` are these, and whose `count` is how many, unless there are none.
pub fn with_names(id: &str, names: impl Iterator<Item = String>) -> Option<String> {
    let names: Vec<String> = names.collect();
    let arguments = [
        ("names", names.join(", ").into()),
        ("count", names.len().into()),
    ];
    (!names.is_empty()).then(|| t_with(id, &arguments))
}

pub fn watchers(room: &RoomInfo) -> Option<String> {
    with_names("online-watching", room.spectators.iter().map(marked_name))
}

/// What somebody with no tiles of their own is told of that.
pub fn own_place(update: &Update) -> Option<String> {
    let (room, you) = (&update.room, update.you.id);
    let has_claim = room
        .seats
        .iter()
        .any(|seat| seat.claimed_by.as_ref().is_some_and(|it| it.id == you));
    let lacks_tiles = room.turn.is_some()
        && update
            .view
            .as_ref()
            .is_some_and(|it| it.viewer_ids.is_empty());
    match (update.you.seat, room.queue.iter().position(|&it| it == you)) {
        (seat, _) if may_only_watch(update) && (seat.is_none() || update.is_between_matches()) => {
            Some(t("online-guest-only-watches"))
        }
        (Some(_), _) => lacks_tiles.then(|| t("online-from-next-deal")),
        (None, _) if has_claim => Some(t("online-from-next-deal")),
        (None, Some(ahead)) => Some(t_with("online-in-line", &[("ahead", ahead.into())])),
        (None, None) => Some(t("online-you-watch")),
    }
}

#[component]
pub fn Gallery(update: Update) -> Element {
    let (room, you) = (&update.room, update.you.id);
    let queue = room.queue.iter().filter_map(|&id| room.person(id));
    let lists = [
        ("online-watching", Vec::from_iter(&room.spectators)),
        ("online-queue-is", queue.collect()),
    ];
    let has_free_seat = room.seats.iter().any(|it| it.holder().is_none());
    let is_you = |it: &Person| it.id == you;
    let waits = room.queue.contains(&you)
        || room
            .seats
            .iter()
            .any(|it| it.claimed_by.as_ref().is_some_and(is_you));
    rsx! {
        if let Some(place) = own_place(&update) {
            p { class: "notice",
                "{place}"
                if has_free_seat && room.keeps_seats_from(you) { " " {t("online-queue-first")} }
            }
        }
        for (id, people) in lists {
            if let Some(line) = with_names(id, people.iter().copied().map(marked_name)) {
                div { class: "room-gallery",
                    {people.into_iter().map(small_face)}
                    p { class: "hint", "{line}" }
                }
            }
        }
        if update.you.seat.is_some() {
            ConfirmButton {
                label: t("online-stand"),
                question: t("online-stand-question"),
                on_yes: move |()| Connection::get().send(ClientMessage::Stand {}),
            }
        } else if waits {
            button { class: "button", onclick: Connection::sends(ClientMessage::Stand {}), {t("online-only-watch")} }
        } else if !may_only_watch(&update) {
            button { class: "button", onclick: Connection::sends(ClientMessage::Queue {}), {t("online-queue")} }
        }
    }
}
