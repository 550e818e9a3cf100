//! How long the table waits for a person: the turn clock, the shuffle, and the wait for one who has dropped.

use dominoes_engine::{Commitment, Seat};
use dominoes_protocol::{Countdown, NoticeKind};

use super::bots::Turn;
use super::play::READING_BEATS;
use super::shuffle::Shuffle;
use super::{PersonId, Room};

/// However short a server's grace, a browser has this many milliseconds for a step of the shuffle.
const SHORTEST_SHUFFLE_WAIT: u64 = 10_000;

pub(super) struct Clock {
    turn: Turn,
    started: u64,
}

/// A socket can stay open while its page sleeps, so the shuffle waits for nobody for ever.
#[derive(Default)]
pub(super) struct ShuffleWait {
    /// The step that is waited for, as its commitment and whether the seals are shown, and until when.
    step: Option<((Commitment, bool), u64)>,
    /// Those who have let a step of this match's shuffle go by. It goes on without them.
    missed: Vec<PersonId>,
}

impl ShuffleWait {
    pub fn ends(&self) -> Option<u64> {
        self.step.map(|(_, ends)| ends)
    }

    pub fn has_missed(&self, id: PersonId) -> bool {
        self.missed.contains(&id)
    }
}

impl Room {
    /// Starts the wait afresh at each step of the shuffle, and whenever somebody is back to wait.
    pub(super) fn begin_shuffle_wait(&mut self, now: u64) {
        let Some(step) = self.shuffle_step().filter(|_| self.is_attended()) else {
            self.shuffle_wait = ShuffleWait::default();
            return;
        };
        let waited = &mut self.shuffle_wait.step;
        if waited.is_none_or(|(waited, _)| waited != step) {
            *waited = Some((step, now + self.timing.grace.max(SHORTEST_SHUFFLE_WAIT)));
        }
    }

    pub(super) fn end_shuffle_wait(&mut self, now: u64) {
        let step = self.shuffle_step();
        let is_over = |it: &mut (_, u64)| Some(it.0) == step && it.1 <= now;
        if self.shuffle_wait.step.take_if(is_over).is_some() {
            let late = self.stored.sitters().filter(|it| self.duty(it).is_some());
            let late: Vec<PersonId> = late.map(|it| it.id).collect();
            self.shuffle_wait.missed.extend(late);
        }
    }

    fn shuffle_step(&self) -> Option<(Commitment, bool)> {
        let is_fixed = self.stored.shuffle().map(Shuffle::is_fixed)?;
        Some((self.commitment()?, is_fixed))
    }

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
            let ends = [dropped_until, self.clock_ends(), self.shuffle_wait.ends()];
            let ends = ends.into_iter().flatten().min()?;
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
            // The host can start a rematch without anybody else.
            None if self.stored.is_between_matches() => {
                let host = self.host().and_then(|id| self.stored.seat_of(id));
                host.into_iter().filter(owes).collect()
            }
            _ => self.stored.rules.seats().filter(owes).collect(),
        }
    }

    fn is_reading(&self, seat: Seat) -> bool {
        self.stored.sitter(seat).is_some_and(|it| it.reading)
    }
}
