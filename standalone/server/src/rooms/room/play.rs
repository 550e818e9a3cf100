//! A match from its start to the rematch.

use dominoes_engine::{Action, Match, Seat};
use dominoes_module::{Dominoes, GameModule};
use dominoes_protocol::{Duty, ErrorCode, MatchResult, Phase, Problem};

use super::stored::{Chair, Member, Stage, Tenure};
use super::{PersonId, Room};
use crate::rooms::limits;

/// How many beats bots give spectators to read a hand's result.
const SPECTATOR_BEATS: u64 = 8;

fn wrong_phase(cause: &str) -> Problem {
    ErrorCode::WrongPhase.because(cause)
}

impl Room {
    pub(super) fn start(&mut self, by: PersonId) -> Result<(), Problem> {
        self.check_host_between_matches(by)?;
        if !self.is_ready_to_start() {
            let cause = "a match needs every seat filled, and a person in one";
            return Err(ErrorCode::SeatsOpen.because(cause));
        }
        self.commit();
        Ok(())
    }

    pub(super) fn play_again(&mut self, id: PersonId) -> Result<(), Problem> {
        self.own_seat(id)?;
        if self.stored.phase() != Phase::Ended {
            return Err(wrong_phase("no match has just ended"));
        }
        self.stored.change_member(id, |it| it.wants_rematch = true);
        Ok(())
    }

    pub(super) fn start_rematch_if_agreed(&mut self) {
        let agreed = self.stored.phase() == Phase::Ended && !self.awaits_a_sitter();
        if agreed && self.is_ready_to_start() {
            self.commit();
        }
    }

    fn is_ready_to_start(&self) -> bool {
        let anybody = self.stored.sitters().any(|member| !self.is_away(member));
        anybody && !self.stored.chairs.contains(&Chair::Open)
    }

    /// Gives the person in `seat` its tiles, from the hand that has just been dealt.
    pub(super) fn begin_tenure(&mut self, seat: Seat) {
        let sitter = self.stored.sitter(seat).cloned();
        let (Some(sitter), Stage::Match(game)) = (sitter, &mut self.stored.stage) else {
            return;
        };
        if let Ok(from_hand) = Dominoes.take_seat(game, seat, &sitter.name) {
            let tenure = Some(Tenure { seat, from_hand });
            self.stored
                .change_member(sitter.id, |it| it.tenure = tenure);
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
        if self.play(seat, version, action, now)? == Played::WithinHand {
            self.stored.change_member(id, |it| it.reading = false);
        }
        Ok(())
    }

    /// The one way in which a move is made, by a person or a bot.
    pub(super) fn play(
        &mut self,
        seat: Seat,
        version: u32,
        action: Action,
        now: u64,
    ) -> Result<Played, Problem> {
        let Stage::Match(game) = &mut self.stored.stage else {
            return Err(wrong_phase("no match has been dealt"));
        };
        let (current, hands) = (Dominoes.version_of(game), game.results().len());
        if version != current {
            let cause = format!("the move answers version {version}, but this is {current}");
            return Err(ErrorCode::StaleVersion.because(cause));
        }
        Dominoes.apply_action(game, seat.id(), action)?;
        if game.results().len() == hands {
            return Ok(Played::WithinHand);
        }
        match result_of(game, self.stored.match_number) {
            Some(result) => self.end_match(result),
            None => self.begin_hand(now),
        }
        Ok(Played::LastOfHand)
    }

    fn begin_hand(&mut self, now: u64) {
        for seat in self.seat_claimants() {
            self.begin_tenure(seat);
        }
        for member in &mut self.stored.members {
            member.reading = true;
        }
        self.spectators_read_until = Some(now + SPECTATOR_BEATS * self.timing.beat);
    }

    fn end_match(&mut self, result: MatchResult) {
        self.seat_claimants();
        let history = &mut self.stored.history;
        history.push(result);
        history.drain(..history.len().saturating_sub(limits::HISTORY));
    }

    pub(super) fn read(&mut self, id: PersonId, hand: u32) {
        let last = self.stored.game().and_then(|game| game.results().last());
        if last.is_some_and(|result| result.hand == hand) {
            self.stored.change_member(id, |it| it.reading = false);
        }
    }

    pub(super) fn duty(&self, member: &Member) -> Option<Duty> {
        let seat = self.stored.seat_of(member.id);
        let (duty, is_owed) = match (&self.stored.stage, self.stored.phase()) {
            (Stage::Dealing(shuffle), _) => (Duty::Contribute, shuffle.awaits(seat?)),
            (_, Phase::Playing) => (Duty::Read, member.reading),
            (_, Phase::Ended) => (Duty::PlayAgain, seat.is_some() && !member.wants_rematch),
            _ => return None,
        };
        (is_owed && !self.is_away(member)).then_some(duty)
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

fn result_of(game: &Match, number: u32) -> Option<MatchResult> {
    let winners = game.rules().seats_of(game.winner()?);
    Some(MatchResult {
        number,
        names: game.names().to_vec(),
        scores: game.scores().to_vec(),
        winner_ids: winners.collect(),
    })
}
