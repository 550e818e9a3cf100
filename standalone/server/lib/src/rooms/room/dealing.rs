//! From the start of a match, through the commitment and the shuffle, to the first deal.

use dominoes_engine::{Commitment, Seal, Seat, Secret};
use dominoes_protocol::{ErrorCode, Phase, Problem};
use game_module_contract::{GameError, NewGame};

use super::Room;
use super::state::{CurrentMatch, PersonId, Shuffle, Stage};
use super::timers::{ShuffleStep, ShuffleTimer};
use crate::rooms::game::MatchState;
use crate::rooms::limits::CONTRIBUTION_CHARS;
use crate::rooms::problem::wrong_phase;
use crate::rooms::world::Purpose;

/// However short a server's grace period, a browser has this many milliseconds for a step of the shuffle.
const SHORTEST_SHUFFLE_WAIT: u64 = 10_000;

impl Room {
    pub(super) fn start(&mut self, by: PersonId) -> Result<(), Problem> {
        self.check_host_between_matches(by)?;
        if !self.is_ready_to_start() {
            let cause = "a match needs every seat filled, and a person in one";
            return Err(ErrorCode::SeatsOpen.because(cause));
        }
        self.reserve_bot_capacity()?;
        self.begin_match();
        Ok(())
    }

    pub(super) fn play_again(&mut self, id: PersonId) -> Result<(), Problem> {
        self.own_seat(id)?;
        if self.state.phase() != Phase::Ended {
            return Err(wrong_phase("no match has just ended"));
        }
        self.check_member_or_accompanied(id)?;
        self.reserve_bot_capacity()?;
        self.state.seating.vote_for_rematch(id);
        Ok(())
    }

    pub(super) fn start_rematch_if_agreed(&mut self) {
        let is_agreed = !self.awaits_a_player() && self.is_ready_to_start();
        if is_agreed && self.reserve_bot_capacity().is_ok() {
            self.begin_match();
        }
    }

    fn is_ready_to_start(&self) -> bool {
        let mut players = self.state.players();
        players.any(|player| !self.attendance.is_away(player))
            && self.state.seating.first_open_seat().is_none()
    }

    /// Commits to a fresh secret. Nobody can take the room back to its lobby from here.
    fn begin_match(&mut self) {
        self.state.match_number += 1;
        self.state.seating.begin_match();
        let shuffle = Shuffle::new(self.draw_secret(), self.state.rules.seat_count());
        self.state.stage = Stage::Dealing(shuffle);
    }

    fn draw_secret(&self) -> Secret {
        Secret::new(self.world.random(Purpose::Secret))
    }

    pub(super) fn seal(
        &mut self,
        id: PersonId,
        commitment: Commitment,
        seal: Seal,
    ) -> Result<(), Problem> {
        let seat = self.own_seat(id)?;
        self.shuffle_under(commitment)?.seal(seat, seal)
    }

    pub(super) fn contribute(
        &mut self,
        id: PersonId,
        commitment: Commitment,
        randomness: String,
    ) -> Result<(), Problem> {
        let seat = self.own_seat(id)?;
        let is_plain = randomness.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if !is_plain || !(1..=CONTRIBUTION_CHARS).contains(&randomness.len()) {
            let cause = format!("`randomness` is 1 to {CONTRIBUTION_CHARS} letters and digits");
            return Err(ErrorCode::BadRequest.because(cause));
        }
        self.shuffle_under(commitment)?.contribute(seat, randomness)
    }

    fn shuffle_under(&mut self, commitment: Commitment) -> Result<&mut Shuffle, Problem> {
        let is_current = self.state.commitment() == Some(commitment);
        let shuffle = self.state.shuffle_mut().filter(|_| is_current);
        shuffle.ok_or_else(|| wrong_phase("no deal waits on that commitment"))
    }

    fn shuffle_step(&self) -> Option<ShuffleStep> {
        Some(ShuffleStep {
            are_seals_shown: self.state.shuffle()?.are_seals_shown(),
            commitment: self.state.commitment()?,
        })
    }

    /// Starts the shuffle's timer afresh at each step, and when somebody reconnects to an empty room.
    pub(super) fn time_shuffle(&mut self, now: u64) {
        let deadline = now + self.timing.grace.max(SHORTEST_SHUFFLE_WAIT);
        match self.shuffle_step().filter(|_| self.is_time_passing()) {
            Some(step) => self.timers.shuffle.wait_for(step, deadline),
            None => self.timers.shuffle = ShuffleTimer::default(),
        }
    }

    /// Takes the shuffle as far as it can go without hearing from anybody.
    pub(super) fn deal_if_ready(&mut self, now: u64) {
        let step = self.shuffle_step();
        if step.is_some_and(|step| self.timers.shuffle.has_expired(step, now)) {
            let late = self.state.players();
            let late = late.filter(|player| self.duty(player).is_some());
            let late = late.map(|player| player.id).collect();
            self.timers.shuffle.give_up_on(late);
        }
        while !self.awaits_a_player() {
            let present = self.seats_in_shuffle();
            match self.state.shuffle_mut() {
                None => return,
                Some(shuffle) if !shuffle.are_seals_shown() => shuffle.show_seals(&present),
                // Dealing without them would give whoever held back a choice between two deals.
                Some(shuffle) if shuffle.unopened().next().is_some() => {
                    self.reshuffle_if_unopened(|_| true);
                }
                Some(shuffle) => {
                    let shuffle = shuffle.clone();
                    return self.deal(&shuffle);
                }
            }
        }
    }

    /// The seats whose people can still be expected to open a seal.
    fn seats_in_shuffle(&self) -> Vec<Seat> {
        let seats = self.state.rules.seats().filter(|&seat| {
            self.state.player_at(seat).is_some_and(|player| {
                !self.attendance.is_away(player) && !self.timers.shuffle.has_given_up_on(player.id)
            })
        });
        seats.collect()
    }

    /// Starts again from a fresh secret if any of some seats has a seal that it will never open.
    pub(super) fn reshuffle_if_unopened(&mut self, will_never_open: impl Fn(Seat) -> bool) {
        let unopened = self.state.shuffle().into_iter().flat_map(Shuffle::unopened);
        let withheld = Vec::from_iter(unopened.filter(|&seat| will_never_open(seat)));
        if !withheld.is_empty() {
            let secret = self.draw_secret();
            if let Some(shuffle) = self.state.shuffle_mut() {
                shuffle.restart(secret, withheld);
            }
        }
    }

    fn deal(&mut self, shuffle: &Shuffle) {
        self.seat_those_who_claimed();
        match self.create_match(shuffle) {
            Ok(current) => {
                self.state.stage = Stage::Match(Box::new(current));
                self.deal_in_players();
            }
            // The lobby lets the room's host change the table, or delete it.
            Err(error) => {
                self.log_error("the match cannot be dealt", &error);
                self.state.stage = Stage::Lobby;
            }
        }
    }

    fn create_match(&self, shuffle: &Shuffle) -> Result<CurrentMatch, GameError> {
        let (state, rules) = (&self.state, &self.state.rules);
        let id = format!("{}-{}", state.code, state.match_number);
        let names = rules.seats().filter_map(|seat| state.name_at(seat));
        let mut new_game = NewGame::new(id, names, shuffle.secret());
        new_game.contributions = shuffle.contributions().to_vec();
        let dealt = self
            .world
            .deal(rules.game().module, rules.parsed(), &new_game)?;
        Ok(CurrentMatch::new(
            MatchState::new(rules.game(), dealt)?,
            rules.commitment(shuffle.secret()),
            shuffle.withheld().clone(),
        ))
    }
}
