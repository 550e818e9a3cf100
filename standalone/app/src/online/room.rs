//! A room's screen, which is the form for joining, the lobby, the Board or a review.

use dioxus::prelude::*;
use dominoes_protocol::{ErrorCode, MatchResult};
use gloo_timers::future::TimeoutFuture;

use super::chat_sheet::{ChatSheet, is_quiet};
use super::connection::{Connection, ConnectionState, use_connection};
use super::error::{ErrorNotice, RoomError};
use super::faces::own_animal;
use super::former_token;
use super::join::JoinScreen;
use super::lobby::Lobby;
use super::messages::ClientMessage;
use super::page::RoomPage;
use super::past_matches::RoomReview;
use super::saved_room::SavedRoom;
use super::table::OnlineTable;
use super::transfer::release_sheet;
use crate::route::Route;
use crate::text::t;

/// How many times the page sends its face, at a pace that the server's rate limit allows.
const FACE_ATTEMPTS: usize = 3;
const FACE_RETRY_MS: u32 = 4000;

#[component]
pub fn RoomScreen(code: String, reviewing: Option<u32>) -> Element {
    let mut saved = use_signal(|| SavedRoom::load(&code));
    // This is why the server shut the browser out. The token is kept until the player forgets it.
    let mut refused = use_signal(|| None::<RoomError>);
    let mut refused_ticket = use_signal(|| None);
    let Some(current) = saved() else {
        return rsx! {
            JoinScreen { code, refused_ticket: refused_ticket(), on_enter: move |entered| saved.set(Some(entered)) }
        };
    };
    let Some(reason) = refused() else {
        return rsx! {
            ConnectedRoom { saved: current, reviewing, on_end: move |reason| refused.set(Some(reason)) }
        };
    };
    let name = current.reloaded().name;
    let retry = move |_| {
        let latest = saved().and_then(|current| SavedRoom::load(&current.ticket.code));
        saved.set(latest);
        refused.set(None);
    };
    let join_again = move |_| {
        refused_ticket.set(saved.take().map(|current| current.ticket));
        refused.set(None);
    };
    let is_gone = reason == RoomError::Refused(ErrorCode::RoomNotFound);
    rsx! {
        RoomPage { code, name,
            ErrorNotice { error: reason.clone() }
            if reason == RoomError::Refused(ErrorCode::Replaced) {
                button { class: "button primary", onclick: retry, {t("online-play-here")} }
            } else {
                if reason != RoomError::Moved {
                    button { class: "button primary", onclick: retry, {t("online-retry")} }
                }
                if matches!(reason, RoomError::Moved | RoomError::Refused(ErrorCode::BadToken)) {
                    button { class: "button", onclick: join_again, {t("online-come-in-again")} }
                }
                button { class: "button", onclick: move |_| forget(&current, is_gone), {t("online-forget")} }
            }
        }
    }
}

fn forget(saved: &SavedRoom, is_gone: bool) {
    if is_gone {
        saved.forget();
    } else {
        former_token::replace_saved_room(saved);
    }
    Route::Friends.redirect();
}

#[component]
fn ConnectedRoom(
    saved: SavedRoom,
    reviewing: Option<u32>,
    on_end: EventHandler<RoomError>,
) -> Element {
    let code = saved.ticket.code.clone();
    let name = saved.name.clone();
    let connection = use_connection(saved);
    use_own_face(connection);
    use_effect(move || {
        let ConnectionState::Ended(reason) = connection.state.cloned() else {
            return;
        };
        if connection.leaving.peek().as_ref() == Some(&reason) {
            forget(&connection.saved.peek(), reason == ErrorCode::RoomNotFound);
        } else if reason == ErrorCode::BadToken && connection.transfer.peek().is_some() {
            on_end(RoomError::Moved);
        } else {
            on_end(RoomError::Refused(reason));
        }
    });
    // After a match, a player may go back to the lobby until the next one starts.
    let mut lobby_after = use_signal(|| None);
    let Some(update) = connection.update.cloned() else {
        let is_slow = connection.state.cloned() == ConnectionState::Unanswered;
        return rsx! {
            RoomPage { code, name,
                p { class: "paper", role: "status", {t(if is_slow { "online-unanswered" } else { "online-connecting" })} }
                ErrorNotice { error: connection.error.cloned() }
            }
        };
    };
    let number = update.room.match_number;
    let is_stopped = update.room.result().is_some_and(MatchResult::is_stopped);
    let shows_board = lobby_after() != Some(number) && !is_stopped;
    let view = update.view.clone().filter(|_| shows_board);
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
        ChatSheet { update: update.clone() }
        {release_sheet(&update.room)}
    }
}

/// Sends the room the face in the preferences, as soon as the room allows a change.
fn use_own_face(connection: Connection) {
    let wanted = use_memo(move || {
        let update = connection.update.read();
        let update = update.as_ref().filter(|update| !is_quiet(update))?;
        let shown = update.room.person(update.you.id)?.animal;
        own_animal().filter(|&own| Some(own) != shown && connection.is_live())
    });
    use_resource(move || async move {
        for animal in wanted().into_iter().cycle().take(FACE_ATTEMPTS) {
            connection.send(ClientMessage::PickAnimal { animal });
            TimeoutFuture::new(FACE_RETRY_MS).await;
        }
    });
}
