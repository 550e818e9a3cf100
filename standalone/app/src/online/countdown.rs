//! Countdowns on the screen, and the person whom the room is waiting for.

use dioxus::prelude::*;
use dominoes_engine::Seat;
use dominoes_protocol::{Person, Presence};
use gloo_timers::future::TimeoutFuture;

use super::connection::Connection;
use super::messages::{ClientMessage, Update};
use crate::browser;
use crate::text::{t, t_with};

/// How many seconds the calling component has been on the screen.
fn use_ticks() -> Signal<u32> {
    let mut ticks = use_signal(|| 0);
    use_future(move || async move {
        loop {
            TimeoutFuture::new(1000).await;
            ticks += 1;
        }
    });
    ticks
}

fn seconds_until(time: u64) -> u64 {
    time.saturating_sub(browser::now()).div_ceil(1000)
}

/// The whole seconds until a time, counted down on the screen.
pub fn use_seconds_until(time: Option<u64>) -> u64 {
    let ticks = use_ticks();
    time.map_or(0, |time| {
        ticks.read();
        seconds_until(time)
    })
}

/// A person whom the room waits for until a countdown ends.
pub struct Awaited {
    seat: Seat,
    pub person: Person,
    seconds_left: u64,
    /// For how many seconds the component that asked has been on the screen.
    pub shown_for: u32,
}

pub fn use_awaited(update: &Update) -> Option<Awaited> {
    let ticks = use_ticks();
    let countdown = update.countdown?;
    let seat = update.room.seats.get(countdown.seat.index())?;
    let ends = Connection::get().updated_at.cloned() + 1000 * u64::from(countdown.seconds);
    Some(Awaited {
        seat: seat.id,
        person: seat.person.clone()?,
        seconds_left: seconds_until(ends),
        shown_for: ticks(),
    })
}

impl Awaited {
    pub fn has_dropped(&self) -> bool {
        self.person.presence == Presence::Dropped
    }

    /// Formats the message `id` with the person's `name` and the `seconds` that are left.
    pub fn text(&self, id: &str) -> String {
        let name = &self.person.name;
        let seconds = self.seconds_left;
        t_with(id, &[("name", name.into()), ("seconds", seconds.into())])
    }

    /// The button that ends the wait, if the viewer may do that.
    pub fn stop_waiting_button(&self, update: &Update, label: &str) -> Element {
        let seat = self.seat;
        rsx! {
            if self.has_dropped() && (update.you.seat.is_some() || update.is_host()) {
                button { class: "button", onclick: Connection::sends(ClientMessage::StandIn { seat }), {t(label)} }
            }
        }
    }
}
