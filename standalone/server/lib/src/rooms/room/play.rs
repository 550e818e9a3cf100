//! A match from its start to the rematch.

use dominoes_engine::{Action, Seat};
use dominoes_module::{Dominoes, GameModule};
use dominoes_protocol::{Duty, ErrorCode, Phase, Problem};

use super::ending::Ending;
use super::stored::{Attendee, Chair, Stage, Tenure};
use super::{PersonId, Room};
use crate::rooms::problem::wrong_phase;

/// How many beats a hand's result takes to read: bots give spectators that, and the clock adds it.
pub(super) const READING_BEATS: u64 = 8;

impl Room {
    pub(super) fn start(&mut self, by: PersonId) -> Result<(), Problem> {
        self.check_host_between_matches(by)?;
        if !self.is_ready_to_start() {
            let cause = "a match needs every seat filled, and a person in one";
            return Err(ErrorCode::SeatsOpen.because(cause));
        }
        self.reserve()?;
        self.commit();
        Ok(())
    }

    pub(super) fn play_again(&mut self, id: PersonId) -> Result<(), Problem> {
        self.own_seat(id)?;
        if self.stored.phase() != Phase::Ended {
            return Err(wrong_phase("no match has just ended"));
        }
        self.check_may_take_part(id)?;
        self.reserve()?;
        self.stored
            .change_attendee(id, |it| it.wants_rematch = true);
        Ok(())
    }

    pub(super) fn start_rematch_if_agreed(&mut self) {
        let agreed = self.stored.phase() == Phase::Ended && !self.awaits_a_sitter();
        if agreed && self.is_ready_to_start() && self.reserve().is_ok() {
            self.commit();
        }
    }

    fn is_ready_to_start(&self) -> bool {
        let anybody = self
            .stored
            .sitters()
            .any(|attendee| !self.is_away(attendee));
        anybody && !self.stored.chairs.contains(&Chair::Open)
    }

    /// Gives each seated person who has no tiles their seat's, from the hand that has just been dealt.
    pub(super) fn begin_tenures(&mut self) {
        for attendee in &mut self.stored.people {
            attendee.is_dealt_in |= self.stored.chairs.contains(&Chair::Person(attendee.id));
            attendee.has_played |= attendee.is_dealt_in;
        }
        for seat in self.stored.rules.seats() {
            let is_due = |it: &&Attendee| it.tenure.is_none() && it.token_hash.is_some();
            let sitter = self.stored.sitter(seat).filter(is_due).cloned();
            if let (Some(sitter), Stage::Match(game)) = (sitter, &mut self.stored.stage)
                && let Ok(from_hand) = Dominoes.take_seat(game, seat, &sitter.name)
            {
                let tenure = Some(Tenure { seat, from_hand });
                self.stored
                    .change_attendee(sitter.id, |it| it.tenure = tenure);
            }
        }
    }

    pub(super) fn act(
        &mut self,
        id: PersonId,
        version: u32,
        action: Action,
        now: u64,
    ) -> Result<(), Problem> {
        let seat = self.own_seat(id)?;
        // Even a refusal would tell them of the tiles.
        if self.stored.phase() == Phase::Playing && !self.has_tiles(seat) {
            return Err(ErrorCode::NotSeated.because("the seat is yours again from the next deal"));
        }
        if self.play(seat, Some(id), version, action, now)? == Played::WithinHand {
            self.stored.change_attendee(id, |it| it.reading = false);
        }
        self.hurried = None;
        Ok(())
    }

    /// Whether the person in `seat` is shown its tiles.
    pub(super) fn has_tiles(&self, seat: Seat) -> bool {
        self.stored
            .sitter(seat)
            .is_some_and(|it| it.tenure.is_some())
    }

    /// The one way in which a move is made, `by` a person or else a bot.
    pub(super) fn play(
        &mut self,
        seat: Seat,
        by: Option<PersonId>,
        version: u32,
        action: Action,
        now: u64,
    ) -> Result<Played, Problem> {
        let Stage::Match(game) = &mut self.stored.stage else {
            return Err(wrong_phase("no match is being played"));
        };
        let (current, hands) = (Dominoes.version_of(game), game.results().len());
        if version != current {
            let cause = format!("the move answers version {version}, but this is {current}");
            return Err(ErrorCode::StaleVersion.because(cause));
        }
        Dominoes.apply_action(game, seat.id(), action)?;
        let (ends_hand, winner) = (game.results().len() > hands, game.winner());
        self.credit(seat, by, version + 1);
        if !ends_hand {
            return Ok(Played::WithinHand);
        }
        match winner {
            Some(side) => self.end_match(Ending::Won(side)),
            None => self.begin_hand(now),
        }
        Ok(Played::LastOfHand)
    }

    fn begin_hand(&mut self, now: u64) {
        self.seat_claimants();
        self.begin_tenures();
        for attendee in &mut self.stored.people {
            attendee.reading = true;
            attendee.offer = None;
        }
        self.hurried = None;
        self.spectators_read_until = Some(now + READING_BEATS * self.timing.beat);
    }

    pub(super) fn read(&mut self, id: PersonId, hand: u32) {
        let last = self.stored.game().and_then(|game| game.results().last());
        if last.is_some_and(|result| result.hand == hand) {
            self.stored.change_attendee(id, |it| it.reading = false);
        }
    }

    pub(super) fn duty(&self, attendee: &Attendee) -> Option<Duty> {
        let seat = self.stored.seat_of(attendee.id);
        let (duty, is_owed) = match (&self.stored.stage, self.stored.phase()) {
            (Stage::Dealing(shuffle), _) => {
                let is_owed = shuffle.awaits(seat?) && !self.shuffle_wait.has_missed(attendee.id);
                (Duty::Contribute, is_owed)
            }
            (_, Phase::Playing) => (Duty::Read, attendee.reading),
            // Somebody who is away may only be reading the review, so no rematch starts without them.
            (_, Phase::Ended) => {
                return seat
                    .filter(|_| !attendee.wants_rematch)
                    .and(Some(Duty::PlayAgain));
            }
            _ => return None,
        };
        (is_owed && !self.is_away(attendee)).then_some(duty)
    }

    pub(super) fn awaits_a_sitter(&self) -> bool {
        self.stored.sitters().any(|it| self.duty(it).is_some())
    }

    pub(super) fn own_seat(&self, id: PersonId) -> Result<Seat, Problem> {
        let seat = self.stored.seat_of(id);
        seat.ok_or_else(|| ErrorCode::NotSeated.because("you have no seat at this table"))
    }
}

#[derive(PartialEq)]
pub(super) enum Played {
    WithinHand,
    LastOfHand,
}
