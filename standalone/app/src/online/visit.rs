//! What this browser keeps of a room: the way back in, and its evidence of the deal.

use dominoes_engine::Record;
use dominoes_protocol::{ClientMessage, PastMatch, RoomInfo, Ticket, Update};
use serde::{Deserialize, Serialize};

use super::api;
use super::evidence::{Fresh, Watched};
use super::recovery::KeyState;
use super::trouble::Trouble;
use crate::history::Finished;
use crate::{browser, storage};

pub const PREFIX: &str = "room.";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub ticket: Ticket,
    /// Drawn ahead, so that two tabs seal the same.
    pub(super) next_contribution: String,
    pub watched: Option<Watched>,
    /// How many deals in a row have had this browser's randomness and come to nothing.
    #[serde(default)]
    pub(super) discarded: u32,
    /// The table's name, for when the server cannot be asked.
    #[serde(default)]
    pub name: String,
    /// The player's id there.
    #[serde(default)]
    pub person: Option<u32>,
    /// The ids of those whose words are not shown.
    #[serde(default)]
    pub muted: Vec<u32>,
    /// What is known of the ticket's recovery key.
    #[serde(default)]
    pub(super) key: KeyState,
}

fn fresh_contribution() -> String {
    format!("{:032x}", u128::from_le_bytes(browser::random_bytes()))
}

impl Visit {
    pub(super) fn new(ticket: Ticket, next_contribution: String) -> Self {
        Self {
            ticket,
            next_contribution,
            watched: None,
            discarded: 0,
            name: String::new(),
            person: None,
            muted: Vec::new(),
            key: KeyState::default(),
        }
    }

    /// Keeps a new place in a room. The evidence from an earlier place there stays, or a server
    /// could be rid of it by refusing the token.
    pub fn begin(ticket: Ticket) -> Self {
        let visit = match Self::load(&ticket.code) {
            Some(earlier) => Self { ticket, ..earlier },
            None => Self::new(ticket, fresh_contribution()),
        };
        visit.save();
        visit
    }

    /// The codes of the rooms that this browser has a place in.
    pub fn codes() -> Vec<String> {
        let names = storage::names(PREFIX).into_iter();
        names.map(|name| name[PREFIX.len()..].to_owned()).collect()
    }

    pub fn load(code: &str) -> Option<Self> {
        storage::load(&format!("{PREFIX}{code}"))
    }

    /// Drops the token for good, unless another tab has replaced it. Only the player asks for this.
    pub fn forget(&self) {
        if self.stored().is_some() {
            storage::remove(&format!("{PREFIX}{}", self.ticket.code));
        }
    }

    fn save(&self) {
        storage::save(&format!("{PREFIX}{}", self.ticket.code), self);
    }

    fn stored(&self) -> Option<Self> {
        Self::load(&self.ticket.code).filter(|it| it.ticket.token == self.ticket.token)
    }

    /// Takes over what another tab has noted.
    pub fn caught_up(&self) -> Self {
        self.stored().unwrap_or_else(|| self.clone())
    }

    /// Puts a match that ended while this browser was away in the history.
    ///
    /// # Errors
    /// The server could not answer just now.
    pub async fn fetch_missed(&self, update: &Update) -> Result<(), Trouble> {
        let Some(number) = self.caught_up().missed(&update.room) else {
            return Ok(());
        };
        match api::ended_match(&self.ticket.code, number).await {
            Ok((reveal, past)) => self.caught_up().change(|visit| {
                if visit.missed(&update.room) == Some(number) {
                    visit.keep(&reveal.record, past, update);
                }
            }),
            Err(trouble) if trouble.may_pass() => return Err(trouble),
            Err(_) => {}
        }
        Ok(())
    }

    /// Keeps what an update shows of the deal, and gives the answer that the update asks for.
    pub fn follow(&mut self, update: &Update) -> Option<ClientMessage> {
        let fresh = Fresh {
            contribution: fresh_contribution(),
            history_id: Finished::new_id(),
        };
        self.change(|visit| {
            let answer = visit.observe(update, fresh);
            visit.name.clone_from(&update.room.table.name);
            visit.person = Some(update.you.id);
            if let Some(reveal) = &update.reveal {
                visit.keep(&reveal.record, past_match(&update.room), update);
            }
            answer
        })
    }

    fn keep(&mut self, record: &Record, past: PastMatch, update: &Update) {
        self.observe_result(&past.result, update.you.seat.is_some());
        if let Some(finished) = self.finish(record) {
            finished
                .at_table(past, update.you.id, &update.room.teams)
                .save();
        }
    }

    pub fn agree_to_call_off(&mut self) {
        self.change(|visit| {
            visit
                .watched
                .iter_mut()
                .for_each(|it| it.agreed_to_call_off = true)
        });
    }

    pub fn set_muted(&mut self, id: u32, is_muted: bool) {
        self.change(|visit| {
            visit.muted.retain(|&other| other != id);
            visit.muted.extend(is_muted.then_some(id));
        });
    }

    /// The match that has just ended, if this browser watched it.
    pub fn finished(&self, update: &Update) -> Option<Finished> {
        let watched = self
            .watched
            .as_ref()?
            .finished(update.reveal.as_ref()?.record.clone());
        Some(watched.at_table(past_match(&update.room), update.you.id, &update.room.teams))
    }

    /// Makes a change to the latest that any tab has stored, and stores it.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let stored = self.stored();
        if let Some(stored) = &stored {
            self.clone_from(stored);
        }
        let result = change(self);
        if stored.is_some_and(|stored| stored != *self) {
            self.save();
        }
        result
    }
}

fn past_match(room: &RoomInfo) -> PastMatch {
    PastMatch {
        result: room.result().cloned().unwrap_or_default(),
        stints: room.stints.clone(),
    }
}
