//! What this browser stores about a room: its ticket, and its evidence of the deal.

use dominoes_protocol::Ticket;
use serde::{Deserialize, Serialize};

use super::messages::Update;
use super::watched_deal::WatchedDeal;
use crate::browser;
use crate::storage::{self, Key};

/// The length of a recovery key. Transfer codes and release codes are shorter.
const KEY_LENGTH: usize = 20;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    pub ticket: Ticket,
    /// The next contribution is drawn ahead, so that two tabs send the same seal.
    pub(super) next_contribution: String,
    pub watched: Option<WatchedDeal>,
    /// How many deals in a row have had this browser's randomness and not been played in it.
    #[serde(default)]
    pub(super) discarded: u32,
    /// Whether another room has counted the discarded deals too.
    #[serde(default)]
    pub(super) counted_elsewhere: bool,
    /// The room's name, for when the server cannot be asked.
    #[serde(default)]
    pub name: String,
    /// The player's id in the room.
    #[serde(default)]
    pub person: Option<u32>,
    /// The ids of the people whose chat is hidden.
    #[serde(default)]
    pub muted: Vec<u32>,
    /// What is known of the ticket's recovery key.
    #[serde(default)]
    pub(super) key: KeyState,
}

pub fn random_contribution() -> String {
    format!("{:032x}", u128::from_le_bytes(browser::random_bytes()))
}

impl SavedRoom {
    pub(super) fn new(ticket: Ticket, next_contribution: String) -> Self {
        Self {
            ticket,
            next_contribution,
            watched: None,
            discarded: 0,
            counted_elsewhere: false,
            name: String::new(),
            person: None,
            muted: Vec::new(),
            key: KeyState::default(),
        }
    }

    /// Stores a new ticket. The evidence from an earlier ticket for the room stays, or a server
    /// could erase that evidence by refusing the token.
    pub fn begin(ticket: Ticket) -> Self {
        let saved = match Self::load(&ticket.code) {
            Some(earlier) => Self { ticket, ..earlier },
            None => Self::new(ticket, random_contribution()),
        };
        saved.save();
        saved
    }

    /// The codes of the rooms that this browser has a place in.
    pub fn codes() -> Vec<String> {
        storage::ids::<Self>()
    }

    pub fn load(code: &str) -> Option<Self> {
        Key::of(code).load()
    }

    fn save(&self) {
        Key::of(&self.ticket.code).save(self);
    }

    /// Returns a copy that has the changes which other tabs have stored.
    pub fn reloaded(&self) -> Self {
        let mut latest = self.clone();
        latest.change(|_| ());
        latest
    }

    /// Returns the key if it still works. A backup or another device may hold an earlier one.
    pub(super) fn working_key(&self, update: &Update) -> Option<String> {
        let saved = self.reloaded();
        let you = &update.you;
        let is_latest = saved.key.number == Some(you.recovery_key_number);
        let works = update.is_owner() && !you.lacks_recovery_key && is_latest;
        saved.ticket.recovery_key.filter(|_| works)
    }

    pub(super) fn record_recovery_key_number(&mut self, update: &Update) {
        if self.key.number.is_none() && self.ticket.recovery_key.is_some() {
            self.change(|saved| saved.key.number = Some(update.you.recovery_key_number));
        }
    }

    /// Whether to ask for a key unprompted. The page does so if the room has none, or if the update
    /// `is_first` on its socket and the answer was lost with the previous socket.
    pub(super) fn needs_key(&self, update: &Update, is_first: bool) -> bool {
        let is_owed = is_first && self.key.status == KeyStatus::Asked && update.is_owner();
        update.you.lacks_recovery_key || (is_owed && self.working_key(update).is_none())
    }

    pub(super) fn set_key_status(&mut self, status: KeyStatus) {
        self.change(|saved| saved.key.status = status);
    }

    pub(super) fn keep_key(&mut self, key: String, status: KeyStatus, number: Option<u32>) {
        self.change(|saved| {
            saved.ticket.recovery_key = Some(key);
            saved.key = KeyState { status, number };
        });
    }

    /// Keeps the `secret` that opened this place, if it was the recovery key.
    pub(super) fn keep_if_key(&mut self, secret: String) {
        if secret.len() == KEY_LENGTH {
            self.keep_key(secret, KeyStatus::Used, None);
        }
    }

    pub fn set_muted(&mut self, id: u32, is_muted: bool) {
        self.change(|saved| {
            saved.muted.retain(|&other| other != id);
            saved.muted.extend(is_muted.then_some(id));
        });
    }

    /// Changes the latest value that any tab has stored, and stores the result. A tab with an older
    /// token adds to the same evidence, or a server could show it deals that are never counted.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let Some(stored) = Self::load(&self.ticket.code) else {
            return change(self);
        };
        let own_ticket = std::mem::replace(self, stored.clone()).ticket;
        let result = change(self);
        if stored != *self {
            self.save();
        }
        if own_ticket.token != stored.ticket.token {
            self.ticket = own_ticket;
        }
        result
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyState {
    pub status: KeyStatus,
    /// The room's number for the key. A key that came with a ticket gets it from the first update.
    number: Option<u32>,
}

/// What the owner has yet to do about the key.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum KeyStatus {
    /// The owner has not put the key anywhere safe.
    #[default]
    New,
    /// The owner has asked for another key, which has not come.
    Asked,
    /// The owner came in with the key, so a lost device may have it too.
    Used,
    Kept,
}
