//! The status line of a room's screens, and the errors on the sheets that cover it.

use dioxus::prelude::*;

use super::connection::Connection;
use super::error::RoomError;
use super::messages::Update;
use super::names::display_name;
use crate::text::{t, t_with};
use crate::ui::{Glyph, SheetButton};

/// The one line that each of a room's screens shows: an error, a reshuffle or the latest chat. The
/// people `on_the_board` are left out, because their words have bubbles there.
pub fn status_text(on_the_board: &[u32]) -> Option<String> {
    let connection = Connection::get();
    let latest = || {
        let mut lines = connection.chat_lines().into_iter();
        let line = lines.rfind(|line| line.is_fresh && !line.is_from(on_the_board))?;
        Some(match line.from {
            // The isolate marks keep a right-to-left name from reversing the rest of the line.
            Some(from) => format!("\u{2068}{}\u{2069}: {}", display_name(&from), line.text),
            None => line.text,
        })
    };
    refusal().or_else(|| reshuffled(connection)).or_else(latest)
}

/// Shows the [`status_text`] on a screen that has no Board.
#[component]
pub fn StatusLine() -> Element {
    rsx! {
        div { class: "room-notices", role: "status",
            if let Some(text) = status_text(&[]) {
                p { "{text}" }
            }
        }
    }
}

/// Says that a shuffle was discarded, until everybody has had a turn.
fn reshuffled(connection: Connection) -> Option<String> {
    let update = connection.update.read();
    let Update { room, view, .. } = update.as_ref()?;
    if matches!(view, Some(view) if view.version() as usize >= room.seats.len()) {
        return None;
    }
    let seats = room.seats.iter().map(|seat| seat.id);
    let withheld = seats.filter(|seat| room.withheld.contains(seat));
    let numbers = Vec::from_iter(withheld.map(|seat| (seat.index() + 1).to_string()));
    if !numbers.is_empty() {
        let seats = numbers.join(", ");
        return Some(t_with("online-withheld", &[("seats", seats.into())]));
    }
    // A server need not admit to a discarded shuffle, so the browser's own evidence is used too.
    let saved = connection.saved.read();
    let watched = saved.watched.as_ref()?;
    watched.follows_a_reshuffle.then(|| t("online-reshuffled"))
}

/// Says why the player's last request failed, if it did.
pub fn refusal() -> Option<String> {
    let connection = Connection::get();
    let lost = (!connection.is_live()).then(|| t("online-reconnecting"));
    lost.or_else(|| connection.error.read().as_ref().map(RoomError::text))
}

/// Shows the [`refusal`] at the end of a sheet, which covers the status line.
#[component]
pub fn Refusal() -> Element {
    rsx! {
        if let Some(text) = refusal() {
            p { class: "notice room-refusal", role: "alert", "{text}" }
        }
    }
}

/// A sheet in a room. It covers the status line, so it shows a refusal or a lost connection itself.
#[component]
pub fn RoomSheet(title: String, glyph: Glyph, children: Element) -> Element {
    rsx! {
        SheetButton { title, glyph,
            {children}
            Refusal {}
        }
    }
}
