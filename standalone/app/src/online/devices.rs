//! Moving a place to another device: showing the code on the old one, and taking it on the new.

use dioxus::prelude::*;
use dominoes_protocol::{ClientMessage, Transfer};

use super::api;
use super::bar::use_seconds_until;
use super::connection::Connection;
use super::door::RoomPage;
use super::qr::Qr;
use super::trouble::TroubleNotice;
use super::visit::Visit;
use crate::browser;
use crate::route::Route;
use crate::text::{t, t_with};
use crate::ui::TextField;

/// Room for the code with spaces or dashes in it.
const CODE_FIELD_LIMIT: usize = 20;

#[component]
pub fn ShowTransfer(code: String) -> Element {
    let transfer = Connection::get().transfer.cloned();
    let seconds = use_seconds_until(transfer.as_ref().map(|it| it.1));
    rsx! {
        if let Some((transfer, _)) = transfer.filter(|_| seconds > 0) {
            p { {t_with("online-transfer-how", &[("minutes", seconds.div_ceil(60).into())])} }
            div { class: "room-invite",
                Qr { text: browser::address(&Route::Transfer(code, transfer.clone()).href()), label: t("online-qr") }
                p { class: "room-code", "{transfer}" }
            }
        } else {
            button { class: "button", onclick: Connection::sends(ClientMessage::Transfer {}), {t("online-transfer")} }
        }
    }
}

/// Where the old device's QR code leads. Nothing moves until the button is pressed.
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
            match api::transfer(&code(), &Transfer { code: typed() }).await {
                Ok(ticket) => on_enter(Visit::begin(ticket)),
                Err(refusal) => {
                    trouble.set(Some(refusal));
                    asking.set(false);
                }
            }
        });
    };
    rsx! {
        form { class: "column", onsubmit: submit,
            TextField { label: t("online-transfer-code"), value: typed(), limit: CODE_FIELD_LIMIT, on_change: move |text| typed.set(text) }
            TroubleNotice { trouble: trouble() }
            button { class: "button primary", disabled: asking() || typed.read().trim().is_empty(), {t("online-transfer-here")} }
        }
    }
}
