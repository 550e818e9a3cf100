//! Moving a place to another device: showing a code for it, and taking the code on the new device.

use dioxus::prelude::*;
use dominoes_protocol::{ClientMessage, Person, RoomInfo, Transfer};

use super::api;
use super::connection::Connection;
use super::countdown::use_seconds_until;
use super::door::RoomPage;
use super::invite::code_and_link;
use super::people::about;
use super::trouble::TroubleNotice;
use super::visit::Visit;
use crate::browser;
use crate::room_code::{FIELD_LIMIT, tidy_secret};
use crate::route::Route;
use crate::text::{t, t_with};
use crate::ui::{Dialog, TextField};

/// The code that takes a place which this page has released.
#[derive(Clone)]
pub struct Released {
    pub person: u32,
    pub code: String,
    pub hours: u32,
}

impl Released {
    /// Whose place it is, until somebody has taken it.
    pub fn person<'a>(&self, room: &'a RoomInfo) -> Option<&'a Person> {
        room.people().find(|it| it.id == self.person && it.released)
    }
}

/// The link that fills in a transfer code, a release code or a recovery key for the table `code`.
pub fn link_to(code: &str, secret: &str) -> String {
    browser::address(&Route::Transfer(code.to_owned(), secret.to_owned()).href())
}

/// A secret in fours, to be read out or written down.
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
    let seconds = use_seconds_until(transfer.as_ref().map(|it| it.1));
    rsx! {
        if let Some((transfer, _)) = transfer.filter(|_| seconds > 0) {
            p { {t_with("online-transfer-how", &[("minutes", seconds.div_ceil(60).into())])} }
            {secret_and_link(&code, &transfer)}
        } else {
            button { class: "button", onclick: Connection::sends(ClientMessage::Transfer {}), {t("online-transfer")} }
        }
    }
}

/// The sheet with a release code, from its coming until it is closed or used.
pub fn release_sheet(room: &RoomInfo) -> Option<Element> {
    let mut shown = Connection::get().released;
    let released = shown()?;
    let person = released.person(room)?;
    let arguments = [
        ("name", (&person.name).into()),
        ("hours", released.hours.into()),
    ];
    Some(rsx! {
        Dialog { title: about("online-release-code", person), on_close: move |()| shown.set(None),
            p { {t_with("online-release-how", &arguments)} }
            {secret_and_link(&room.code, &released.code)}
        }
    })
}

/// Where [`link_to`] leads. Nothing moves until the button is pressed.
#[component]
pub fn TransferScreen(code: String, transfer: String) -> Element {
    let table = Route::Room(code.clone());
    rsx! {
        RoomPage { code: code.clone(), name: "",
            section { class: "paper",
                if Visit::load(&code).is_some() {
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
    on_enter: EventHandler<Visit>,
) -> Element {
    let mut typed = use_signal(|| transfer);
    let mut trouble = use_signal(|| None);
    let mut asking = use_signal(|| false);
    let submit = move |event: FormEvent| {
        event.prevent_default();
        asking.set(true);
        spawn(async move {
            let transfer = Transfer {
                code: tidy_secret(&typed()),
            };
            match api::transfer(&code(), &transfer).await {
                Ok(ticket) => {
                    let mut visit = Visit::begin(ticket);
                    visit.keep_if_key(transfer.code);
                    on_enter(visit);
                }
                Err(refusal) => {
                    trouble.set(Some(refusal));
                    asking.set(false);
                }
            }
        });
    };
    rsx! {
        form { class: "column", onsubmit: submit,
            TextField { label: t("online-transfer-code"), value: typed(), limit: FIELD_LIMIT, on_change: move |text| typed.set(text) }
            TroubleNotice { trouble: trouble() }
            button { class: "button primary", disabled: asking() || typed.read().trim().is_empty(), {t("online-transfer-here")} }
        }
    }
}
