//! A room's screen: its door, its lobby or its table, as things stand.

use dioxus::prelude::*;
use dominoes_protocol::{ClientMessage, ErrorCode, Update};

use super::connection::{Connection, Link, use_connection};
use super::door::{Door, RoomPage};
use super::emotes::from_gallery;
use super::lobby::Lobby;
use super::table::OnlineTable;
use super::trouble::{Trouble, TroubleNotice};
use super::visit::Visit;
use crate::route::Route;
use crate::text::{t, t_with};

#[component]
pub fn RoomScreen(code: String) -> Element {
    let mut visit = use_signal(|| Visit::load(&code));
    // Why the server shut this browser out. Its token is kept until the player says otherwise.
    let mut refused = use_signal(|| None::<ErrorCode>);
    let mut spent = use_signal(|| None);
    let Some(kept) = visit() else {
        return rsx! {
            Door { code, spent: spent(), on_enter: move |entered| visit.set(Some(entered)) }
        };
    };
    let Some(why) = refused() else {
        return rsx! {
            Inside { visit: kept, on_over: move |why| refused.set(Some(why)) }
        };
    };
    let retry = move |_| {
        let latest = visit().and_then(|kept| Visit::load(&kept.ticket.code));
        visit.set(latest);
        refused.set(None);
    };
    let come_in_again = move |_| {
        spent.set(visit.take().map(|kept| kept.ticket));
        refused.set(None);
    };
    let forget = move |_| {
        kept.forget();
        Route::Friends.redirect();
    };
    rsx! {
        RoomPage { code,
            TroubleNotice { trouble: Trouble::Refused(why.clone()) }
            if why == ErrorCode::Replaced {
                button { class: "button primary", onclick: retry, {t("online-play-here")} }
            } else {
                button { class: "button primary", onclick: retry, {t("online-retry")} }
                if why == ErrorCode::BadToken {
                    button { class: "button", onclick: come_in_again, {t("online-come-in-again")} }
                }
                button { class: "button", onclick: forget, {t("online-forget")} }
            }
        }
    }
}

#[component]
fn Inside(visit: Visit, on_over: EventHandler<ErrorCode>) -> Element {
    let code = visit.ticket.code.clone();
    let connection = use_connection(visit);
    let leaving = use_context_provider(|| Signal::new(Leaving(false)));
    use_effect(move || {
        if let Link::Over(why) = connection.link.cloned() {
            if leaving.peek().0 && why == ErrorCode::BadToken {
                connection.visit.peek().forget();
                Route::Friends.redirect();
            } else {
                on_over(why);
            }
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
            OnlineTable { update, view, on_lobby: move |()| lobby_after.set(Some(number)) }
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

/// News that must be seen on any of the room's screens.
pub fn news() -> Option<String> {
    let connection = Connection::get();
    let lost = (connection.link.cloned() != Link::Live).then(|| t("online-reconnecting"));
    let trouble = connection.trouble.read().as_ref().map(Trouble::words);
    lost.or(trouble)
        .or_else(|| reshuffled(connection))
        .or_else(from_gallery)
}

/// The news, on a screen that has no Board to tell it.
#[component]
pub fn Notices() -> Element {
    rsx! {
        div { class: "room-notices", role: "status",
            if let Some(text) = news() {
                p { "{text}" }
            }
        }
    }
}

/// Says that a shuffle was thrown away, from then until everybody has had a turn.
fn reshuffled(connection: Connection) -> Option<String> {
    let update = connection.update.read();
    let Update { room, view, .. } = update.as_ref()?;
    if view
        .as_ref()
        .is_some_and(|view| view.version as usize >= room.seats.len())
    {
        return None;
    }
    let seats = room
        .seats
        .iter()
        .filter(|seat| room.withheld.contains(&seat.id));
    let numbers: Vec<String> = seats
        .map(|seat| (seat.id.index() + 1).to_string())
        .collect();
    if !numbers.is_empty() {
        return Some(t_with(
            "online-withheld",
            &[("seats", numbers.join(", ").into())],
        ));
    }
    // A server need not own up to it.
    let visit = connection.visit.read();
    let witness = &visit.watched.as_ref()?.witness;
    witness
        .follows_a_discarded_deal()
        .then(|| t("online-reshuffled"))
}
