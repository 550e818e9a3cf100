//! The reader's frame and seat. They are saved in the browser's history, for Back and a reload.

use std::rc::Rc;

use dioxus::prelude::*;
use dominoes_engine::Seat;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsValue;

use super::ReviewState;
use crate::browser;

/// Safari refuses more than ten changes of the history a second, and a slider makes more.
const DEBOUNCE_MS: u32 = 150;

fn log_error(error: JsValue) {
    browser::log_warning(&format_args!("the browser's history failed: {error:?}"));
}

/// The frame's index and the seat that this entry of the history was left at.
pub fn load() -> Option<(usize, Seat)> {
    let history = browser::window().history().map_err(log_error).ok()?;
    let text = history.state().map_err(log_error).ok()?.as_string()?;
    let (index, seat) = text.split_once(' ')?;
    Some((index.parse().ok()?, seat.parse().ok()?))
}

/// Saves the position. With `push`, this also adds an entry to the history for Back to leave.
pub fn save(state: &ReviewState, push: bool) {
    let position = format!("{} {}", state.frame_index(), state.seat).into();
    let saved = browser::window().history().and_then(|history| {
        history.replace_state(&position, "")?;
        match push {
            true => history.push_state(&position, ""),
            false => Ok(()),
        }
    });
    saved.unwrap_or_else(log_error);
}

pub fn go_back() {
    let history = browser::window().history();
    let went_back = history.and_then(|history| history.back());
    went_back.unwrap_or_else(log_error);
}

/// Saves the position as it changes, and calls `on_back` when Back returns to it.
pub fn use_saved(state: ReviewState, on_back: Callback) {
    let first_seat = use_hook(|| *state.seat.peek());
    use_resource(move || {
        let state = state.clone();
        let has_moved = state.chosen_index.read().is_some() | (*state.seat.read() != first_seat);
        async move {
            TimeoutFuture::new(DEBOUNCE_MS).await;
            if has_moved {
                save(&state, false);
            }
        }
    });
    use_hook(|| {
        let listener = EventListener::new(&browser::window(), "popstate", move |_| on_back(()));
        Rc::new(listener)
    });
}
