//! This browser's side of a fair deal. The module trusts nothing that the server says. It does no
//! I/O, so that its tests can act as a server that cheats.
//!
//! Once a server has this browser's contribution, it knows the deal and could discard one that it
//! does not like. So the browser counts each such deal against the next, until one is played. Only
//! the browser's own messages and a record that passes the check can show that a deal was played.

#[cfg(test)]
mod tests;

use dominoes_client::Verdict;
use dominoes_engine::Commitment;
use dominoes_protocol::{Duty, MatchResult, Phase};
use sha2::{Digest, Sha256};

use super::messages::{ClientMessage, RoomInfo, Update};
use super::saved_room::SavedRoom;
use super::watched_deal::WatchedDeal;
use super::witness::AnyWitness;
use crate::game::{GameRecord, in_any_game};
use crate::history::HistoryEntry;

/// Random values that an update may need.
pub struct RandomValues {
    pub contribution: String,
    /// The salt is shared by this browser's tabs, and is in no backup. A restored room holds a
    /// contribution that the server may have had since, so each contribution is mixed with the
    /// salt.
    pub salt: String,
    pub history_id: String,
}

impl SavedRoom {
    /// The commitment of the deal that is being watched.
    pub fn deal(&self) -> Option<Commitment> {
        Some(self.watched.as_ref()?.witness.commitment())
    }

    /// Whether another tab has moved on from the `known_deal` to a deal that is not `room`'s. Then
    /// `room` may be the older of the two, and recording it would throw evidence away.
    pub fn may_have_newer_deal_than(
        &self,
        room: &RoomInfo,
        known_deal: Option<Commitment>,
    ) -> bool {
        ![known_deal, room.commitment].contains(&self.deal())
    }

    /// The number of a match that the player had a seat in and did not see end.
    pub(super) fn missed(&self, room: &RoomInfo) -> Option<u32> {
        let watched = self.watched.as_ref()?;
        let is_owed = watched.seat.is_some() && !watched.in_history;
        (is_owed && watched.number < room.match_number).then_some(watched.number)
    }

    /// Records an update, and returns this browser's part of the shuffle if the update asks for it.
    /// A new deal also counts the deals that were `discarded_elsewhere`, in other rooms.
    pub(super) fn observe(
        &mut self,
        update: &Update,
        random: RandomValues,
        discarded_elsewhere: impl FnOnce() -> u32,
    ) -> Option<ClientMessage> {
        let room = &update.room;
        if !matches!(&self.watched, Some(watched) if watched.is_dealt_in(room)) {
            self.watch_next(room, random.history_id, discarded_elsewhere);
        }
        let watched = self.watched.as_mut()?;
        if let Some(view) = &update.view {
            watched.witness.observe(view);
            watched.seat = view.viewer().or(watched.seat);
            watched.offered_to_stop &= view.hand_number() <= watched.hand;
            watched.hand = watched.hand.max(view.hand_number());
        }
        // A deal in the history can no longer be counted as discarded, so it gets no contribution.
        if update.you.duty != Some(Duty::Contribute) || watched.in_history {
            return None;
        }
        let commitment = watched.witness.commitment();
        Some(match &room.seals {
            None => {
                let draw = || {
                    let contribution =
                        std::mem::replace(&mut self.next_contribution, random.contribution);
                    hex::encode(&Sha256::digest(contribution + &random.salt)[..16])
                };
                let seat = update.you.seat?;
                let seal = in_any_game!(&mut watched.witness, witness => witness.seal(seat, draw));
                ClientMessage::Seal { commitment, seal }
            }
            Some(seals) => {
                let randomness =
                    in_any_game!(&mut watched.witness, witness => witness.open(seals))?;
                self.counted_elsewhere = false;
                ClientMessage::Contribute {
                    commitment,
                    randomness,
                }
            }
        })
    }

    fn watch_next(
        &mut self,
        room: &RoomInfo,
        history_id: String,
        discarded_elsewhere: impl FnOnce() -> u32,
    ) {
        let vanished = self.watched.take().filter(|watched| !watched.in_history);
        self.discarded += u32::from(vanished.as_ref().is_some_and(WatchedDeal::is_pending));
        // A commitment first seen together with its secret proves nothing.
        let Some(commitment) = room.commitment.filter(|_| room.phase != Phase::Ended) else {
            return;
        };
        self.discarded += discarded_elsewhere();
        let follows_a_reshuffle =
            vanished.is_some_and(|deal| deal.is_pending() || deal.follows_a_reshuffle);
        self.watched = Some(WatchedDeal {
            number: room.match_number,
            history_id,
            seat: None,
            witness: AnyWitness::remote(commitment, room.rules, self.discarded),
            in_history: false,
            follows_a_reshuffle,
            moves_sent: 0,
            moved_at: None,
            hand: 0,
            offered_to_stop: false,
            gave_up_seat: false,
        });
    }

    /// Returns how many discarded deals another room must count, and returns 0 after that. A server
    /// could discard a deal by breaking its room, but a match with a move may only be paused.
    pub(super) fn pass_on_discarded(&mut self) -> u32 {
        let watched = self.watched.as_ref();
        if self.counted_elsewhere || watched.is_some_and(|watched| watched.moves_sent > 0) {
            return 0;
        }
        let count = self.discarded + u32::from(watched.is_some_and(WatchedDeal::is_pending));
        self.counted_elsewhere = count > 0;
        count
    }

    /// Returns the watched match for the history, the first time that its record comes.
    pub(super) fn finish(
        &mut self,
        record: &GameRecord,
        result: &MatchResult,
    ) -> Option<HistoryEntry> {
        let is_owed =
            |deal: &&mut WatchedDeal| !deal.in_history && deal.witness.is_same_family(record);
        let watched = self.watched.as_mut().filter(is_owed)?;
        if watched.knows_why_it_stopped(result) {
            in_any_game!(&mut watched.witness, witness => witness.observe_stop());
        }
        let entry = watched.finished(record.clone())?;
        let was_played_fairly = in_any_game!(&entry, finished => {
            let record = &finished.record;
            record.replay().is_ok_and(|game| watched.was_played(&game))
                && (finished.witness.iter()).all(|witness| witness.check(record).verdict() != Verdict::Failed)
        });
        if was_played_fairly {
            self.discarded = 0;
        } else {
            self.discarded += u32::from(watched.is_pending());
        }
        watched.in_history = true;
        Some(entry)
    }
}
