//! The start screen's links to matches with friends that are in progress.
//!
//! Each room that was open in this browser leaves a note of the player's status, and the app asks
//! only about rooms with a note. No backup holds notes, so a static export never asks.

use dioxus::prelude::*;

use super::messages::Update;
use super::page::table_title;
use super::saved_room::SavedRoom;
use super::{api, missing_rooms};
use crate::route::Route;
use crate::storage;
use crate::text::t;

/// The player had a seat in a match that was in progress.
const PLAYING: &str = "playing";
/// The player had a seat or was in the queue, so a match can start while they are elsewhere.
const WAITING: &str = "waiting";

fn cache_key(code: &str) -> String {
    format!("part-{code}")
}

fn status(code: &str) -> String {
    storage::cache::get(&cache_key(code)).unwrap_or_default()
}

fn set_status(code: &str, new: &str) {
    if status(code) != new {
        storage::cache::set(&cache_key(code), new);
    }
}

/// Saves the player's status in the room that `update` shows.
pub fn save_status(update: &Update) {
    let room = &update.room;
    let you = update.you.id;
    let mut holders = room.seats.iter().filter_map(|seat| seat.holder());
    let status = if update.you.seat.is_some() && !update.is_between_matches() {
        PLAYING
    } else if holders.any(|holder| holder.id == you) || room.queue.contains(&you) {
        WAITING
    } else {
        ""
    };
    set_status(&room.code, status);
}

/// The saved rooms whose status is wanted, without those that are known to be gone.
fn saved_rooms(is_wanted: impl Fn(&str) -> bool) -> Vec<SavedRoom> {
    let codes = SavedRoom::codes().into_iter();
    let codes = codes.filter(|code| is_wanted(&status(code)) && !missing_rooms::is_marked(code));
    codes.filter_map(|code| SavedRoom::load(&code)).collect()
}

/// A button for each table at which this browser has a seat in a match in progress, or nothing.
#[component]
pub fn LiveMatches() -> Element {
    // The saved statuses are shown at once, so that an answer seldom moves the buttons below. A
    // status stands if the server cannot be asked.
    let noted = || saved_rooms(|status| status == PLAYING);
    let mut playing = use_signal(noted);
    use_future(move || async move {
        for SavedRoom { ticket, .. } in saved_rooms(|status| !status.is_empty()) {
            if let Ok(is_playing) = api::is_playing(&ticket).await {
                set_status(&ticket.code, if is_playing { PLAYING } else { WAITING });
                playing.set(noted());
            }
        }
    });
    rsx! {
        for saved in playing.read().iter() {
            a { key: "{saved.ticket.code}", class: "button primary live-match", href: Route::Room(saved.ticket.code.clone()).href(),
                {t("online-back-to-match")}
                small { bdi { {table_title(&saved.ticket.code, &saved.name)} } }
            }
        }
    }
}
