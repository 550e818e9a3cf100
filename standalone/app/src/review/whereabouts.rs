//! Where the reader is in a review. It is kept with the browser's history, for Back and a reload.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_engine::Seat;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;

use super::Desk;
use crate::browser;

/// Safari refuses more than ten changes of the history a second, and a slider makes more.
const SETTLE_MS: u32 = 150;

/// The place in the timeline and the seat that this entry of the history was left at.
pub fn recalled() -> Option<(usize, Seat)> {
    let state = browser::window()
        .history()
        .ok()?
        .state()
        .ok()?
        .as_string()?;
    let (place, seat) = state.split_once(' ')?;
    Some((place.parse().ok()?, seat.parse().ok()?))
}

/// Notes the place. With `push` it is a new entry too, which Back then leaves.
pub fn note(desk: &Desk, push: bool) -> Option<()> {
    let history = browser::window().history().ok()?;
    let state = format!("{} {}", desk.place(), desk.seat).into();
    history.replace_state(&state, "").ok()?;
    push.then(|| history.push_state(&state, "").ok())?
}

/// Keeps the place as it changes, and calls `went_back` when Back returns to it.
pub fn use_kept(desk: Desk, went_back: Callback) {
    let first_seat = use_hook(|| *desk.seat.peek());
    use_resource(move || {
        let desk = desk.clone();
        let has_moved = desk.chosen.read().is_some() | (*desk.seat.read() != first_seat);
        async move {
            TimeoutFuture::new(SETTLE_MS).await;
            has_moved.then(|| note(&desk, false));
        }
    });
    use_hook(|| {
        Rc::new(EventListener::new(
            &browser::window(),
            "popstate",
            move |_| went_back(()),
        ))
    });
}
