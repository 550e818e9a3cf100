//! One room as a state machine. It reads no clock and does no I/O: whoever runs it brings each
//! event with its time, calls [`Room::settle`], and stores [`Room::stored`] before telling anybody.

mod bots;
mod dealing;
mod people;
mod play;
mod seating;
mod shuffle;
mod snapshot;
mod stored;

use std::collections::BTreeMap;
use std::sync::Arc;

use dominoes_protocol::{ClientMessage, ErrorCode, Problem, ServerMessage};

use self::bots::BotTurn;
pub use self::bots::{Question, Turn};
use self::people::Attendance;
pub use self::seating::rules_for;
pub use self::stored::Stored;
use super::world::World;
use crate::rooms::problem;

/// A person's public number in a room.
pub type PersonId = u32;

/// The room's two waits, in milliseconds.
#[derive(Clone, Copy)]
pub struct Timing {
    /// What a bot takes over every move.
    pub beat: u64,
    /// What a dropped seat is given to come back.
    pub grace: u64,
}

pub struct Room {
    /// What outlives the process. All the rest starts afresh with it.
    stored: Stored,
    attendance: BTreeMap<PersonId, Attendance>,
    bot_turn: Option<BotTurn>,
    /// Until when bots let spectators read the last hand's result.
    spectators_read_until: Option<u64>,
    timing: Timing,
    world: Arc<dyn World>,
}

impl Room {
    /// A room that nobody is connected to yet.
    pub fn new(stored: Stored, timing: Timing, world: Arc<dyn World>, now: u64) -> Self {
        let mut room = Self {
            stored,
            attendance: BTreeMap::new(),
            bot_turn: None,
            spectators_read_until: None,
            timing,
            world,
        };
        room.sync_presence(now);
        room
    }

    pub fn stored(&self) -> &Stored {
        &self.stored
    }

    /// Goes back to what the store holds, after a write has failed.
    pub fn restore(&mut self, stored: Stored, now: u64) {
        self.stored = stored;
        self.bot_turn = None;
        self.sync_presence(now);
    }

    /// Takes one person's message, and gives what everybody must be sent besides an update. A
    /// refusal changes nothing.
    pub fn receive(
        &mut self,
        from: PersonId,
        message: ClientMessage,
        now: u64,
    ) -> Result<Option<ServerMessage>, Problem> {
        self.stored.member(from).ok_or_else(problem::bad_token)?;
        match message {
            ClientMessage::Hello { .. } => {
                return Err(ErrorCode::BadRequest.because("this socket has already said hello"));
            }
            ClientMessage::Ping {} => {}
            ClientMessage::Emote { emote } => return self.emote(from, emote, now).map(Some),
            ClientMessage::Act { version, action } => self.act(from, version, action, now)?,
            ClientMessage::Seal { commitment, seal } => self.seal(from, commitment, seal)?,
            ClientMessage::Contribute {
                commitment,
                randomness,
            } => self.contribute(from, commitment, randomness)?,
            ClientMessage::Read { hand } => self.read(from, hand),
            ClientMessage::PlayAgain {} => self.play_again(from)?,
            ClientMessage::Sit { seat } => self.sit(from, seat)?,
            ClientMessage::Stand {} => self.stand(from),
            ClientMessage::Leave {} => self.remove(from),
            ClientMessage::NameTeam { side, name } => self.name_team(from, side, &name)?,
            ClientMessage::SetSeat {
                seat,
                level,
                name,
                if_open,
            } => {
                self.set_seat(from, seat, level, name.as_deref(), if_open)?;
            }
            ClientMessage::Swap { a, b } => self.swap(from, a, b)?,
            ClientMessage::SetRules {
                style,
                seats,
                options,
            } => self.set_rules(from, rules_for(style, seats, options)?)?,
            ClientMessage::Start {} => self.start(from)?,
        }
        Ok(None)
    }

    /// Does all that is due by `now`, and gives what a bot must start thinking about.
    pub fn settle(&mut self, now: u64) -> Option<Question> {
        if !self.is_attended() {
            // Nothing happens at an empty table, so nobody comes back to a match played for them.
            self.bot_turn = None;
            return None;
        }
        self.end_waits(now);
        self.start_rematch_if_agreed();
        self.deal_if_ready();
        self.run_bots(now)
    }

    /// When [`Room::settle`] next has something to do unprompted.
    pub fn next_due(&self) -> Option<u64> {
        let times = [self.next_wait_ends(), self.next_bot_due()];
        let soonest = times.into_iter().flatten().min();
        soonest.filter(|_| self.is_attended())
    }
}
