//! One room as a state machine. It reads no clock and does no I/O: whoever runs it brings each
//! event with its time, calls [`Room::settle`], and stores [`Room::state`] before telling anybody.
//!
//! What is stored is in `state/`. The files beside this one decide who may change it, and when.

mod arranging;
mod attendance;
mod bots;
mod clock;
mod dealing;
mod devices;
mod ending;
mod joining;
mod journal;
mod messages;
mod play;
mod presence;
mod queue;
mod snapshot;
mod state;
mod talk;
mod timers;

use std::sync::Arc;

use dominoes_protocol::Phase;

use self::attendance::Attendance;
pub use self::journal::Journal;
pub use self::messages::Effect;
pub use self::state::{NamesBeforeIds, Newcomer, PersonId, RoomState};
use self::timers::Timers;
pub use self::timers::TurnId;
use super::bot_capacity::{BotCapacity, Reservation};
use super::bot_pool::BotJob;
use super::limits::Allowance;
use super::world::World;

/// The room's two waits, in milliseconds.
#[derive(Clone, Copy)]
pub struct Timing {
    /// The time that a bot takes over every move.
    pub beat: u64,
    /// The time that a dropped player has to come back, and any seat for each step of the shuffle.
    pub grace: u64,
}

pub struct Room {
    /// This part outlives the process. All the rest starts afresh with it.
    state: RoomState,
    attendance: Attendance,
    timers: Timers,
    transfer_guesses: Allowance,
    /// The time that the server keeps for this room's bots to think.
    reservation: Reservation,
    timing: Timing,
    world: Arc<dyn World>,
}

impl Room {
    /// A room that nobody is connected to yet.
    pub fn new(
        state: RoomState,
        timing: Timing,
        world: Arc<dyn World>,
        capacity: &BotCapacity,
        now: u64,
    ) -> Self {
        let mut room = Self {
            state,
            attendance: Attendance::new(timing.grace),
            timers: Timers::default(),
            transfer_guesses: Allowance::default(),
            reservation: capacity.reservation(),
            timing,
            world,
        };
        room.note_people(now);
        room
    }

    pub fn state(&self) -> &RoomState {
        &self.state
    }

    /// Goes back to what the store holds, after a write has failed.
    pub fn restore(&mut self, state: RoomState, now: u64) {
        self.state = state;
        self.timers.restart();
        self.note_people(now);
    }

    /// Brings up to date what follows from who is in the room.
    fn note_people(&mut self, now: u64) {
        self.attendance.track(self.state.membership.people(), now);
        self.state.follow_seating();
    }

    /// Does all that is due by `now`, and gives what a bot must start thinking about. The bot's
    /// choice goes to [`Room::answer`].
    pub fn settle(&mut self, now: u64) -> Option<(TurnId, BotJob)> {
        if self.is_time_passing() {
            self.attendance.expire_grace_periods(now);
            self.advance_phase(now);
        }
        self.time_shuffle(now);
        let bot_job = self.run_turn(now);
        self.state.follow_seating();
        bot_job
    }

    /// Goes from phase to phase, until one has to wait for somebody.
    fn advance_phase(&mut self, now: u64) {
        loop {
            let phase = self.state.phase();
            self.seat_the_queue();
            match phase {
                Phase::Lobby => {}
                Phase::Dealing => self.deal_if_ready(now),
                Phase::Playing => self.stop_if_agreed(),
                Phase::Ended => self.start_rematch_if_agreed(),
            }
            if self.state.phase() == phase {
                return;
            }
        }
    }

    /// When [`Room::settle`] next has something to do unprompted.
    pub fn next_due(&self) -> Option<u64> {
        let times = [
            self.attendance.next_grace_end(),
            self.timers.bot_due(),
            self.turn_clock_end(),
            self.timers.shuffle.deadline(),
        ];
        let soonest = times.into_iter().flatten().min();
        soonest.filter(|_| self.is_time_passing())
    }
}
