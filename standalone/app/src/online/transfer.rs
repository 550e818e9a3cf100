//! Moving a place to another device. The old device shows a code, and the new one takes it.

use dioxus::prelude::*;
use dominoes_protocol::Transfer;

use super::api;
use super::connection::Connection;
use super::countdown::use_seconds_until;
use super::error::ErrorNotice;
use super::invite::code_and_link;
use super::messages::{ClientMessage, RoomInfo};
use super::names::with_name;
use super::page::RoomPage;
use super::saved_room::SavedRoom;
use crate::browser;
use crate::room_code::{FIELD_LIMIT, tidy_secret};
use crate::route::Route;
use crate::text::{t, t_with};
use crate::ui::{Dialog, TextField};

/// The link that fills in a transfer code, a release code or a recovery key for the table `code`.
pub fn link_to(code: &str, secret: &str) -> String {
    browser::address(&Route::Transfer(code.to_owned(), secret.to_owned()).href())
}

/// Splits a secret into groups of four characters, to be read out or written down.
pub fn in_groups(secret: &str) -> String {
    let groups = secret.as_bytes().chunks(4).map(String::from_utf8_lossy);
    Vec::from_iter(groups.map(String::from)).join(" ")
}

fn secret_and_link(code: &str, secret: &str) -> Element {
    code_and_link("room-secret", &in_groups(secret), link_to(code, secret))
}

#[component]
pub fn ShowTransfer(code: String) -> Element {
    let transfer = Connection::get().transfer.cloned();
    let seconds = use_seconds_until(transfer.as_ref().map(|&(_, expires_at)| expires_at));
    rsx! {
        if let Some((transfer, _)) = transfer.filter(|_| seconds > 0) {
            p { {t_with("online-transfer-how", &[("minutes", seconds.div_ceil(60).into())])} }
            {secret_and_link(&code, &transfer)}
        } else {
            button { class: "button", onclick: Connection::sends(ClientMessage::Transfer {}), {t("online-transfer")} }
        }
    }
}

/// The sheet that shows a release code, until the player closes it or the code is used.
pub fn release_sheet(room: &RoomInfo) -> Option<Element> {
    let mut shown = Connection::get().released;
    let released = shown()?;
    let person = released.person(room)?;
    let hours = ("hours", released.hours.into());
    let arguments = [("name", (&person.name).into()), hours];
    Some(rsx! {
        Dialog { title: with_name("online-release-code", person), on_close: move |()| shown.set(None),
            p { {t_with("online-release-how", &arguments)} }
            {secret_and_link(&room.code, &released.code)}
        }
    })
}

/// The screen that [`link_to`] leads to. The place moves only when its button is pressed.
#[component]
pub fn TransferScreen(code: String, transfer: String) -> Element {
    let table = Route::Room(code.clone());
    rsx! {
        RoomPage { code: code.clone(), name: "",
            section { class: "paper",
                if SavedRoom::load(&code).is_some() {
                    p { class: "notice", {t("online-transfer-replaces")} }
                }
                EnterTransfer { code, transfer, on_enter: move |_| table.redirect() }
            }
        }
    }
}

/// One field for a transfer code, a release code or a recovery key.
#[component]
pub fn EnterTransfer(
    code: ReadSignal<String>,
    #[props(default)] transfer: String,
    on_enter: EventHandler<SavedRoom>,
) -> Element {
    let mut typed = use_signal(|| transfer);
    let mut error = use_signal(|| None);
    let mut is_pending = use_signal(|| false);
    let submit = move |event: FormEvent| {
        event.prevent_default();
        is_pending.set(true);
        spawn(async move {
            let secret = tidy_secret(&typed());
            let transfer = Transfer { code: secret };
            match api::transfer(&code(), &transfer).await {
                Ok(ticket) => {
                    let mut saved = SavedRoom::begin(ticket);
                    saved.keep_if_key(transfer.code);
                    on_enter(saved);
                }
                Err(failure) => {
                    error.set(Some(failure));
                    is_pending.set(false);
                }
            }
        });
    };
    rsx! {
        form { class: "column", onsubmit: submit,
            TextField { label: t("online-transfer-code"), value: typed(), limit: FIELD_LIMIT, on_change: move |text| typed.set(text) }
            ErrorNotice { error: error() }
            button { class: "button primary", disabled: is_pending() || typed.read().trim().is_empty(), {t("online-transfer-here")} }
        }
    }
}
