//! Bots' turns. A move goes out one beat after the turn began, however soon it was chosen, so that
//! the wait says nothing of how many moves the bot had.

use dominoes_engine::Seat;
use dominoes_protocol::{ErrorCode, Phase, Problem};
use game_module_contract::{BotSeats, GameError};

use super::Room;
use super::state::Seating;
use super::timers::{BotTurn, TurnId};
use crate::rooms::bot_pool::{BotJob, Priority};
use crate::rooms::game::{DEFAULT_LEVEL, TableRules};
use crate::rooms::world::Purpose;

/// How long the slowest of a table's bots takes over a move. Every level was checked as it was set.
fn thinking_time(rules: &TableRules, seating: &Seating) -> u64 {
    let times = seating.bots().flat_map(|bot| rules.thinking_ms(&bot.level));
    times.max().unwrap_or(0).into()
}

impl Room {
    /// Takes a bot's choice, unless the table has moved on.
    pub fn answer(&mut self, turn: TurnId, action: String) {
        let waiting = self.timers.bot_turn.as_mut();
        if let Some(waiting) = waiting.filter(|waiting| waiting.turn == turn) {
            waiting.choice.get_or_insert(action);
        }
    }

    /// Keeps time for the table's bots to think, or says that the server has none.
    pub(super) fn reserve_bot_capacity(&mut self) -> Result<(), Problem> {
        self.reserve(thinking_time(&self.state.rules, &self.state.seating))
    }

    /// The same for a change to the table. One that asks for no more time is never refused.
    pub(super) fn reserve_for_change(
        &mut self,
        rules: &TableRules,
        seating: &Seating,
    ) -> Result<(), Problem> {
        let wanted = thinking_time(rules, seating);
        match wanted > thinking_time(&self.state.rules, &self.state.seating) {
            true => self.reserve(wanted),
            false => Ok(()),
        }
    }

    fn reserve(&mut self, milliseconds: u64) -> Result<(), Problem> {
        if !self.reservation.resize(milliseconds) {
            let cause = "the server has no time for more bots of that level just now";
            return Err(ErrorCode::LevelBusy.because(cause));
        }
        Ok(())
    }

    /// Plays a bot's move that is due, runs the turn clock, and asks the bot that is then on turn.
    pub(super) fn run_turn(&mut self, now: u64) -> Option<(TurnId, BotJob)> {
        if !self.is_running() {
            self.timers.pause();
            if self.state.is_between_matches() {
                self.reservation.resize(0);
            }
            return None;
        }
        let is_reserved = self.reserve_bot_capacity().is_ok();
        (self.timers.spectators_read_until).take_if(|until| *until <= now);
        self.play_bot_move_if_due(now);
        self.run_turn_clock(now);

        let Some((seat, turn)) = self.bot_to_move() else {
            self.timers.bot_turn = None;
            return None;
        };
        if (self.timers.bot_turn.as_ref()).is_some_and(|asked| asked.turn == turn) {
            return None;
        }
        self.timers.bot_turn = Some(BotTurn {
            turn,
            due: now + self.timing.beat,
            choice: None,
        });
        let job = self.bot_job(seat, is_reserved).unwrap_or_else(|error| {
            self.log_error("a bot cannot be asked", &error);
            None
        });
        job.map(|job| (turn, job))
    }

    fn bot_job(&self, seat: Seat, is_reserved: bool) -> Result<Option<BotJob>, GameError> {
        let Some((current, level)) = self.state.current_match().zip(self.bot_level_at(seat)) else {
            return Ok(None);
        };
        let priority = match (self.state.rules.thinking_ms(level)?, is_reserved) {
            (0, _) => Priority::Quick,
            (_, true) => Priority::Reserved,
            (_, false) => Priority::Unreserved,
        };
        let bots = BotSeats::from([(seat.to_string(), level.to_owned())]);
        let seed = u64::from_le_bytes(self.world.random(Purpose::Bot).as_chunks().0[0]);
        let request = current.state().latest().bot_request(&bots, seed)?;
        Ok(request.map(|request| BotJob {
            game: self.state.rules.game().module,
            request,
            priority,
        }))
    }

    fn play_bot_move_if_due(&mut self, now: u64) {
        let is_due = |asked: &mut BotTurn| asked.choice.is_some() && asked.due <= now;
        if let Some((seat, turn)) = self.bot_to_move()
            && let Some(asked) = self.timers.bot_turn.take_if(is_due)
            && let Some(action) = asked.choice.filter(|_| asked.turn == turn)
            && let Err(refusal) = self.play(seat, None, turn.version, &action, now)
        {
            let (code, cause) = (&self.state.code, refusal.message);
            tracing::error!("in room {code}, a bot's move was refused: {cause}");
        }
    }

    fn bot_to_move(&self) -> Option<(Seat, TurnId)> {
        self.turn()
            .filter(|&(seat, _)| self.bot_level_at(seat).is_some() && !self.is_result_being_read())
    }

    /// The level of the bot that has `seat`, or that stands in for its person.
    pub(super) fn bot_level_at(&self, seat: Seat) -> Option<&str> {
        if let Some(bot) = self.state.seating.bot_at(seat) {
            return Some(&bot.level);
        }
        let player = self.state.player_at(seat)?;
        let stands_in = self.attendance.is_away(player)
            || !self.is_shown_hand(player.id)
            || self.timers.timed_out == Some(seat);
        (stands_in && self.state.phase() == Phase::Playing).then_some(DEFAULT_LEVEL)
    }

    fn is_result_being_read(&self) -> bool {
        let mut spectators = self.state.spectators();
        let is_watched = self.timers.spectators_read_until.is_some()
            && spectators
                .any(|person| self.attendance.is_connected(person) && self.duty(person).is_some());
        is_watched || self.awaits_a_player()
    }
}
