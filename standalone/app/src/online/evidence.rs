//! This browser's side of a fair deal. It takes nothing that the server says on trust, and does no
//! I/O, so that its tests can be a server that cheats.

#[cfg(test)]
mod tests;

use dominoes_client::{Verdict, Witness};
use dominoes_engine::{Commitment, Record, Seat};
use dominoes_protocol::{ClientMessage, Duty, MatchResult, Phase, RoomInfo, Update};
use serde::{Deserialize, Serialize};

use super::visit::Visit;
use crate::history::Finished;

/// The latest deal that this browser saw in the room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Watched {
    number: u32,
    history_id: String,
    seat: Option<Seat>,
    pub witness: Witness,
    in_history: bool,
    #[serde(default)]
    pub(super) agreed_to_call_off: bool,
}

/// Random values, for if an update needs them.
pub struct Fresh {
    pub contribution: String,
    pub history_id: String,
}

impl Watched {
    pub fn finished(&self, record: Record) -> Finished {
        Finished {
            seat: self.seat,
            witness: Some(self.witness.clone()),
            ..Finished::new(self.history_id.clone(), record)
        }
    }

    fn is_dealt_in(&self, room: &RoomInfo) -> bool {
        (self.number, Some(self.witness.commitment())) == (room.match_number, room.commitment)
    }
}

impl Visit {
    /// The commitment of the deal that is being watched.
    pub fn deal(&self) -> Option<Commitment> {
        self.watched.as_ref().map(|it| it.witness.commitment())
    }

    /// Whether another tab has moved on from the deal that this one `knew`, and not to where `room`
    /// is. Then `room` may be the older of the two, and to note it would throw evidence away.
    pub fn may_be_ahead_of(&self, room: &RoomInfo, knew: Option<Commitment>) -> bool {
        ![knew, room.commitment].contains(&self.deal())
    }

    /// The number of a match that the player had a seat in and did not see end.
    pub(super) fn missed(&self, room: &RoomInfo) -> Option<u32> {
        let watched = self.watched.as_ref()?;
        let is_owed = watched.seat.is_some() && !watched.in_history;
        (is_owed && watched.number < room.match_number).then_some(watched.number)
    }

    /// Notes an update, and gives this browser's part of the shuffle if it asks for that.
    pub(super) fn observe(&mut self, update: &Update, fresh: Fresh) -> Option<ClientMessage> {
        let room = &update.room;
        if !self.watched.as_ref().is_some_and(|it| it.is_dealt_in(room)) {
            self.watch_next(room, fresh.history_id);
        }
        let Watched { witness, seat, .. } = self.watched.as_mut()?;
        if let Some(view) = &update.view {
            witness.observe(view);
            *seat = view.viewer_ids.first().copied().or(*seat);
        }
        if update.you.duty != Some(Duty::Contribute) {
            return None;
        }
        let commitment = witness.commitment();
        Some(match &room.seals {
            None => {
                let draw = || std::mem::replace(&mut self.next_contribution, fresh.contribution);
                let seal = witness.seal(update.you.seat?, draw);
                ClientMessage::Seal { commitment, seal }
            }
            Some(seals) => ClientMessage::Contribute {
                commitment,
                randomness: witness.open(seals)?,
            },
        })
    }

    fn watch_next(&mut self, room: &RoomInfo, history_id: String) {
        if let Some(last) = self.watched.take() {
            self.discarded += u32::from(!last.in_history && last.witness.has_opened());
        }
        // A commitment first seen together with its secret proves nothing.
        let commitment = room.commitment.filter(|_| room.phase != Phase::Ended);
        self.watched = commitment.map(|commitment| Watched {
            number: room.match_number,
            history_id,
            seat: None,
            witness: Witness::remote(commitment, room.rules, self.discarded),
            in_history: false,
            agreed_to_call_off: false,
        });
    }

    /// Lets the record stop early if the match was conceded, which counts as a result. To call it
    /// off is to throw a deal away, so that needs this player's own word, unless they have no seat.
    pub(super) fn observe_result(&mut self, result: &MatchResult, has_seat: bool) {
        if let Some(watched) = self.watched.as_mut().filter(|it| !it.in_history) {
            let had_a_say = has_seat && watched.witness.has_opened();
            let is_agreed = !result.called_off || watched.agreed_to_call_off || !had_a_say;
            if result.is_stopped() && is_agreed {
                watched.witness.observe_stop();
            }
        }
    }

    /// The watched match for the history, the first time that a record of it comes.
    pub(super) fn finish(&mut self, record: &Record) -> Option<Finished> {
        let watched = self.watched.as_mut().filter(|it| !it.in_history)?;
        watched.in_history = true;
        // A deal counts as played only if the record accounts for it.
        self.discarded = match watched.witness.check(record).verdict() {
            Verdict::Failed => self.discarded + u32::from(watched.witness.has_opened()),
            Verdict::Fair | Verdict::Unproven => 0,
        };
        Some(watched.finished(record.clone()))
    }
}
