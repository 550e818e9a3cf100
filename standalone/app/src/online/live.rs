//! The start screen's way back to a match with friends that is in progress.
//!
//! Each table that has been open here leaves a note of the player's part in it. No backup holds
//! notes, so a static export has none, whatever was restored there.

use dioxus::prelude::*;
use dominoes_protocol::Update;

use super::friends::table_title;
use super::gone;
use super::visit::Visit;
use crate::route::Route;
use crate::storage;
use crate::text::t;

/// The note of a seat in a match that is in progress.
const PLAYING: &str = "playing";

fn note_name(code: &str) -> String {
    format!("part-{code}")
}

/// Notes the player's part at the table that `update` shows.
pub fn note_part(update: &Update) {
    let is_playing = update.you.seat.is_some() && !update.is_between_matches();
    let part = if is_playing { PLAYING } else { "" };
    let name = note_name(&update.room.code);
    if storage::recall(&name).unwrap_or_default() != part {
        storage::jot(&name, part);
    }
}

/// A button for each table at which this browser has a seat in a match in progress, or nothing.
#[component]
pub fn LiveMatches() -> Element {
    let visits = use_hook(|| {
        let is_playing = |code: &String| {
            storage::recall(&note_name(code)).as_deref() == Some(PLAYING) && !gone::is_marked(code)
        };
        let codes = Visit::codes().into_iter().filter(is_playing);
        Vec::from_iter(codes.filter_map(|code| Visit::load(&code)))
    });
    rsx! {
        for visit in visits {
            a { class: "button primary live-match", href: Route::Room(visit.ticket.code.clone()).href(),
                {t("online-back-to-match")}
                small { bdi { {table_title(&visit.ticket.code, &visit.name)} } }
            }
        }
    }
}
