//! One room as a state machine. It reads no clock and does no I/O: whoever runs it brings each
//! event with its time, calls [`Room::settle`], and stores [`Room::stored`] before telling anybody.

mod animals;
mod bots;
mod clock;
mod dealing;
mod devices;
mod ending;
mod format;
mod joining;
mod journal;
mod membership;
mod play;
mod presence;
mod queue;
mod seating;
mod settings;
mod shuffle;
mod snapshot;
mod stored;
mod talk;
mod teams;

use std::collections::BTreeMap;
use std::sync::Arc;

use dominoes_engine::{Rules, Seat};
use dominoes_protocol::{ClientMessage, Problem, ServerMessage};

use self::bots::BotTurn;
pub use self::bots::{Question, Turn};
use self::clock::{Clock, ShuffleWait};
pub use self::joining::Newcomer;
pub use self::journal::Journal;
use self::presence::Attendance;
pub use self::seating::rules_for;
pub use self::snapshot::Own;
use self::stored::Chair;
pub use self::stored::Stored;
use super::bot_capacity::{BotCapacity, Reservation};
use super::limits::Allowance;
use super::text::TokenHash;
use super::world::World;
use crate::rooms::problem;

/// A person's public number in a room.
pub type PersonId = u32;

/// The room's two waits, in milliseconds.
#[derive(Clone, Copy)]
pub struct Timing {
    /// What a bot takes over every move.
    pub beat: u64,
    /// What a dropped seat is given to come back, and any seat for each step of the shuffle.
    pub grace: u64,
}

/// What must be done about a message that was taken.
pub enum Effect {
    /// Store the room if it has changed, and then send updates.
    Update,
    /// The same, and then let the socket that asked have the code with this hash.
    GiveCode(TokenHash),
    /// Send this to everybody. Nothing has changed.
    Say(ServerMessage),
    Delete,
}

pub struct Room {
    /// What outlives the process. All the rest starts afresh with it.
    stored: Stored,
    attendance: BTreeMap<PersonId, Attendance>,
    bot_turn: Option<BotTurn>,
    /// Until when bots let spectators read the last hand's result.
    spectators_read_until: Option<u64>,
    clock: Option<Clock>,
    /// The seat whose time has run out, until its turn ends.
    hurried: Option<Seat>,
    shuffle_wait: ShuffleWait,
    /// The rules and the seats as they were last shown.
    arrangement: (Rules, Vec<Chair>),
    transfer_guesses: Allowance,
    /// The time that the server keeps for this table's bots to think.
    reservation: Reservation,
    timing: Timing,
    world: Arc<dyn World>,
}

impl Room {
    /// A room that nobody is connected to yet.
    pub fn new(
        stored: Stored,
        timing: Timing,
        world: Arc<dyn World>,
        capacity: &BotCapacity,
        now: u64,
    ) -> Self {
        let mut room = Self {
            arrangement: (stored.rules, stored.chairs.clone()),
            stored,
            clock: None,
            hurried: None,
            shuffle_wait: ShuffleWait::default(),
            transfer_guesses: Allowance::default(),
            attendance: BTreeMap::new(),
            bot_turn: None,
            spectators_read_until: None,
            reservation: capacity.reservation(),
            timing,
            world,
        };
        room.sync_presence(now);
        room.stored.give_out_animals();
        room
    }

    pub fn stored(&self) -> &Stored {
        &self.stored
    }

    /// Goes back to what the store holds, after a write has failed.
    pub fn restore(&mut self, stored: Stored, now: u64) {
        self.arrangement = (stored.rules, stored.chairs.clone());
        self.stored = stored;
        (self.clock, self.hurried) = (None, None);
        self.shuffle_wait = ShuffleWait::default();
        self.bot_turn = None;
        self.sync_presence(now);
    }

    /// Takes one person's message, with the hash of a fresh `code` if it asks for one. A refusal
    /// changes nothing.
    pub fn receive(
        &mut self,
        from: PersonId,
        message: ClientMessage,
        code: Option<TokenHash>,
        now: u64,
    ) -> Result<Effect, Problem> {
        self.stored.attendee(from).ok_or_else(problem::bad_token)?;
        let code = || code.clone().ok_or_else(problem::not_served);
        match message {
            ClientMessage::Hello { .. } => return Err(problem::second_hello()),
            ClientMessage::Ping {} => {}
            ClientMessage::Emote { emote } => return self.emote(from, emote, now).map(Effect::Say),
            ClientMessage::Chat { text } => return self.chat(from, &text, now).map(Effect::Say),
            ClientMessage::Transfer {} => {
                self.count_fuss(from, now)?;
                self.begin_transfer(from, code()?, now);
                return code().map(Effect::GiveCode);
            }
            ClientMessage::Release { person } => {
                self.count_fuss(from, now)?;
                self.release(from, person, code()?, now)?;
                return code().map(Effect::GiveCode);
            }
            ClientMessage::NewRecoveryKey {} => {
                self.count_fuss(from, now)?;
                self.set_recovery_key(from, code()?)?;
                self.stored.recovery_key_number += 1;
                return code().map(Effect::GiveCode);
            }
            ClientMessage::Rename { name } => {
                self.count_fuss(from, now)?;
                self.rename(from, &name)?;
            }
            ClientMessage::PickAnimal { animal } => {
                self.count_fuss(from, now)?;
                self.pick_animal(from, animal)?;
            }
            ClientMessage::Offer { to } => {
                self.count_fuss(from, now)?;
                self.offer(from, to)?;
            }
            ClientMessage::Delete {} => {
                return self.check_may_delete(from).map(|()| Effect::Delete);
            }
            ClientMessage::Queue {} => self.enqueue(from)?,
            ClientMessage::StandIn { seat } => self.stand_in(from, seat)?,
            ClientMessage::Admit { person } => self.admit(from, person)?,
            ClientMessage::Remove { person } => self.remove(from, person)?,
            ClientMessage::HandOver { person } => self.hand_over(from, person)?,
            ClientMessage::SetTable(change) => self.set_table(from, change)?,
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
            ClientMessage::Leave {} => self.leave(from),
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
        Ok(Effect::Update)
    }

    /// Does all that is due by `now`, and gives what a bot must start thinking about.
    pub fn settle(&mut self, now: u64) -> Option<Question> {
        if self.is_attended() {
            self.seat_the_queue();
            self.ask_again_if_rearranged();
            self.end_waits(now);
            self.stop_if_agreed();
            self.stored.follow_teams();
            self.start_rematch_if_agreed();
            self.end_shuffle_wait(now);
            self.deal_if_ready();
        }
        self.begin_shuffle_wait(now);
        let question = if self.is_running() {
            self.run_bots(now)
        } else {
            // Nobody comes back to a match that was played for them.
            (self.bot_turn, self.clock, self.spectators_read_until) = (None, None, None);
            if self.stored.is_between_matches() {
                self.reservation.resize(0);
            }
            None
        };
        // The end of a match may have changed seats, which is no news to whoever agrees after it.
        self.ask_again_if_rearranged();
        self.stored.follow_teams();
        self.stored.give_out_animals();
        question
    }

    /// When [`Room::settle`] next has something to do unprompted.
    pub fn next_due(&self) -> Option<u64> {
        let times = [
            self.next_wait_ends(),
            self.next_bot_due(),
            self.clock_ends(),
            self.shuffle_wait.ends(),
        ];
        let soonest = times.into_iter().flatten().min();
        soonest.filter(|_| self.is_attended())
    }
}
