//! The owner's recovery key, which brings the table back to them if their device is lost.

use dioxus::prelude::*;
use dominoes_protocol::{ClientMessage, Update};
use serde::{Deserialize, Serialize};

use super::connection::Connection;
use super::devices::{in_groups, link_to};
use super::invite::ShareButton;
use super::sheets::RoomSheet;
use super::visit::Visit;
use crate::text::{t, t_with};
use crate::ui::{ConfirmButton, Glyph};

/// Transfer codes and release codes are shorter.
const KEY_LENGTH: usize = 20;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyState {
    status: KeyStatus,
    /// The table's number for the key. One that came with a ticket has it from the first update.
    number: Option<u32>,
}

/// What the owner has yet to do about the key.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum KeyStatus {
    /// It has not been put anywhere safe.
    #[default]
    New,
    /// Another has been asked for, and has not come.
    Asked,
    /// It brought the owner here, so a lost device may have it too.
    Used,
    Kept,
}

impl Visit {
    /// The key, if it is the one that works. A backup or another device may hold an earlier one.
    fn working_key(&self, update: &Update) -> Option<String> {
        let (visit, you) = (self.caught_up(), &update.you);
        let is_latest = visit.key.number == Some(you.recovery_key_number);
        let works = update.is_owner() && !you.lacks_recovery_key && is_latest;
        visit.ticket.recovery_key.filter(|_| works)
    }

    pub(super) fn number_key(&mut self, update: &Update) {
        if self.key.number.is_none() && self.ticket.recovery_key.is_some() {
            self.change(|visit| visit.key.number = Some(update.you.recovery_key_number));
        }
    }

    /// Whether to ask for a key unprompted: none has been made, or the update `is_first` on its
    /// socket, and the answer was lost with the last.
    pub(super) fn needs_key(&self, update: &Update, is_first: bool) -> bool {
        let is_owed = is_first && self.key.status == KeyStatus::Asked && update.is_owner();
        update.you.lacks_recovery_key || (is_owed && self.working_key(update).is_none())
    }

    pub(super) fn set_key_status(&mut self, status: KeyStatus) {
        self.change(|visit| visit.key.status = status);
    }

    pub(super) fn keep_key(&mut self, key: String, status: KeyStatus, number: Option<u32>) {
        self.change(|visit| {
            visit.ticket.recovery_key = Some(key);
            visit.key = KeyState { status, number };
        });
    }

    /// Keeps the `secret` that opened this place, if it was the recovery key.
    pub(super) fn keep_if_key(&mut self, secret: String) {
        if secret.len() == KEY_LENGTH {
            self.keep_key(secret, KeyStatus::Used, None);
        }
    }
}

/// Whether the owner has a key that they have not said is in a safe place.
pub fn has_key_to_keep(update: &Update) -> bool {
    let visit = Connection::get().visit;
    let visit = visit.read();
    visit.key.status != KeyStatus::Kept && visit.working_key(update).is_some()
}

/// The key in the lobby, until the owner has dealt with it.
pub fn key_card(update: &Update) -> Element {
    let status = Connection::get().visit.read().key.status;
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
    let mut visit = Connection::get().visit;
    let key = visit.read().working_key(update);
    rsx! {
        if let Some(key) = key {
            p { {t_with("online-key-why", &[("code", (&update.room.code).into())])} }
            p { class: "room-secret", {in_groups(&key)} }
            div { class: "row",
                ShareButton { link: link_to(&update.room.code, &key), share: t("online-key-share"), copy: t("online-key-copy") }
                if has_key_to_keep(update) {
                    button { class: "button", onclick: move |_| visit.write().set_key_status(KeyStatus::Kept), {t("online-key-kept")} }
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
