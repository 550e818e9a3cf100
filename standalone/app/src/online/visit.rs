//! What this browser keeps of a room: the way back in, and its evidence of the deal.

use dominoes_engine::{Record, Seat};
use dominoes_protocol::{ClientMessage, PastMatch, RoomInfo, Ticket, Update};
use serde::{Deserialize, Serialize};

use super::api;
use super::evidence::{Fresh, PlayerAct, Watched};
use super::faces::drawn;
use super::recovery::KeyState;
use super::trouble::Trouble;
use crate::browser;
use crate::history::Finished;
use crate::storage::{self, Key};

/// The note that holds [`Fresh::salt`].
const SALT: &str = "contribution-salt";
/// The note of how many deals were discarded at tables that have been forgotten.
const FORGOTTEN_DEALS: &str = "forgotten-deals";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub ticket: Ticket,
    /// Drawn ahead, so that two tabs seal the same.
    pub(super) next_contribution: String,
    pub watched: Option<Watched>,
    /// How many deals in a row have had this browser's randomness and not been played in it.
    #[serde(default)]
    pub(super) discarded: u32,
    /// Whether another table has counted them too.
    #[serde(default)]
    pub(super) counted_elsewhere: bool,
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

fn draw_salt() -> String {
    storage::notes::set(SALT, &fresh_contribution());
    storage::notes::get(SALT).unwrap_or_default()
}

fn forgotten_deals() -> u32 {
    let count = storage::notes::get(FORGOTTEN_DEALS).and_then(|it| it.parse().ok());
    count.unwrap_or_default()
}

/// Takes the count of the deals that were discarded at other tables than `code`'s.
fn discarded_elsewhere(code: &str) -> u32 {
    let mut count = forgotten_deals();
    storage::notes::set(FORGOTTEN_DEALS, "0");
    for other in Visit::codes().iter().filter(|it| *it != code) {
        count += Visit::load(other).map_or(0, |mut it| it.change(Visit::pass_on_discarded));
    }
    count
}

impl Visit {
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
        storage::ids::<Self>()
    }

    pub fn load(code: &str) -> Option<Self> {
        Key::of(code).load()
    }

    /// Drops the token for good, unless another tab has replaced it. Only the player asks for this.
    pub fn forget(&self) {
        if let Some(mut stored) = self.stored() {
            let count = forgotten_deals() + stored.pass_on_discarded();
            storage::notes::set(FORGOTTEN_DEALS, &count.to_string());
            Key::<Self>::of(&self.ticket.code).remove();
        }
    }

    fn save(&self) {
        Key::of(&self.ticket.code).save(self);
    }

    fn stored(&self) -> Option<Self> {
        Self::load(&self.ticket.code).filter(|it| it.ticket.token == self.ticket.token)
    }

    /// Takes over what another tab has noted.
    pub fn caught_up(&self) -> Self {
        let mut latest = self.clone();
        latest.change(|_| ());
        latest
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
            salt: storage::notes::get(SALT).unwrap_or_else(draw_salt),
            history_id: Finished::new_id(),
        };
        let code = self.ticket.code.clone();
        self.change(|visit| {
            let answer = visit.observe(update, fresh, || discarded_elsewhere(&code));
            // By now every tab can read the contribution, and the salt must not make another.
            if matches!(answer, Some(ClientMessage::Contribute { .. })) {
                draw_salt();
            }
            visit.name.clone_from(&update.room.table.name);
            visit.person = Some(update.you.id);
            if let Some(reveal) = &update.reveal {
                visit.keep(&reveal.record, past_match(&update.room), update);
            }
            answer
        })
    }

    fn keep(&mut self, record: &Record, past: PastMatch, update: &Update) {
        if let Some(finished) = self.finish(record, &past.result) {
            at_table(finished, past, update).save();
        }
    }

    /// Notes what the player does about the deal that this tab shows.
    pub fn note(&mut self, act: PlayerAct) {
        let shown = self.deal();
        self.change(|visit| {
            let is_shown = |it: &&mut Watched| Some(it.witness.commitment()) == shown;
            if let Some(watched) = visit.watched.as_mut().filter(is_shown) {
                watched.note(act);
            }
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
        Some(at_table(watched, past_match(&update.room), update))
    }

    /// Makes a change to the latest that any tab has stored, and stores it. A tab with an older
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

/// A match of the table that `update` shows, with its teams' names and its people's faces as they were.
pub fn at_table(finished: Finished, past: PastMatch, update: &Update) -> Finished {
    let (teams, you) = (past.result.teams.clone(), update.you.id);
    // A review names a seat after its reader, or else after the last person who played it.
    let animal = |seat: Seat| {
        let stints = past.stints.iter().filter(|it| it.seat == seat);
        let named = stints.max_by_key(|it| (it.person_id.is_some(), it.person_id == Some(you)));
        drawn(named?.animal)
    };
    let animals = finished.record.rules.seats().map(animal).collect();
    Finished {
        animals,
        ..finished
    }
    .at_table(past, you, &teams)
}

fn past_match(room: &RoomInfo) -> PastMatch {
    PastMatch {
        result: room.result().cloned().unwrap_or_default(),
        stints: room.stints.clone(),
    }
}
