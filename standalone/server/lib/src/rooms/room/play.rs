//! Moves, the pause between hands, and what the table waits for from each person.

use dominoes_engine::Seat;
use dominoes_protocol::{Duty, ErrorCode, Phase, Problem};
use game_module_contract::GameError;
use serde_json::Value;

use super::Room;
use super::state::{Attendee, Ending, Moved, PersonId, Stage};
use super::timers::TurnId;
use crate::rooms::problem::wrong_phase;

/// How many beats a hand's result takes to read. Bots give spectators that long, and the turn clock
/// adds it.
const READING_BEATS: u64 = 8;

impl Room {
    pub(super) fn act(
        &mut self,
        id: PersonId,
        version: u32,
        action: &Value,
        now: u64,
    ) -> Result<(), Problem> {
        let action = action.to_string();
        let played = self.play_own_move(id, version, &action, now);
        // An action that cannot be read is refused as that, whatever else is wrong.
        played.map_err(
            |refusal| match self.state.rules.game().module.parse_action(&action) {
                Ok(_) => refusal,
                Err(error) => ErrorCode::BadRequest.because(error.message),
            },
        )
    }

    fn play_own_move(
        &mut self,
        id: PersonId,
        version: u32,
        action: &str,
        now: u64,
    ) -> Result<(), Problem> {
        let seat = self.own_seat(id)?;
        // Even the game's refusal would tell them something of the hand.
        if self.state.phase() == Phase::Playing && !self.is_shown_hand(id) {
            return Err(ErrorCode::NotSeated.because("the seat is yours again from the next deal"));
        }
        self.play(seat, Some(id), version, action, now)?;
        self.timers.timed_out = None;
        Ok(())
    }

    pub(super) fn is_shown_hand(&self, id: PersonId) -> bool {
        let current = self.state.current_match();
        current.is_some_and(|current| current.has_hand(id))
    }

    /// The one way in which a move is made, `by` a person or else by a bot.
    pub(super) fn play(
        &mut self,
        seat: Seat,
        by: Option<PersonId>,
        version: u32,
        action: &str,
        now: u64,
    ) -> Result<(), Problem> {
        let bot_name = self.state.bot_name_at(seat);
        let person = by.and_then(|id| self.state.membership.get(id));
        let current = match &mut self.state.stage {
            Stage::Match(current) if !current.is_stopped() => current,
            Stage::Lobby | Stage::Dealing(_) | Stage::Match(_) => {
                return Err(wrong_phase("no match is being played"));
            }
        };
        match (current.play(seat, person, &bot_name, version, action)?, by) {
            (Moved::WithinHand, Some(id)) => current.mark_as_read(id),
            // Play has moved on, so somebody who comes back later does not stop it to read.
            (Moved::WithinHand, None) => current.stop_waiting_for_readers(),
            (Moved::EndedHand, _) => {
                current.show_hand_result(self.state.membership.people().map(|person| person.id));
                self.seat_those_who_claimed();
                self.deal_in_players();
                self.timers.timed_out = None;
                self.timers.spectators_read_until = Some(now + self.reading_time());
            }
            (Moved::EndedMatch, _) => self.end_match(&Ending::PlayedOut),
        }
        Ok(())
    }

    pub(super) fn reading_time(&self) -> u64 {
        READING_BEATS * self.timing.beat
    }

    /// Gives each seated person their seat's hand, which has just been dealt.
    pub(super) fn deal_in_players(&mut self) {
        for seat in self.state.rules.seats() {
            if let Some(player) = self.state.player_at(seat).cloned()
                && let Some(current) = self.state.match_in_play()
            {
                if let Err(error) = current.deal_in(&player, seat) {
                    self.log_error("a player cannot take their seat", &error);
                }
                self.state.membership.mark_as_played(player.id);
            }
        }
    }

    pub(super) fn read(&mut self, id: PersonId, hand: u32) {
        if let Some(current) = self.state.match_in_play()
            && current.state().progress().hands_ended.checked_sub(1) == Some(hand)
        {
            current.mark_as_read(id);
        }
    }

    pub(super) fn turn(&self) -> Option<(Seat, TurnId)> {
        let current = self.state.current_match()?;
        let turn = TurnId {
            match_number: self.state.match_number,
            version: current.state().version(),
        };
        Some((current.turn()?, turn))
    }

    /// What the table waits for from a person, other than a move.
    pub(super) fn duty(&self, person: &Attendee) -> Option<Duty> {
        let seat = self.state.seating.seat_of(person.id);
        let is_present = !self.attendance.is_away(person);
        match &self.state.stage {
            Stage::Lobby => None,
            Stage::Dealing(shuffle) => {
                let is_awaited = is_present && !self.timers.shuffle.has_given_up_on(person.id);
                (is_awaited && shuffle.awaits(seat?)).then_some(Duty::Contribute)
            }
            Stage::Match(current) if current.turn().is_some() => {
                (is_present && current.is_reading(person.id)).then_some(Duty::Read)
            }
            // Somebody who is away may only be reading the review, so no rematch starts without them.
            Stage::Match(_) => {
                let is_asked = seat.is_some() && !self.state.seating.wants_rematch(person.id);
                is_asked.then_some(Duty::PlayAgain)
            }
        }
    }

    pub(super) fn awaits_a_player(&self) -> bool {
        let mut players = self.state.players();
        players.any(|player| self.duty(player).is_some())
    }

    /// Reports a fault of the game's that no client asked for, and so none can be told of.
    pub(super) fn log_error(&self, what: &str, error: &GameError) {
        tracing::error!("in room {}, {what}: {error}", self.state.code);
    }
}
