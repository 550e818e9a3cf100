//! The screen for joining a room, which shows who is there.

use dioxus::prelude::*;
use dominoes_client::Language;
use dominoes_protocol::{ErrorCode, Join, Ticket};

use super::error::{ErrorNotice, RoomError};
use super::faces::own_animal;
use super::friends::{NameAndFace, faces, own_name};
use super::messages::RoomInfo;
use super::page::RoomPage;
use super::saved_room::SavedRoom;
use super::transfer::EnterTransfer;
use super::{api, former_token};
use crate::lobby::table_name;
use crate::preferences::{LanguageChoice, preferences};
use crate::storage;
use crate::text::t;
use crate::ui::Switch;

/// `refused_ticket` is a ticket that the room has refused, and that the player wants to replace.
#[component]
pub fn JoinScreen(
    code: ReadSignal<String>,
    refused_ticket: ReadSignal<Option<Ticket>>,
    on_enter: EventHandler<SavedRoom>,
) -> Element {
    // Another tab may join the room while this one shows the form.
    let load_saved = use_callback(move |()| {
        SavedRoom::load(&code()).filter(|saved| {
            refused_ticket().is_none_or(|refused| refused.token != saved.ticket.token)
        })
    });
    storage::use_change_in_other_tab::<SavedRoom>(move || {
        if let Some(saved) = load_saved(()) {
            on_enter(saved);
        }
    });
    let mut room = use_resource(move || async move { api::room_info(&code()).await });
    let known = room().and_then(Result::ok);
    let name = known.map(|room| room.table.name).unwrap_or_default();
    rsx! {
        RoomPage { code: code(), name,
            match room() {
                None => rsx! {
                    p { class: "paper", role: "status", {t("online-connecting")} }
                },
                Some(Err(error)) => rsx! {
                    ErrorNotice { error }
                    button { class: "button", onclick: move |_| room.restart(), {t("online-retry")} }
                },
                Some(Ok(room)) => rsx! {
                    ReadingPreferences { first: Language::from_tag(&room.table.language) }
                    JoinForm { room: room.clone(), load_saved, on_enter }
                    details { class: "paper rule-group", open: room.people().any(|person| person.released),
                        summary { {t("online-have-a-seat")} }
                        p { class: "room-how", {t("online-have-a-seat-how")} }
                        EnterTransfer { code: code(), on_enter }
                    }
                },
            }
        }
    }
}

/// The preferences that a newcomer may need to read the rest. The language `first` is listed first.
#[component]
fn ReadingPreferences(first: Option<Language>) -> Element {
    rsx! {
        div { class: "paper",
            LanguageChoice { first }
            Switch {
                label: t("preferences-big-tiles"),
                on: preferences().read().board.big_tiles,
                on_change: move |on| preferences().write().board.big_tiles = on,
            }
        }
    }
}

#[component]
fn JoinForm(
    room: ReadSignal<RoomInfo>,
    load_saved: Callback<(), Option<SavedRoom>>,
    on_enter: EventHandler<SavedRoom>,
) -> Element {
    let mut error = use_signal(|| None);
    let mut is_pending = use_signal(|| false);
    let enter = use_callback(move |watch: bool| {
        is_pending.set(true);
        spawn(async move {
            match join(&room(), watch, load_saved).await {
                Ok(saved) => on_enter(saved),
                Err(failure) => error.set(Some(failure)),
            }
            is_pending.set(false);
        });
    });
    let room = room.read();
    let has_open_seat = room.seats.iter().any(|seat| seat.name.is_none());
    // Whoever joins after the first match is a guest.
    let may_only_watch = room.match_number > 0 && !room.has_member_connected();
    let submit = move |event: FormEvent| {
        event.prevent_default();
        enter(may_only_watch);
    };
    rsx! {
        form { class: "paper", onsubmit: submit,
            h2 { {table_name(room.rules)} }
            {faces(&room)}
            NameAndFace {}
            ErrorNotice { error: error() }
            if may_only_watch {
                p { class: "hint", {t("online-guest-only-watches")} }
                button { class: "button primary big room-enter", disabled: is_pending(), {t("online-watch")} }
            } else {
                if !has_open_seat {
                    p { class: "hint", {t("online-no-open-seat")} }
                }
                button { class: "button primary big room-enter", disabled: is_pending(),
                    {t(if has_open_seat { "online-sit-down" } else { "online-queue" })}
                }
                button { class: "button", r#type: "button", disabled: is_pending(), onclick: move |_| enter(true),
                    {t("online-watch")}
                }
            }
        }
    }
}

async fn join(
    room: &RoomInfo,
    watch: bool,
    load_saved: Callback<(), Option<SavedRoom>>,
) -> Result<SavedRoom, RoomError> {
    if let Some(saved) = load_saved(()) {
        return Ok(saved);
    }
    let name = own_name()?;
    // The server would add a number to the name, but this is most likely that person on a new
    // device.
    let mut names = room.people().map(|person| person.name.to_lowercase());
    if names.any(|taken| taken == name.to_lowercase()) {
        return Err(RoomError::Refused(ErrorCode::NameTaken));
    }
    let request = Join {
        name,
        animal: own_animal(),
        watch,
        queue: !watch,
        former_token: former_token::token(&room.code),
    };
    let ticket = api::join(&room.code, &request).await?;
    former_token::forget(&room.code);
    Ok(load_saved(()).unwrap_or_else(|| SavedRoom::begin(ticket)))
}
