//! Starting the next match: dealing, agreeing to play again, and whom the room waits for.

use dioxus::prelude::*;
use dominoes_bot::Level;
use dominoes_engine::Seat;
use dominoes_protocol::{Duty, Phase, Presence};

use super::connection::Connection;
use super::countdown::{Awaited, use_awaited};
use super::messages::{ClientMessage, RoomInfo, Update};
use super::names::{seat_name, side_name, with_name, with_names};
use super::people::{is_member, may_only_watch};
use super::seats::spare_names;
use crate::lobby::table_name;
use crate::text::{t, t_with};

/// Most shuffles take a moment, and need no countdown.
const QUICK_SHUFFLE_SECONDS: u32 = 3;

/// Names the players who have yet to do `duty`, if there are any.
pub fn waiting_for(room: &RoomInfo, duty: Duty) -> Option<String> {
    let seats = room.seats.iter().filter(|seat| seat.duty == Some(duty));
    let names = seats.filter_map(|seat| seat.name.clone());
    with_names("online-waiting-for", names)
}

/// What somebody agrees to by playing again: the rules, and who plays with whom.
pub fn next_match(room: &RoomInfo) -> String {
    let name = |seat: Seat| seat_name(&room.seats[seat.index()]);
    let side = |seats: Vec<Seat>| side_name(&Vec::from_iter(seats.into_iter().map(name)));
    let against = format!(" {} ", t("online-against"));
    let sides = Vec::from_iter(room.rules.sides().into_iter().map(side)).join(&against);
    let rules = table_name(room.rules);
    let arguments = [("rules", rules.into()), ("sides", sides.into())];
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

/// The button to play again, or whom the room waits for, on the sheet of a match's result.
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
    people.any(|person| person.presence != Presence::Away)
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
            // A friend may have sat down since this screen was drawn.
            Connection::get().send(ClientMessage::SetSeat {
                seat: seat.id,
                level: Some(Level::default()),
                name: Some(name),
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
    let is_slow =
        |awaited: &Awaited| awaited.has_dropped() || awaited.shown_for >= QUICK_SHUFFLE_SECONDS;
    let awaited = use_awaited(&update).filter(is_slow);
    rsx! {
        p { role: "status", {t("online-shuffling")} " " {waiting_for(&update.room, Duty::Contribute)} }
        if let Some(awaited) = awaited {
            p { role: "timer",
                {awaited.text(if awaited.has_dropped() { "online-shuffle-dropped" } else { "online-shuffle-silent" })}
            }
            {awaited.stop_waiting_button(&update, "online-stop-waiting")}
        }
    }
}

/// What a spectator sees, or a player who has agreed to play again. A rematch does not start by
/// itself without a seated person, so then the room host must deal.
#[component]
fn RematchWait(update: Update) -> Element {
    let room = &update.room;
    let dropped_host = use_awaited(&update);
    let waiting = waiting_for(room, Duty::PlayAgain);
    let host = room.host_id.and_then(|id| room.person(id));
    let is_awaited = |id| {
        let mut owing = room.seats.iter().filter(|seat| seat.duty.is_some());
        owing.any(|seat| seat.person.as_ref().is_some_and(|person| person.id == id))
    };
    let dealer = host.filter(|host| !update.is_host() && !is_awaited(host.id));
    rsx! {
        p { role: "status", {waiting.clone().unwrap_or_else(|| t("online-host-starts"))} }
        if update.is_host() && has_a_player(room) {
            DealButton { room: room.clone(), class: "button", label: t("online-deal-now") }
        } else if let Some(host) = dropped_host.filter(|_| is_member(&update)) {
            p { role: "timer", {host.text("online-host-dropped")} }
            {host.stop_waiting_button(&update, "online-stop-waiting")}
        } else if let Some(host) = dealer.filter(|_| waiting.is_some()) {
            p { {with_name("online-host-can-deal", host)} }
        }
    }
}
