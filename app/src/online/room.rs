//! A room's screen: its door, its lobby or its table, as things stand.

use dioxus::prelude::*;

use super::connection::{Connection, Link, use_connection};
use super::door::{Door, RoomPage};
use super::emotes::Gallery;
use super::lobby::Lobby;
use super::protocol::{ClientMessage, ErrorCode};
use super::table::Table;
use super::trouble::{Trouble, TroubleNotice};
use super::visit::Visit;
use crate::route::Route;
use crate::text::t;

#[component]
pub fn RoomScreen(code: String) -> Element {
    let mut visit = use_signal(|| Visit::load(&code));
    let mut replaced = use_signal(|| false);
    // The door says whether the room is gone, or lets in afresh someone whose place is.
    let on_over = move |why: ErrorCode| match why {
        ErrorCode::Replaced => replaced.set(true),
        _ => visit
            .take()
            .iter()
            .for_each(|old| Visit::forget(&old.ticket.code)),
    };
    match visit() {
        None => rsx! {
            Door { code, on_enter: move |entered| visit.set(Some(entered)) }
        },
        Some(_) if replaced() => rsx! {
            RoomPage { code,
                TroubleNotice { trouble: Trouble::Refused(ErrorCode::Replaced) }
                button { class: "button primary", onclick: move |_| replaced.set(false), {t("online-play-here")} }
            }
        },
        Some(visit) => rsx! {
            Inside { visit, on_over }
        },
    }
}

#[component]
fn Inside(visit: Visit, on_over: EventHandler<ErrorCode>) -> Element {
    let code = visit.ticket.code.clone();
    let connection = use_connection(visit);
    let leaving = use_context_provider(|| Signal::new(Leaving(false)));
    use_effect(move || {
        if let Link::Over(why) = connection.link.cloned() {
            if leaving.peek().0 {
                Route::Friends.redirect();
            }
            on_over(why);
        }
    });
    // After a match, a player may go back to the lobby until the next one starts.
    let mut lobby_after = use_signal(|| None);
    let Some(update) = connection.update.cloned() else {
        return rsx! {
            RoomPage { code,
                p { class: "paper", role: "status", {t("online-connecting")} }
                TroubleNotice { trouble: connection.trouble.cloned() }
            }
        };
    };
    let number = update.room.match_number;
    match update
        .view
        .clone()
        .filter(|_| lobby_after() != Some(number))
    {
        Some(view) => rsx! {
            Table { update, view, on_lobby: move |()| lobby_after.set(Some(number)) }
        },
        None => rsx! {
            Lobby { update }
        },
    }
}

#[derive(Clone, Copy)]
struct Leaving(bool);

/// Gives up the place for good. The server answers by closing the door.
#[component]
pub fn LeaveButton() -> Element {
    let leave = move |_| {
        consume_context::<Signal<Leaving>>().set(Leaving(true));
        Connection::get().send(ClientMessage::Leave {});
    };
    rsx! {
        button { class: "button", onclick: leave, {t("online-leave")} }
    }
}

/// News that must be seen on any of the room's screens. `waiting` is the screen's own.
#[component]
pub fn Notices(waiting: Option<String>) -> Element {
    let connection = Connection::get();
    let lost = (connection.link.cloned() != Link::Live).then(|| t("online-reconnecting"));
    let trouble = connection.trouble.read().as_ref().map(Trouble::words);
    rsx! {
        div { class: "room-notices", role: "status",
            if let Some(text) = lost.or(trouble).or(waiting) {
                p { "{text}" }
            }
            Gallery {}
        }
    }
}
