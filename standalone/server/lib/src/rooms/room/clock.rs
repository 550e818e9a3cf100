//! How long the table waits for a person: the turn clock, and the wait for one who has dropped.

use dominoes_engine::Seat;
use dominoes_protocol::{Countdown, NoticeKind, Phase};

use super::Room;
use super::bots::Turn;
use super::play::READING_BEATS;

pub(super) struct Clock {
    turn: Turn,
    started: u64,
}

impl Room {
    pub(super) fn run_clock(&mut self, now: u64) {
        let on_turn = self.turn();
        self.hurried
            .take_if(|hurried| on_turn.is_none_or(|(seat, _)| seat != *hurried));
        let is_waiting = self.stored.table.clock_seconds > 0 && !self.awaited().is_empty();
        let Some((seat, turn)) = on_turn.filter(|_| is_waiting) else {
            self.clock = None;
            return;
        };
        if self.clock.as_ref().is_none_or(|clock| clock.turn != turn) {
            let is_reading = self.awaited().into_iter().any(|it| self.is_reading(it));
            let started = now + u64::from(is_reading) * READING_BEATS * self.timing.beat;
            self.clock = Some(Clock { turn, started });
        }
        if self.clock_ends().is_some_and(|ends| ends <= now) {
            self.clock = None;
            for attendee in &mut self.stored.people {
                attendee.reading = false;
            }
            let late = self
                .stored
                .sitter(seat)
                .filter(|_| self.bot_at(seat).is_none());
            if let Some(id) = late.map(|it| it.id) {
                self.hurried = Some(seat);
                self.stored.announce(NoticeKind::TimedOut, id);
            }
        }
    }

    pub(super) fn clock_ends(&self) -> Option<u64> {
        let allowed = u64::from(self.stored.table.clock_seconds) * 1000;
        self.clock.as_ref().map(|clock| clock.started + allowed)
    }

    /// The soonest end of a wait, but that of somebody who has dropped before anybody else's.
    pub(super) fn countdown(&self, now: u64) -> Option<Countdown> {
        let waits = self.awaited().into_iter().filter_map(|seat| {
            let dropped_until = self.dropped_until(self.stored.sitter(seat)?);
            let ends = dropped_until.into_iter().chain(self.clock_ends()).min()?;
            Some((dropped_until.is_none(), ends, seat))
        });
        let (_, ends, seat) = waits.min().filter(|_| self.is_running())?;
        let seconds = ends.saturating_sub(now).div_ceil(1000) as u32;
        Some(Countdown { seat, seconds })
    }

    /// The seats whose people the match cannot go on without.
    fn awaited(&self) -> Vec<Seat> {
        let owes = |&seat: &Seat| {
            self.stored
                .sitter(seat)
                .and_then(|it| self.duty(it))
                .is_some()
        };
        match self.turn() {
            Some((seat, _)) if self.bot_at(seat).is_none() => vec![seat],
            None if self.stored.phase() != Phase::Dealing => Vec::new(),
            _ => self.stored.rules.seats().filter(owes).collect(),
        }
    }

    fn is_reading(&self, seat: Seat) -> bool {
        self.stored.sitter(seat).is_some_and(|it| it.reading)
    }
}
