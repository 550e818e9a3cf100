//! The way to the next match: dealing, agreeing to play again, and whom the table waits for.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_engine::Seat;
use dominoes_protocol::{ClientMessage, Duty, Phase, Presence, RoomInfo, Update};

use super::connection::Connection;
use super::countdown::{Awaited, use_awaited};
use super::gallery::with_names;
use super::people::{about, is_member, may_only_watch};
use super::seats::spare_names;
use super::standings::together;
use crate::lobby::table_name;
use crate::text::{t, t_with};

/// Most shuffles take a moment, and need no countdown.
const QUICK_SHUFFLE_SECONDS: u32 = 3;

/// Whom the table is waiting for to do `duty`, in words, if anybody.
pub fn waiting_for(room: &RoomInfo, duty: Duty) -> Option<String> {
    let seats = room.seats.iter().filter(|seat| seat.duty == Some(duty));
    with_names(
        "online-waiting-for",
        seats.filter_map(|seat| seat.name.clone()),
    )
}

/// What somebody agrees to by playing again: the rules, and who plays with whom.
pub fn next_match(room: &RoomInfo) -> String {
    let name = |seat: Seat| {
        room.seats[seat.index()]
            .name
            .clone()
            .unwrap_or_else(|| t("online-open-seat"))
    };
    let side = |side| together(&Vec::from_iter(room.rules.seats_of(side).map(name)));
    let sides: Vec<String> = room.rules.sides().map(side).collect();
    let arguments = [
        ("rules", table_name(&room.rules).into()),
        (
            "sides",
            sides.join(&format!(" {} ", t("online-against"))).into(),
        ),
    ];
    t_with("online-next-match", &arguments)
}

/// The lobby's main button, or why there is none.
#[component]
pub fn NextStep(update: Update) -> Element {
    let room = &update.room;
    rsx! {
        if room.phase == Phase::Dealing {
            div { class: "paper room-wait", ShuffleWait { update: update.clone() } }
        } else if may_only_watch(&update) {
            p { class: "paper", role: "status", {t("online-waiting-for-a-member")} }
        } else if update.is_host() && !has_a_player(room) {
            p { class: "paper", role: "status", {t("online-somebody-must-sit")} }
        } else if update.is_host() {
            DealButton { room: room.clone(), class: "button primary big", label: t("online-start") }
        } else if update.you.duty == Some(Duty::PlayAgain) {
            PlayAgainButton { class: "button primary big" }
        } else if room.phase == Phase::Ended {
            div { class: "paper room-wait", RematchWait { update: update.clone() } }
        } else {
            p { class: "paper", role: "status", {t("online-host-starts")} }
        }
    }
}

/// The same, on the sheet of a match's result.
#[component]
pub fn Rematch(update: Update) -> Element {
    rsx! {
        if update.you.duty == Some(Duty::PlayAgain) && !may_only_watch(&update) {
            PlayAgainButton { class: "dm-button" }
        } else if !may_only_watch(&update) {
            div { class: "room-wait", RematchWait { update: update.clone() } }
        }
    }
}

fn has_a_player(room: &RoomInfo) -> bool {
    let mut people = room.seats.iter().filter_map(|seat| seat.person.as_ref());
    people.any(|it| it.presence != Presence::Away)
}

#[component]
fn PlayAgainButton(class: &'static str) -> Element {
    rsx! {
        button { class, onclick: Connection::sends(ClientMessage::PlayAgain {}), {t("solo-again")} }
    }
}

/// Starts a match. If seats are open it fills them with bots, and says so in place of `label`.
#[component]
fn DealButton(room: RoomInfo, class: &'static str, label: String) -> Element {
    let has_open_seat = room.seats.iter().any(|seat| seat.name.is_none());
    let start = move |_| {
        let open = room.seats.iter().filter(|seat| seat.name.is_none());
        for (seat, name) in open.zip(spare_names(&room)) {
            let (seat, level, name) = (seat.id, Some(Level::default()), Some(name));
            // A friend may have sat down since this screen was drawn.
            Connection::get().send(ClientMessage::SetSeat {
                seat,
                level,
                name,
                if_open: true,
            });
        }
        Connection::get().send(ClientMessage::Start {});
    };
    rsx! {
        button { class, onclick: start,
            if has_open_seat { {t("online-start-with-bots")} } else { "{label}" }
        }
    }
}

#[component]
fn ShuffleWait(update: Update) -> Element {
    let is_slow = |it: &Awaited| it.has_dropped() || it.shown_for >= QUICK_SHUFFLE_SECONDS;
    let awaited = use_awaited(&update).filter(is_slow);
    rsx! {
        p { role: "status", {t("online-shuffling")} " " {waiting_for(&update.room, Duty::Contribute)} }
        if let Some(awaited) = awaited {
            p { role: "timer",
                {awaited.words(if awaited.has_dropped() { "online-shuffle-dropped" } else { "online-shuffle-silent" })}
            }
            {awaited.stop_waiting_button(&update, "online-stop-waiting")}
        }
    }
}

/// For somebody who has agreed to play again, or who has no seat. No rematch starts by itself
/// without a seated person, so the way on is the host's.
#[component]
fn RematchWait(update: Update) -> Element {
    let room = &update.room;
    let dropped_host = use_awaited(&update);
    let waiting = waiting_for(room, Duty::PlayAgain);
    let host = room.host_id.and_then(|id| room.person(id));
    let is_awaited = |id| {
        let mut owing = room.seats.iter().filter(|it| it.duty.is_some());
        owing.any(|it| it.person.as_ref().is_some_and(|it| it.id == id))
    };
    let way_on = host.filter(|it| !update.is_host() && !is_awaited(it.id));
    rsx! {
        p { role: "status", {waiting.clone().unwrap_or_else(|| t("online-host-starts"))} }
        if update.is_host() && has_a_player(room) {
            DealButton { room: room.clone(), class: "button", label: t("online-deal-now") }
        } else if let Some(host) = dropped_host.filter(|_| is_member(&update)) {
            p { role: "timer", {host.words("online-host-dropped")} }
            {host.stop_waiting_button(&update, "online-stop-waiting")}
        } else if let Some(host) = way_on.filter(|_| waiting.is_some()) {
            p { {about("online-host-can-deal", host)} }
        }
    }
}
