//! The spectators and the queue, with the buttons for taking and giving up a seat.

use dioxus::prelude::*;

use super::connection::Connection;
use super::faces::small_face;
use super::messages::{ClientMessage, RoomInfo, Update};
use super::names::{display_name, with_names};
use super::people::may_only_watch;
use crate::text::{t, t_with};
use crate::ui::ConfirmButton;

pub fn watchers(room: &RoomInfo) -> Option<String> {
    with_names("online-watching", room.spectators.iter().map(display_name))
}

/// Whether the person has claimed a seat for the next deal.
fn has_claim(room: &RoomInfo, id: u32) -> bool {
    let mut claimants = room.seats.iter().flat_map(|seat| &seat.claimed_by);
    claimants.any(|person| person.id == id)
}

/// Tells a viewer who has no tiles why they have none.
pub fn spectator_status(update: &Update) -> Option<String> {
    let room = &update.room;
    let you = update.you.id;
    let sees_no_hand = matches!(&update.view, Some(view) if view.viewer().is_none());
    let lacks_tiles = room.turn.is_some() && sees_no_hand;
    match (update.you.seat, room.queue.iter().position(|&id| id == you)) {
        (seat, _) if may_only_watch(update) && (seat.is_none() || update.is_between_matches()) => {
            Some(t("online-guest-only-watches"))
        }
        (Some(_), _) => lacks_tiles.then(|| t("online-from-next-deal")),
        (None, _) if has_claim(room, you) => Some(t("online-from-next-deal")),
        (None, Some(ahead)) => Some(t_with("online-in-line", &[("ahead", ahead.into())])),
        (None, None) => Some(t("online-you-watch")),
    }
}

#[component]
pub fn Spectators(update: Update) -> Element {
    let room = &update.room;
    let you = update.you.id;
    let queue = room.queue.iter().filter_map(|&id| room.person(id));
    let lists = [
        ("online-watching", Vec::from_iter(&room.spectators)),
        ("online-queue-is", queue.collect()),
    ];
    let has_free_seat = room.seats.iter().any(|seat| seat.holder().is_none());
    let waits = room.queue.contains(&you) || has_claim(room, you);
    rsx! {
        if let Some(place) = spectator_status(&update) {
            p { class: "notice",
                "{place}"
                if has_free_seat && room.keeps_seats_from(you) { " " {t("online-queue-first")} }
            }
        }
        for (id, people) in lists {
            if let Some(line) = with_names(id, people.iter().copied().map(display_name)) {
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
