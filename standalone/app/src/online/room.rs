//! A room's screen: its door, its lobby or its table, as things stand.

use dioxus::prelude::*;
use dominoes_protocol::{ClientMessage, ErrorCode, MatchResult};

use super::connection::{Connection, Link, use_connection};
use super::devices::release_sheet;
use super::door::{Door, RoomPage};
use super::faces::use_own_face;
use super::former;
use super::lobby::Lobby;
use super::past::RoomReview;
use super::table::OnlineTable;
use super::talk::TalkSheet;
use super::trouble::{Trouble, TroubleNotice};
use super::visit::Visit;
use crate::route::Route;
use crate::text::t;

#[component]
pub fn RoomScreen(code: String, reviewing: Option<u32>) -> Element {
    let mut visit = use_signal(|| Visit::load(&code));
    // Why the server shut this browser out. Its token is kept until the player says otherwise.
    let mut refused = use_signal(|| None::<Trouble>);
    let mut spent = use_signal(|| None);
    let Some(kept) = visit() else {
        return rsx! {
            Door { code, spent: spent(), on_enter: move |entered| visit.set(Some(entered)) }
        };
    };
    let Some(why) = refused() else {
        return rsx! {
            Inside { visit: kept, reviewing, on_over: move |why| refused.set(Some(why)) }
        };
    };
    let name = kept.caught_up().name;
    let retry = move |_| {
        let latest = visit().and_then(|kept| Visit::load(&kept.ticket.code));
        visit.set(latest);
        refused.set(None);
    };
    let come_in_again = move |_| {
        spent.set(visit.take().map(|kept| kept.ticket));
        refused.set(None);
    };
    let is_gone = why == Trouble::Refused(ErrorCode::RoomNotFound);
    rsx! {
        RoomPage { code, name,
            TroubleNotice { trouble: why.clone() }
            if why == Trouble::Refused(ErrorCode::Replaced) {
                button { class: "button primary", onclick: retry, {t("online-play-here")} }
            } else {
                if why != Trouble::Moved {
                    button { class: "button primary", onclick: retry, {t("online-retry")} }
                }
                if matches!(why, Trouble::Moved | Trouble::Refused(ErrorCode::BadToken)) {
                    button { class: "button", onclick: come_in_again, {t("online-come-in-again")} }
                }
                button { class: "button", onclick: move |_| forget(&kept, is_gone), {t("online-forget")} }
            }
        }
    }
}

fn forget(visit: &Visit, is_gone: bool) {
    if is_gone {
        visit.forget();
    } else {
        former::put_aside(visit);
    }
    Route::Friends.redirect();
}

#[component]
fn Inside(visit: Visit, reviewing: Option<u32>, on_over: EventHandler<Trouble>) -> Element {
    let (code, name) = (visit.ticket.code.clone(), visit.name.clone());
    let connection = use_connection(visit);
    use_own_face(connection);
    let leaving = use_context_provider(|| Signal::new(Leaving(None)));
    use_effect(move || {
        let Link::Over(why) = connection.link.cloned() else {
            return;
        };
        if leaving.peek().0.as_ref() == Some(&why) {
            forget(&connection.visit.peek(), why == ErrorCode::RoomNotFound);
        } else if why == ErrorCode::BadToken && connection.transfer.peek().is_some() {
            on_over(Trouble::Moved);
        } else {
            on_over(Trouble::Refused(why));
        }
    });
    // After a match, a player may go back to the lobby until the next one starts.
    let mut lobby_after = use_signal(|| None);
    let Some(update) = connection.update.cloned() else {
        let is_slow = connection.link.cloned() == Link::Unanswered;
        return rsx! {
            RoomPage { code, name,
                p { class: "paper", role: "status", {t(if is_slow { "online-unanswered" } else { "online-connecting" })} }
                TroubleNotice { trouble: connection.trouble.cloned() }
            }
        };
    };
    let number = update.room.match_number;
    let is_stopped = update.room.result().is_some_and(MatchResult::is_stopped);
    let view = update
        .view
        .clone()
        .filter(|_| lobby_after() != Some(number) && !is_stopped);
    let screen = match (reviewing, view) {
        (Some(number), _) => rsx! {
            for number in [number] {
                RoomReview { key: "{number}", update: update.clone(), number }
            }
        },
        (None, Some(view)) => rsx! {
            // A Board ignores a view that is older than its own, so a rollback needs a new one.
            for rollbacks in [connection.rollbacks.cloned()] {
                OnlineTable {
                    key: "{rollbacks}",
                    update: update.clone(),
                    view: view.clone(),
                    on_lobby: move |()| lobby_after.set(Some(number)),
                }
            }
        },
        (None, None) => rsx! {
            Lobby { update: update.clone() }
        },
    };
    // These sheets are beside the screen, so that a deal does not close them.
    rsx! {
        {screen}
        TalkSheet { update: update.clone() }
        {release_sheet(&update.room)}
    }
}

/// The refusal with which the server will confirm that the player has left.
#[derive(Clone)]
struct Leaving(Option<ErrorCode>);

/// Sends what ends this browser's place, and forgets the table once the server says `farewell`.
pub fn depart(message: ClientMessage, farewell: ErrorCode) {
    consume_context::<Signal<Leaving>>().set(Leaving(Some(farewell)));
    Connection::get().send(message);
}
