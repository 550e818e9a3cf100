//! Records a room's updates in the browser's storage, and its finished matches in the history.

use dominoes_engine::Seat;
use dominoes_protocol::PastMatch;

use super::api;
use super::error::RoomError;
use super::evidence::RandomValues;
use super::faces::board_animal;
use super::messages::{ClientMessage, RoomInfo, Update};
use super::saved_room::{SavedRoom, random_contribution};
use super::watched_deal::{PlayerAction, WatchedDeal};
use crate::game::{GameRecord, in_any_game, map_game};
use crate::history::{Finished, HistoryEntry};
use crate::storage::{self, Key};

/// The note that holds [`RandomValues::salt`].
const SALT: &str = "contribution-salt";
/// The note of how many deals were discarded in rooms that have been forgotten.
const FORGOTTEN_DEALS: &str = "forgotten-deals";

fn draw_salt() -> String {
    storage::cache::set(SALT, &random_contribution());
    storage::cache::get(SALT).unwrap_or_default()
}

fn forgotten_deals() -> u32 {
    let count = storage::cache::get(FORGOTTEN_DEALS).and_then(|count| count.parse().ok());
    count.unwrap_or_default()
}

/// Takes the count of the deals that were discarded in rooms other than `code`.
fn discarded_elsewhere(code: &str) -> u32 {
    let mut count = forgotten_deals();
    storage::cache::set(FORGOTTEN_DEALS, "0");
    for other in SavedRoom::codes().iter().filter(|other| *other != code) {
        count += SavedRoom::load(other)
            .map_or(0, |mut saved| saved.change(SavedRoom::pass_on_discarded));
    }
    count
}

impl SavedRoom {
    /// Drops the token for good, unless another tab has replaced it. Only the player asks for this.
    pub fn forget(&self) {
        let is_own = |stored: &Self| stored.ticket.token == self.ticket.token;
        if let Some(mut stored) = Self::load(&self.ticket.code).filter(is_own) {
            let count = forgotten_deals() + stored.pass_on_discarded();
            storage::cache::set(FORGOTTEN_DEALS, &count.to_string());
            Key::<Self>::of(&self.ticket.code).remove();
        }
    }

    /// Puts a match that ended while this browser was away in the history.
    ///
    /// # Errors
    /// The server could not answer just now.
    pub async fn fetch_missed_match(&self, update: &Update) -> Result<(), RoomError> {
        let Some(number) = self.reloaded().missed(&update.room) else {
            return Ok(());
        };
        match api::ended_match(&self.ticket.code, number).await {
            Ok((reveal, past)) => self.reloaded().change(|saved| {
                if saved.missed(&update.room) == Some(number) {
                    saved.save_to_history(&reveal.record, past, update);
                }
            }),
            Err(error) if error.is_transient() => return Err(error),
            // The room or the match is gone, so asking again would not help.
            Err(_) => {}
        }
        Ok(())
    }

    /// Stores what an update shows of the deal, and returns the answer that the update asks for.
    pub fn record_update(&mut self, update: &Update) -> Option<ClientMessage> {
        let random = RandomValues {
            contribution: random_contribution(),
            salt: storage::cache::get(SALT).unwrap_or_else(draw_salt),
            history_id: Finished::new_id(),
        };
        let code = self.ticket.code.clone();
        self.change(|saved| {
            let answer = saved.observe(update, random, || discarded_elsewhere(&code));
            // By now every tab can read the contribution, and the salt must not make another.
            if matches!(answer, Some(ClientMessage::Contribute { .. })) {
                draw_salt();
            }
            saved.name.clone_from(&update.room.table.name);
            saved.person = Some(update.you.id);
            if let Some(reveal) = &update.reveal {
                saved.save_to_history(&reveal.record, past_match(&update.room), update);
            }
            answer
        })
    }

    fn save_to_history(&mut self, record: &GameRecord, past: PastMatch, update: &Update) {
        if let Some(finished) = self.finish(record, &past.result) {
            with_room_details(finished, past, update).save();
        }
    }

    /// Records what the player does about the deal that this tab shows.
    pub fn note(&mut self, act: PlayerAction) {
        let shown = self.deal();
        self.change(|saved| {
            let is_shown = |watched: &&mut WatchedDeal| Some(watched.witness.commitment()) == shown;
            if let Some(watched) = saved.watched.as_mut().filter(is_shown) {
                watched.note(act);
            }
        });
    }

    /// The match that has just ended, if this browser watched it.
    pub fn finished(&self, update: &Update) -> Option<HistoryEntry> {
        let record = update.reveal.as_ref()?.record.clone();
        let finished = self.watched.as_ref()?.finished(record)?;
        let past = past_match(&update.room);
        Some(with_room_details(finished, past, update))
    }
}

/// Adds the teams' names and the people's faces, as they were, to a match of `update`'s room.
pub fn with_room_details(entry: HistoryEntry, past: PastMatch, update: &Update) -> HistoryEntry {
    let teams = past.result.teams.clone();
    let you = update.you.id;
    // A review names a seat after its reader, or else after the last person who played it.
    let animal = |seat: Seat| {
        let stints = past.stints.iter().filter(|stint| stint.seat == seat);
        let named =
            stints.max_by_key(|stint| (stint.person_id.is_some(), stint.person_id == Some(you)));
        board_animal(named?.animal)
    };
    let animals =
        in_any_game!(&entry, finished => finished.record.rules.seats().map(animal).collect());
    map_game!(entry, finished => Finished { animals, ..finished }.at_table(past, you, &teams))
}

fn past_match(room: &RoomInfo) -> PastMatch {
    PastMatch {
        result: room.result().cloned().unwrap_or_default(),
        stints: room.stints.clone(),
    }
}
