//! What this browser has seen and done in one deal, which is its evidence for the check of that
//! deal.

use dominoes_engine::Seat;
use dominoes_engine::family::Match;
use dominoes_protocol::MatchResult;
use serde::{Deserialize, Serialize};

use super::messages::{ClientMessage, RoomInfo};
use super::witness::AnyWitness;
use crate::family::AppFamily;
use crate::game::{GameRecord, in_any_game};
use crate::history::HistoryEntry;

/// The latest deal that this browser saw in the room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WatchedDeal {
    pub number: u32,
    pub history_id: String,
    pub seat: Option<Seat>,
    pub witness: AnyWitness,
    pub in_history: bool,
    /// Whether the previous deal had this browser's contribution, and vanished with no record.
    #[serde(default)]
    pub follows_a_reshuffle: bool,
    /// How many moves this browser has sent. A move that is sent again counts once.
    #[serde(default)]
    pub moves_sent: u32,
    /// The version of the view that the latest move answered.
    #[serde(default)]
    pub moved_at: Option<u32>,
    /// The latest hand that was shown.
    #[serde(default)]
    pub hand: u32,
    /// Whether the player has offered to concede or call off. An offer lapses with its hand.
    #[serde(default, alias = "agreed_to_call_off")]
    pub offered_to_stop: bool,
    #[serde(default)]
    pub gave_up_seat: bool,
}

/// Something that the player does about a match, which the browser knows without the server.
#[derive(Clone, Copy)]
pub enum PlayerAction {
    Move { version: u32 },
    Offer { to_stop: bool },
    GiveUpSeat,
}

impl PlayerAction {
    /// Returns the action that `message` stands for, if any.
    pub fn of(message: &ClientMessage) -> Option<Self> {
        if let &ClientMessage::Act { version, .. } = message {
            Some(Self::Move { version })
        } else if let ClientMessage::Offer { to } = message {
            let to_stop = to.is_some();
            Some(Self::Offer { to_stop })
        } else {
            let stands_up = matches!(message, ClientMessage::Stand {} | ClientMessage::Leave {});
            stands_up.then_some(Self::GiveUpSeat)
        }
    }
}

impl WatchedDeal {
    /// The match for the history, unless the record is of another family than the deal was.
    pub fn finished(&self, record: GameRecord) -> Option<HistoryEntry> {
        let mut entry = self
            .witness
            .clone()
            .with_record(self.history_id.clone(), record)?;
        in_any_game!(&mut entry, finished => finished.seat = self.seat);
        Some(entry)
    }

    pub fn is_dealt_in(&self, room: &RoomInfo) -> bool {
        (self.number, Some(self.witness.commitment())) == (room.match_number, room.commitment)
            && self.witness.is_same_family(&room.rules)
    }

    pub(super) fn note(&mut self, act: PlayerAction) {
        match act {
            PlayerAction::Move { version } => {
                self.moves_sent += u32::from(Some(version) > self.moved_at);
                self.moved_at = self.moved_at.max(Some(version));
                self.gave_up_seat = false;
            }
            PlayerAction::Offer { to_stop } => self.offered_to_stop = to_stop,
            PlayerAction::GiveUpSeat => self.gave_up_seat = true,
        }
    }

    /// Whether the player chose not to play on.
    fn is_given_up(&self) -> bool {
        self.offered_to_stop || self.gave_up_seat
    }

    /// Whether the server knows this deal, and has given no record of it.
    pub fn is_pending(&self) -> bool {
        self.witness.has_opened() && !self.in_history
    }

    /// Whether the player moved and then gave the match up, or else made half of their seat's moves
    /// in a match that was won. A server can play a match out by itself, in an instant.
    pub fn was_played<F: AppFamily>(&self, game: &Match<F>) -> bool {
        let movers = game.log().map(|entry| Some(F::mover(entry)));
        let seat_moves = movers.filter(|&seat| seat == self.seat);
        let made_half = 2 * self.moves_sent as usize >= seat_moves.count();
        self.moves_sent > 0 && (self.is_given_up() || (made_half && game.turn().is_none()))
    }

    /// Whether the player gave the match up, or was playing it when others conceded. The server's
    /// `result` alone cannot make this true.
    pub fn knows_why_it_stopped(&self, result: &MatchResult) -> bool {
        let own_side_conceded = matches!(self.seat, Some(seat) if result.conceded.contains(&seat));
        let others_conceded = !result.called_off && !own_side_conceded;
        result.is_stopped() && (self.is_given_up() || (self.moves_sent > 0 && others_conceded))
    }
}
