//! The strip over the Board: why play has stopped, what is offered, and who watches.

use dioxus::prelude::*;
use dominoes_protocol::{ClientMessage, Phase, Presence, Update};
use gloo_timers::future::TimeoutFuture;

use super::connection::Connection;
use super::gallery::{own_place, watchers};
use super::offers::{offered, paused};
use super::people::guest_to_let_in;
use super::seats::Seats;
use super::sheets::RoomSheet;
use crate::browser;
use crate::text::{t, t_with};
use crate::ui::Glyph;

/// The whole seconds until a time, counted down on the screen.
pub fn use_seconds_until(time: Option<u64>) -> u64 {
    let mut ticks = use_signal(|| 0);
    use_future(move || async move {
        loop {
            TimeoutFuture::new(1000).await;
            ticks += 1;
        }
    });
    time.map_or(0, |time| {
        ticks.read();
        time.saturating_sub(browser::now()).div_ceil(1000)
    })
}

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
            if let Some(place) = own_place(&update).filter(|_| is_playing) {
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
    let updated_at = Connection::get().updated_at.cloned();
    let seconds = use_seconds_until(
        update
            .countdown
            .map(|it| updated_at + 1000 * u64::from(it.seconds)),
    );
    let seat = update
        .countdown
        .and_then(|it| update.room.seats.get(it.seat.index()));
    let Some((seat, person)) = seat.and_then(|it| Some((it.id, it.person.as_ref()?))) else {
        // The clock keeps its room, or the felt would jump at every turn.
        return rsx! { div {} };
    };
    let has_dropped = person.presence == Presence::Dropped;
    let id = match has_dropped {
        true => "online-dropped-wait",
        false if person.id == update.you.id => "online-your-clock",
        false => "online-clock-of",
    };
    rsx! {
        div {
            p { role: "timer", {t_with(id, &[("name", (&person.name).into()), ("seconds", seconds.into())])} }
            if has_dropped && (update.you.seat.is_some() || update.is_host()) {
                button { class: "button", onclick: Connection::sends(ClientMessage::StandIn { seat }), {t("online-stand-in")} }
            }
        }
    }
}
