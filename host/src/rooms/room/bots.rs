//! Bots' turns. A move goes out one beat after the turn began, however soon it was chosen, so that
//! the wait says nothing of how many moves the bot had.

use dominoes_bot::Level;
use dominoes_engine::{Action, Seat, View};
use dominoes_module::{Dominoes, GameModule};

use super::Room;
use super::play::Played;
use super::stored::Chair;
use crate::rooms::protocol::{Phase, Presence};

/// One point in a room's life: a version of one of its matches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    match_number: u32,
    version: u32,
}

/// What a bot is asked. The answer goes to [`Room::answer`].
pub struct Question {
    pub moment: Moment,
    pub view: View,
    pub level: Level,
}

pub(super) struct BotTurn {
    moment: Moment,
    due: u64,
    choice: Option<Action>,
}

impl Room {
    /// Takes a bot's choice, unless the table has moved on.
    pub fn answer(&mut self, moment: Moment, action: Action) {
        if let Some(turn) = self.bot_turn.as_mut().filter(|turn| turn.moment == moment) {
            turn.choice.get_or_insert(action);
        }
    }

    pub(super) fn run_bots(&mut self, now: u64) -> Option<Question> {
        self.spectators_read_until.take_if(|until| *until <= now);
        self.play_if_due(now);
        let Some((seat, level, moment)) = self.bot_to_move() else {
            self.bot_turn = None;
            return None;
        };
        if self.bot_turn.as_ref().map(|turn| turn.moment) == Some(moment) {
            return None;
        }
        self.bot_turn = Some(BotTurn {
            moment,
            due: now + self.timing.beat,
            choice: None,
        });
        Some(Question {
            moment,
            view: Dominoes.view_for(self.stored.game()?, &[seat.id()]),
            level,
        })
    }

    fn play_if_due(&mut self, now: u64) -> Option<()> {
        let (seat, _, moment) = self.bot_to_move()?;
        let is_due = |turn: &mut BotTurn| turn.choice.is_some() && turn.due <= now;
        let turn = self.bot_turn.take_if(is_due)?;
        let action = turn.choice.filter(|_| turn.moment == moment)?;
        if self.play(seat, moment.version, action, now).ok()? == Played::WithinHand {
            // Play has moved on, so somebody who comes back later does not stop it to read.
            for member in &mut self.stored.members {
                member.reading = false;
            }
        }
        Some(())
    }

    pub(super) fn next_bot_due(&self) -> Option<u64> {
        let chosen = self.bot_turn.as_ref().filter(|turn| turn.choice.is_some());
        chosen.map(|turn| turn.due).or(self.spectators_read_until)
    }

    fn bot_to_move(&self) -> Option<(Seat, Level, Moment)> {
        let game = self.stored.game()?;
        let seat = game.turn()?;
        let moment = Moment {
            match_number: self.stored.match_number,
            version: Dominoes.version_of(game),
        };
        let level = self.bot_at(seat).filter(|_| !self.is_being_read())?;
        Some((seat, level, moment))
    }

    /// The level of the bot that has `seat`, or that stands in for its person.
    pub(super) fn bot_at(&self, seat: Seat) -> Option<Level> {
        if let Chair::Bot { level, .. } = self.stored.chairs[seat.index()] {
            return Some(level);
        }
        let is_away = self.is_away(self.stored.sitter(seat)?);
        (is_away && self.stored.phase() == Phase::Playing).then(Level::default)
    }

    fn is_being_read(&self) -> bool {
        let mut spectators = self.stored.spectators();
        let watched = self.spectators_read_until.is_some()
            && spectators.any(|it| it.reading && self.presence(it) == Presence::Connected);
        watched || self.awaits_a_sitter()
    }
}
