//! The owner's recovery key, which gives them the room back if their device is lost.

use dioxus::prelude::*;

use super::connection::Connection;
use super::invite::ShareButton;
use super::messages::{ClientMessage, Update};
use super::saved_room::KeyStatus;
use super::status::RoomSheet;
use super::transfer::{in_groups, link_to};
use crate::text::{t, t_with};
use crate::ui::{ConfirmButton, Glyph};

/// Whether the owner has a key that they have not said is in a safe place.
pub fn has_key_to_keep(update: &Update) -> bool {
    let saved = Connection::get().saved;
    let saved = saved.read();
    saved.key.status != KeyStatus::Kept && saved.working_key(update).is_some()
}

/// Shows the key in the lobby, until the owner says that they have kept it.
pub fn key_card(update: &Update) -> Element {
    let status = Connection::get().saved.read().key.status;
    rsx! {
        if has_key_to_keep(update) {
            section { class: "paper",
                h2 { {t("online-key")} }
                {key(update, status == KeyStatus::Used)}
            }
        }
    }
}

pub fn key_sheet(update: &Update) -> Element {
    rsx! {
        RoomSheet { title: t("online-key"), glyph: Glyph::KEY, {key(update, true)} }
    }
}

fn key(update: &Update, offers_another: bool) -> Element {
    let mut saved = Connection::get().saved;
    let key = saved.read().working_key(update);
    rsx! {
        if let Some(key) = key {
            p { {t_with("online-key-why", &[("code", (&update.room.code).into())])} }
            p { class: "room-secret", {in_groups(&key)} }
            div { class: "row",
                ShareButton { link: link_to(&update.room.code, &key), share: t("online-key-share"), copy: t("online-key-copy") }
                if has_key_to_keep(update) {
                    button { class: "button", onclick: move |_| saved.write().set_key_status(KeyStatus::Kept), {t("online-key-kept")} }
                }
            }
        } else {
            p { {t("online-key-elsewhere")} }
        }
        if offers_another {
            p { class: "hint", {t("online-key-when-new")} }
            ConfirmButton {
                label: t("online-key-new"),
                question: t("online-key-new-question"),
                on_yes: move |()| Connection::get().send(ClientMessage::NewRecoveryKey {}),
            }
        }
    }
}
