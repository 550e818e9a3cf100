//! The start screen's way back to a match with friends that is in progress.
//!
//! Each table that has been open here leaves a note of the player's part in it, and only those are
//! asked about. No backup holds notes, so a static export has none, whatever was restored there.

use dioxus::prelude::*;
use dominoes_protocol::Update;

use super::friends::table_title;
use super::visit::Visit;
use super::{api, gone};
use crate::route::Route;
use crate::storage;
use crate::text::t;

/// The note of a seat in a match that was in progress.
const PLAYING: &str = "playing";
/// The note of a seat or a place in line, with which a match can start while the player is elsewhere.
const WAITING: &str = "waiting";

fn note_name(code: &str) -> String {
    format!("part-{code}")
}

fn part(code: &str) -> String {
    storage::notes::get(&note_name(code)).unwrap_or_default()
}

fn set_part(code: &str, new: &str) {
    if part(code) != new {
        storage::notes::set(&note_name(code), new);
    }
}

/// Notes the player's part at the table that `update` shows.
pub fn note_part(update: &Update) {
    let (room, you) = (&update.room, update.you.id);
    let mut holders = room.seats.iter().filter_map(|seat| seat.holder());
    let part = if update.you.seat.is_some() && !update.is_between_matches() {
        PLAYING
    } else if holders.any(|it| it.id == you) || room.queue.contains(&you) {
        WAITING
    } else {
        ""
    };
    set_part(&room.code, part);
}

/// The places whose notes are wanted, at tables that are not known to be gone.
fn visits(is_wanted: impl Fn(&str) -> bool) -> Vec<Visit> {
    let codes = Visit::codes().into_iter();
    let codes = codes.filter(|code| is_wanted(&part(code)) && !gone::is_marked(code));
    codes.filter_map(|code| Visit::load(&code)).collect()
}

/// A button for each table at which this browser has a seat in a match in progress, or nothing.
#[component]
pub fn LiveMatches() -> Element {
    // The notes are drawn at once, so that in the usual case no answer moves the buttons below.
    let noted = || visits(|part| part == PLAYING);
    let mut playing = use_signal(noted);
    use_future(move || async move {
        for Visit { ticket, .. } in visits(|part| !part.is_empty()) {
            if let Ok(is_playing) = api::is_playing(&ticket).await {
                set_part(&ticket.code, if is_playing { PLAYING } else { WAITING });
                playing.set(noted());
            }
        }
    });
    rsx! {
        for visit in playing.read().iter() {
            a { key: "{visit.ticket.code}", class: "button primary live-match", href: Route::Room(visit.ticket.code.clone()).href(),
                {t("online-back-to-match")}
                small { bdi { {table_title(&visit.ticket.code, &visit.name)} } }
            }
        }
    }
}
