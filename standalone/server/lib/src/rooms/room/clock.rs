//! The turn clock, and the countdown that shows how long the table will wait for a person.

use dominoes_engine::Seat;
use dominoes_protocol::{Countdown, NoticeKind};

use super::Room;
use super::timers::TurnClock;

impl Room {
    pub(super) fn run_turn_clock(&mut self, now: u64) {
        let on_turn = self.turn();
        (self.timers.timed_out).take_if(|late| on_turn.is_none_or(|(seat, _)| seat != *late));
        let is_timed = self.state.settings.clock_seconds > 0 && !self.awaited_seats().is_empty();
        let Some((seat, turn)) = on_turn.filter(|_| is_timed) else {
            self.timers.turn_clock = None;
            return;
        };
        if (self.timers.turn_clock.as_ref()).is_none_or(|clock| clock.turn != turn) {
            let mut awaited = self.awaited_seats().into_iter();
            let is_reading = awaited.any(|seat| self.has_duty(seat));
            let started = now + u64::from(is_reading) * self.reading_time();
            self.timers.turn_clock = Some(TurnClock { turn, started });
        }
        if self.turn_clock_end().is_some_and(|end| end <= now) {
            self.time_out(seat);
        }
    }

    /// Stops waiting for readers, and has a bot make the move of the person on turn.
    fn time_out(&mut self, on_turn: Seat) {
        self.timers.turn_clock = None;
        if let Some(current) = self.state.match_in_play() {
            current.stop_waiting_for_readers();
        }
        if let Some(late) = self.state.seating.person_at(on_turn)
            && self.bot_level_at(on_turn).is_none()
        {
            self.timers.timed_out = Some(on_turn);
            self.state.announce(NoticeKind::TimedOut, late);
        }
    }

    pub(super) fn turn_clock_end(&self) -> Option<u64> {
        let allowed = u64::from(self.state.settings.clock_seconds) * 1000;
        let clock = self.timers.turn_clock.as_ref();
        clock.map(|clock| clock.started + allowed)
    }

    /// The wait that ends soonest. The wait for somebody who has dropped comes before any other.
    pub fn countdown(&self, now: u64) -> Option<Countdown> {
        let waits = self.awaited_seats().into_iter().filter_map(|seat| {
            let grace_end = self.attendance.grace_end(self.state.player_at(seat)?);
            let ends = [
                grace_end,
                self.turn_clock_end(),
                self.timers.shuffle.deadline(),
            ];
            let end = ends.into_iter().flatten().min()?;
            Some((grace_end.is_none(), end, seat))
        });
        let (_, end, seat) = waits.min().filter(|_| self.is_running())?;
        let seconds = end.saturating_sub(now).div_ceil(1000) as u32;
        Some(Countdown { seat, seconds })
    }

    /// The seats whose people the match cannot go on without.
    fn awaited_seats(&self) -> Vec<Seat> {
        let has_duty = |&seat: &Seat| self.has_duty(seat);
        match self.turn() {
            Some((seat, _)) if self.bot_level_at(seat).is_none() => vec![seat],
            // The room's host can start a rematch without anybody else.
            None if self.state.is_between_matches() => {
                let host = self.host().and_then(|id| self.state.seating.seat_of(id));
                host.into_iter().filter(has_duty).collect()
            }
            _ => self.state.rules.seats().filter(has_duty).collect(),
        }
    }

    fn has_duty(&self, seat: Seat) -> bool {
        let player = self.state.player_at(seat);
        player.is_some_and(|player| self.duty(player).is_some())
    }
}
