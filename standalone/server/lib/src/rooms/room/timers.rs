//! The waits that are running in a room. None of them is stored.

use dominoes_engine::{Commitment, Seat};

use super::state::PersonId;

/// One turn in a room's life: a version of one of its matches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TurnId {
    pub(super) match_number: u32,
    pub(super) version: u32,
}

#[derive(Default)]
pub struct Timers {
    pub bot_turn: Option<BotTurn>,
    /// Until this time, bots let spectators read the last hand's result.
    pub spectators_read_until: Option<u64>,
    pub turn_clock: Option<TurnClock>,
    /// The seat whose time has run out, until its turn ends.
    pub timed_out: Option<Seat>,
    pub shuffle: ShuffleTimer,
}

/// A bot's move, which waits for its choice and for its beat.
pub struct BotTurn {
    pub turn: TurnId,
    pub due: u64,
    /// The action, as JSON, once the bot has chosen it.
    pub choice: Option<String>,
}

pub struct TurnClock {
    pub turn: TurnId,
    pub started: u64,
}

/// One of the two steps of a shuffle: sealing, and then opening the seals.
#[derive(Clone, Copy, PartialEq)]
pub struct ShuffleStep {
    pub commitment: Commitment,
    pub are_seals_shown: bool,
}

/// A socket can stay open while its page sleeps, so a shuffle waits for nobody for ever.
#[derive(Default)]
pub struct ShuffleTimer {
    /// The step that is waited for, and the deadline for it.
    waiting: Option<(ShuffleStep, u64)>,
    /// Those who have let a step of this match's shuffle go by. It goes on without them.
    missed: Vec<PersonId>,
}

impl Timers {
    /// Forgets the waits that belong to a state which has been undone.
    pub fn restart(&mut self) {
        *self = Self {
            spectators_read_until: self.spectators_read_until,
            ..Self::default()
        };
    }

    /// Stops the bots and the turn clock, so that nobody comes back to a match played for them.
    pub fn pause(&mut self) {
        self.bot_turn = None;
        self.turn_clock = None;
        self.spectators_read_until = None;
    }

    /// When a bot next has something to do.
    pub fn bot_due(&self) -> Option<u64> {
        let chosen = self.bot_turn.as_ref().filter(|turn| turn.choice.is_some());
        chosen.map(|turn| turn.due).or(self.spectators_read_until)
    }
}

impl ShuffleTimer {
    /// Waits for `step` until `deadline`, unless it is waiting for that step already.
    pub fn wait_for(&mut self, step: ShuffleStep, deadline: u64) {
        if self.waiting.is_none_or(|(awaited, _)| awaited != step) {
            self.waiting = Some((step, deadline));
        }
    }

    pub fn deadline(&self) -> Option<u64> {
        self.waiting.map(|(_, deadline)| deadline)
    }

    pub fn has_expired(&self, step: ShuffleStep, now: u64) -> bool {
        self.waiting
            .is_some_and(|(awaited, deadline)| awaited == step && deadline <= now)
    }

    pub fn give_up_on(&mut self, late: Vec<PersonId>) {
        self.waiting = None;
        self.missed.extend(late);
    }

    pub fn has_given_up_on(&self, id: PersonId) -> bool {
        self.missed.contains(&id)
    }
}
