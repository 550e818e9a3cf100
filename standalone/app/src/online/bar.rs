//! The strip over the Board: why play has stopped, what is offered, and who watches.

use dioxus::prelude::*;
use dominoes_protocol::Phase;

use super::countdown::use_awaited;
use super::messages::Update;
use super::offers::{offered, paused};
use super::people::guest_to_let_in;
use super::seats::Seats;
use super::spectators::{spectator_status, watchers};
use super::status::RoomSheet;
use crate::text::t;
use crate::ui::Glyph;

#[component]
pub fn Bar(update: Update) -> Element {
    let room = &update.room;
    let is_playing = room.phase == Phase::Playing;
    rsx! {
        div { class: "room-bar",
            if let Some(offer) = offered(&update).or_else(|| paused(&update)) {
                {offer}
            } else if is_playing && (update.countdown.is_some() || room.table.clock_seconds > 0) {
                Wait { update: update.clone() }
            }
            if let Some(place) = spectator_status(&update).filter(|_| is_playing) {
                div {
                    p { "{place}" }
                    RoomSheet { title: t("online-seats"), glyph: Glyph::CHAIR, Seats { update: update.clone() } }
                }
            } else if let Some(watchers) = watchers(room) {
                p { class: "room-watchers", "{watchers}" }
            }
            {guest_to_let_in(&update)}
        }
    }
}

#[component]
fn Wait(update: Update) -> Element {
    let Some(awaited) = use_awaited(&update) else {
        // The empty element keeps the clock's space, or the Board would jump at every turn.
        return rsx! { div {} };
    };
    let id = match awaited.has_dropped() {
        true => "online-dropped-wait",
        false if awaited.person.id == update.you.id => "online-your-clock",
        false => "online-clock-of",
    };
    rsx! {
        div {
            p { role: "timer", {awaited.text(id)} }
            {awaited.stop_waiting_button(&update, "online-stand-in")}
        }
    }
}
