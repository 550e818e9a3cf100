//! This browser's side of a fair deal. It takes nothing that the server says on trust, and does no
//! I/O, so that its tests can be a server that cheats.
//!
//! Once a server has this browser's contribution it knows the deal, and could be rid of one that
//! it does not like. So each such deal is counted against the next, until one is played. Only what
//! this browser sent, and a record that passes the check, can show that one was.

#[cfg(test)]
mod tests;

use dominoes_client::{Verdict, Witness};
use dominoes_engine::{Commitment, Match, Record, Seat};
use dominoes_protocol::{ClientMessage, Duty, MatchResult, Phase, RoomInfo, Update};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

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
    /// Whether the deal before it had this browser's randomness, and vanished with no record.
    #[serde(default)]
    pub follows_a_reshuffle: bool,
    /// How many moves this browser has sent. A move that is sent again counts once.
    #[serde(default)]
    moves_sent: u32,
    /// The version that the latest of them answered.
    #[serde(default)]
    moved_at: Option<u32>,
    /// The latest hand that was shown.
    #[serde(default)]
    hand: u32,
    /// Whether the player has offered to concede or call off. An offer lapses with its hand.
    #[serde(default, alias = "agreed_to_call_off")]
    offered_to_stop: bool,
    #[serde(default)]
    gave_up_seat: bool,
}

/// Random values, for if an update needs them.
pub struct Fresh {
    pub contribution: String,
    /// Shared by this browser's tabs, and in no backup. A restored visit holds a contribution that
    /// the server may since have had, so each is mixed with this.
    pub salt: String,
    pub history_id: String,
}

/// What the player does about a match. The browser knows it without being told.
#[derive(Clone, Copy)]
pub enum PlayerAct {
    Move { version: u32 },
    Offer { to_stop: bool },
    GiveUpSeat,
}

impl PlayerAct {
    /// The act that sending `message` is, if any.
    pub fn of(message: &ClientMessage) -> Option<Self> {
        if let &ClientMessage::Act { version, .. } = message {
            Some(Self::Move { version })
        } else if let ClientMessage::Offer { to } = message {
            let to_stop = to.is_some();
            Some(Self::Offer { to_stop })
        } else {
            let rises = matches!(message, ClientMessage::Stand {} | ClientMessage::Leave {});
            rises.then_some(Self::GiveUpSeat)
        }
    }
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

    pub(super) fn note(&mut self, act: PlayerAct) {
        match act {
            PlayerAct::Move { version } => {
                self.moves_sent += u32::from(Some(version) > self.moved_at);
                self.moved_at = self.moved_at.max(Some(version));
                self.gave_up_seat = false;
            }
            PlayerAct::Offer { to_stop } => self.offered_to_stop = to_stop,
            PlayerAct::GiveUpSeat => self.gave_up_seat = true,
        }
    }

    /// Whether it is the player who chose not to play on.
    fn is_given_up(&self) -> bool {
        self.offered_to_stop || self.gave_up_seat
    }

    /// Whether the server knows this deal, and has given no record of it.
    fn is_pending(&self) -> bool {
        self.witness.has_opened() && !self.in_history
    }

    /// Whether the player moved and then gave the match up, or else made half of their seat's moves
    /// in a match that was won. A server can play a match out by itself, in an instant.
    fn was_played(&self, game: &Match) -> bool {
        let seat_moves = game.log().filter(|it| Some(it.player_id) == self.seat);
        let made_half = 2 * self.moves_sent as usize >= seat_moves.count();
        self.moves_sent > 0 && (self.is_given_up() || (made_half && game.winner().is_some()))
    }

    /// Whether the player gave the match up, or was playing it when others conceded. The server's
    /// `result` can only take that away.
    fn knows_why_it_stopped(&self, result: &MatchResult) -> bool {
        let own_side_conceded = self.seat.is_some_and(|it| result.conceded.contains(&it));
        let others_conceded = !result.called_off && !own_side_conceded;
        result.is_stopped() && (self.is_given_up() || (self.moves_sent > 0 && others_conceded))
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

    /// Notes an update, and gives this browser's part of the shuffle if it asks for that. A new deal
    /// also counts those that were `discarded_elsewhere`, at other tables.
    pub(super) fn observe(
        &mut self,
        update: &Update,
        fresh: Fresh,
        discarded_elsewhere: impl FnOnce() -> u32,
    ) -> Option<ClientMessage> {
        let room = &update.room;
        if !self.watched.as_ref().is_some_and(|it| it.is_dealt_in(room)) {
            self.watch_next(room, fresh.history_id, discarded_elsewhere);
        }
        let watched = self.watched.as_mut()?;
        if let Some(view) = &update.view {
            watched.witness.observe(view);
            watched.seat = view.viewer_ids.first().copied().or(watched.seat);
            watched.offered_to_stop &= view.hand_number <= watched.hand;
            watched.hand = watched.hand.max(view.hand_number);
        }
        // A deal that is in the history has been counted, or not, for good.
        if update.you.duty != Some(Duty::Contribute) || watched.in_history {
            return None;
        }
        let commitment = watched.witness.commitment();
        Some(match &room.seals {
            None => {
                let draw = || {
                    let drawn = std::mem::replace(&mut self.next_contribution, fresh.contribution);
                    hex::encode(&Sha256::digest(drawn + &fresh.salt)[..16])
                };
                let seal = watched.witness.seal(update.you.seat?, draw);
                ClientMessage::Seal { commitment, seal }
            }
            Some(seals) => {
                let randomness = watched.witness.open(seals)?;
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
        let vanished = self.watched.take().filter(|it| !it.in_history);
        self.discarded += u32::from(vanished.as_ref().is_some_and(Watched::is_pending));
        // A commitment first seen together with its secret proves nothing.
        let Some(commitment) = room.commitment.filter(|_| room.phase != Phase::Ended) else {
            return;
        };
        self.discarded += discarded_elsewhere();
        self.watched = Some(Watched {
            number: room.match_number,
            history_id,
            seat: None,
            witness: Witness::remote(commitment, room.rules, self.discarded),
            in_history: false,
            follows_a_reshuffle: vanished
                .is_some_and(|it| it.is_pending() || it.follows_a_reshuffle),
            moves_sent: 0,
            moved_at: None,
            hand: 0,
            offered_to_stop: false,
            gave_up_seat: false,
        });
    }

    /// How many discarded deals another table must count, which it is told once. A server could
    /// be rid of a deal by breaking its table, but a match with a move in it may only be paused.
    pub(super) fn pass_on_discarded(&mut self) -> u32 {
        let watched = self.watched.as_ref();
        if self.counted_elsewhere || watched.is_some_and(|it| it.moves_sent > 0) {
            return 0;
        }
        let count = self.discarded + u32::from(watched.is_some_and(Watched::is_pending));
        self.counted_elsewhere = count > 0;
        count
    }

    /// The watched match for the history, the first time that a record of it comes.
    pub(super) fn finish(&mut self, record: &Record, result: &MatchResult) -> Option<Finished> {
        let watched = self.watched.as_mut().filter(|it| !it.in_history)?;
        if watched.knows_why_it_stopped(result) {
            watched.witness.observe_stop();
        }
        let passes = || watched.witness.check(record).verdict() != Verdict::Failed;
        if record.replay().is_ok_and(|it| watched.was_played(&it)) && passes() {
            self.discarded = 0;
        } else {
            self.discarded += u32::from(watched.is_pending());
        }
        watched.in_history = true;
        Some(watched.finished(record.clone()))
    }
}
