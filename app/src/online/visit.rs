//! What this browser keeps of a room: the way back in, and its evidence of the deal.

use dioxus::prelude::*;
use dominoes_engine::{Record, Seat};
use serde::{Deserialize, Serialize};

use super::api;
use super::protocol::{ClientMessage, Duty, Phase, Ticket, Update};
use crate::fair::Witness;
use crate::history::Finished;
use crate::{browser, storage};

const PREFIX: &str = "room.";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub ticket: Ticket,
    /// Drawn ahead, so that two tabs give the same. It is sent only after a commitment is kept.
    next_contribution: String,
    pub watched: Option<Watched>,
}

/// The latest match that this browser saw being played in the room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Watched {
    number: u32,
    history_id: String,
    seat: Option<Seat>,
    pub witness: Witness,
    in_history: bool,
}

impl Watched {
    pub fn finished(&self, record: Record) -> Finished {
        Finished {
            id: self.history_id.clone(),
            record,
            seat: self.seat,
            level: None,
            witness: Some(self.witness.clone()),
        }
    }
}

fn fresh_contribution() -> String {
    format!("{:032x}", u128::from_le_bytes(browser::random_bytes()))
}

impl Visit {
    pub fn begin(ticket: Ticket) -> Self {
        let visit = Self {
            ticket,
            next_contribution: fresh_contribution(),
            watched: None,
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

    pub fn forget(code: &str) {
        storage::remove(&format!("{PREFIX}{code}"));
    }

    fn save(&self) {
        storage::save(&format!("{PREFIX}{}", self.ticket.code), self);
    }

    /// Keeps what an update shows of the deal, and gives the answer that the update asks for.
    pub fn follow(&mut self, update: &Update) -> Option<ClientMessage> {
        // Another tab may have been first.
        let stored = Self::load(&self.ticket.code).filter(|it| it.ticket == self.ticket);
        if let Some(stored) = &stored {
            self.clone_from(stored);
        }
        self.watch_current_match(update);
        let answer = self.observe(update);
        if stored.is_some_and(|stored| stored != *self) {
            self.save();
        }
        answer
    }

    /// Only a match's first commitment is kept: a server that changes it fails the check.
    fn watch_current_match(&mut self, update: &Update) {
        let (room, number) = (&update.room, update.room.match_number);
        let missed = self.watched.take_if(|watched| watched.number != number);
        if let Some(missed) = missed.filter(|missed| !missed.in_history && missed.seat.is_some()) {
            let code = self.ticket.code.clone();
            spawn(async move {
                if let Ok(reveal) = api::ended_match(&code, missed.number).await {
                    missed.finished(reveal.record).save();
                }
            });
        }
        // A commitment first seen together with its secret proves nothing.
        let commitment = room.commitment.filter(|_| room.phase != Phase::Ended);
        if let (None, Some(commitment)) = (&self.watched, commitment) {
            self.watched = Some(Watched {
                number,
                history_id: Finished::new_id(),
                seat: None,
                witness: Witness::new(commitment, room.rules, false),
                in_history: false,
            });
        }
    }

    fn observe(&mut self, update: &Update) -> Option<ClientMessage> {
        let watched = self.watched.as_mut()?;
        if let Some(view) = &update.view {
            watched.witness.observe(view);
            watched.seat = view.viewer_ids.first().copied().or(watched.seat);
        }
        if let Some(reveal) = update.reveal.as_ref().filter(|_| !watched.in_history) {
            watched.finished(reveal.record.clone()).save();
            watched.in_history = true;
        }
        if update.you.duty != Some(Duty::Contribute) {
            return None;
        }
        let draw = || std::mem::replace(&mut self.next_contribution, fresh_contribution());
        Some(ClientMessage::Contribute {
            randomness: watched
                .witness
                .contribution
                .get_or_insert_with(draw)
                .clone(),
            commitment: watched.witness.commitment(),
        })
    }
}
