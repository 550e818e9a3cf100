//! Bots' turns. A move goes out one beat after the turn began, however soon it was chosen, so that
//! the wait says nothing of how many moves the bot had.

use dominoes_bot::Level;
use dominoes_engine::{Action, Rules, Seat, View};
use dominoes_module::{BotRequest, BotSeats, Dominoes, GameModule};
use dominoes_protocol::{ErrorCode, Phase, Presence, Problem};

use super::Room;
use super::play::Played;
use super::stored::Chair;
use crate::rooms::bot_capacity::thinking_time;
use crate::rooms::thinkers::Priority;
use crate::rooms::world::Purpose;

/// One turn in a room's life: a version of one of its matches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    match_number: u32,
    version: u32,
}

/// What a bot is asked. The answer goes to [`Room::answer`].
pub struct Question {
    pub turn: Turn,
    pub request: BotRequest<View>,
    pub priority: Priority,
}

pub(super) struct BotTurn {
    turn: Turn,
    due: u64,
    choice: Option<Action>,
}

/// That of the strongest bot.
fn thinking_time_of(rules: &Rules, chairs: &[Chair]) -> u64 {
    let times = chairs.iter().map(|chair| match chair {
        Chair::Bot { level, .. } => thinking_time(*level, rules),
        Chair::Open | Chair::Person(_) => 0,
    });
    times.max().unwrap_or(0)
}

fn level_busy() -> Problem {
    ErrorCode::LevelBusy.because("the server has no time for more bots of that level just now")
}

impl Room {
    /// Takes a bot's choice, unless the table has moved on.
    pub fn answer(&mut self, turn: Turn, action: Action) {
        if let Some(thinking) = self
            .bot_turn
            .as_mut()
            .filter(|thinking| thinking.turn == turn)
        {
            thinking.choice.get_or_insert(action);
        }
    }

    /// Keeps time for the table's bots to think, or says that the server has none.
    pub(super) fn reserve(&mut self) -> Result<(), Problem> {
        let wanted = thinking_time_of(&self.stored.rules, &self.stored.chairs);
        let is_had = self.reservation.resize(wanted);
        is_had.then_some(()).ok_or_else(level_busy)
    }

    /// The same for a change to the table. One that asks for no more time is never refused.
    pub(super) fn reserve_any_more(
        &mut self,
        rules: Rules,
        chairs: &[Chair],
    ) -> Result<(), Problem> {
        let wanted = thinking_time_of(&rules, chairs);
        let is_more = wanted > thinking_time_of(&self.stored.rules, &self.stored.chairs);
        let is_had = !is_more || self.reservation.resize(wanted);
        is_had.then_some(()).ok_or_else(level_busy)
    }

    pub(super) fn run_bots(&mut self, now: u64) -> Option<Question> {
        let is_reserved = self.reserve().is_ok();
        self.spectators_read_until.take_if(|until| *until <= now);
        self.play_if_due(now);
        self.run_clock(now);
        let Some((seat, level, turn)) = self.bot_to_move() else {
            self.bot_turn = None;
            return None;
        };
        if self.bot_turn.as_ref().map(|thinking| thinking.turn) == Some(turn) {
            return None;
        }
        self.bot_turn = Some(BotTurn {
            turn,
            due: now + self.timing.beat,
            choice: None,
        });
        let bots = BotSeats::from([(seat.to_string(), level.to_string())]);
        let seed = u64::from_le_bytes(*self.world.random(Purpose::Bot).first_chunk()?);
        let request = Dominoes.bot_request(self.stored.game()?, &bots, seed);
        Some(Question {
            turn,
            request: request.ok()??,
            priority: match (thinking_time(level, &self.stored.rules), is_reserved) {
                (0, _) => Priority::Quick,
                (_, true) => Priority::Reserved,
                (_, false) => Priority::Unreserved,
            },
        })
    }

    fn play_if_due(&mut self, now: u64) -> Option<()> {
        let (seat, _, turn) = self.bot_to_move()?;
        let is_due = |thinking: &mut BotTurn| thinking.choice.is_some() && thinking.due <= now;
        let thinking = self.bot_turn.take_if(is_due)?;
        let action = thinking.choice.filter(|_| thinking.turn == turn)?;
        if self.play(seat, None, turn.version, action, now).ok()? == Played::WithinHand {
            // Play has moved on, so somebody who comes back later does not stop it to read.
            for attendee in &mut self.stored.people {
                attendee.reading = false;
            }
        }
        Some(())
    }

    pub(super) fn next_bot_due(&self) -> Option<u64> {
        let chosen = self
            .bot_turn
            .as_ref()
            .filter(|thinking| thinking.choice.is_some());
        chosen
            .map(|thinking| thinking.due)
            .or(self.spectators_read_until)
    }

    pub(super) fn turn(&self) -> Option<(Seat, Turn)> {
        let game = self.stored.game()?;
        let seat = game.turn()?;
        let turn = Turn {
            match_number: self.stored.match_number,
            version: Dominoes.version_of(game),
        };
        Some((seat, turn))
    }

    fn bot_to_move(&self) -> Option<(Seat, Level, Turn)> {
        let (seat, turn) = self.turn()?;
        let level = self.bot_at(seat).filter(|_| !self.is_being_read())?;
        Some((seat, level, turn))
    }

    /// The level of the bot that has `seat`, or that stands in for its person.
    pub(super) fn bot_at(&self, seat: Seat) -> Option<Level> {
        if let Chair::Bot { level, .. } = self.stored.chairs[seat.index()] {
            return Some(level);
        }
        let is_away = self.is_away(self.stored.sitter(seat)?);
        let stands_in = is_away || !self.has_tiles(seat) || self.hurried == Some(seat);
        (stands_in && self.stored.phase() == Phase::Playing).then(Level::default)
    }

    fn is_being_read(&self) -> bool {
        let mut spectators = self.stored.spectators();
        let watched = self.spectators_read_until.is_some()
            && spectators.any(|it| it.reading && self.presence(it) == Presence::Connected);
        watched || self.awaits_a_sitter()
    }
}
