//! What this browser keeps of a room: the way back in, and its evidence of the deal.

use dominoes_engine::Commitment;
use dominoes_protocol::{ClientMessage, Ticket, Update};
use serde::{Deserialize, Serialize};

use super::api;
use super::evidence::{Fresh, Watched};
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
    /// The commitments of the latest deals before `watched`.
    #[serde(default)]
    pub(super) earlier: Vec<Commitment>,
    /// How many deals in a row have had this browser's randomness and come to nothing.
    #[serde(default)]
    pub(super) discarded: u32,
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
            earlier: Vec::new(),
            discarded: 0,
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
        Self::load(&self.ticket.code).filter(|it| it.ticket == self.ticket)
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
            Ok(reveal) => self.caught_up().change(|visit| {
                let is_due = visit.missed(&update.room) == Some(number);
                let finished = is_due.then(|| visit.finish(&reveal.record)).flatten();
                finished.inspect(Finished::save);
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
            let reveal = update.reveal.as_ref();
            reveal
                .and_then(|it| visit.finish(&it.record))
                .map(|it| Finished {
                    teams: update.room.teams.clone(),
                    ..it
                })
                .inspect(Finished::save);
            answer
        })
    }

    /// Makes a change to the latest that any tab has stored, and stores it.
    fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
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
