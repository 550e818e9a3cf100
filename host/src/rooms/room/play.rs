//! A match from commitment to rematch.

use dominoes_engine::{Action, Commitment, Match, Seat, Secret, Setting};
use dominoes_module::{Dominoes, GameModule, NewGame};

use super::stored::{Chair, Member, Stage, Tenure};
use super::{PersonId, Room};
use crate::rooms::limits;
use crate::rooms::protocol::{Duty, ErrorCode, MatchResult, Phase, Problem};
use crate::rooms::world::Purpose;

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

    /// Draws a fresh secret. There is no way back from here, so none to try for a better deal.
    fn commit(&mut self) {
        self.stored.match_number += 1;
        self.stored.stage = Stage::Dealing {
            secret: Secret::new(self.world.random(Purpose::Secret)),
            contributions: vec![String::new(); self.stored.chairs.len()],
        };
        for member in &mut self.stored.members {
            member.tenure = None;
            member.reading = false;
            member.wants_rematch = false;
        }
    }

    pub(super) fn commitment(&self) -> Option<Commitment> {
        match &self.stored.stage {
            Stage::Lobby => None,
            Stage::Dealing { secret, .. } => Some(Commitment::new(*secret, &self.stored.rules)),
            Stage::Match(game) => Some(game.commitment()),
        }
    }

    pub(super) fn contribute(
        &mut self,
        id: PersonId,
        commitment: Commitment,
        randomness: String,
    ) -> Result<(), Problem> {
        let seat = self.own_seat(id)?;
        let most = limits::CONTRIBUTION_CHARS;
        let plain = randomness.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if !plain || !(1..=most).contains(&randomness.len()) {
            let cause = format!("`randomness` is 1 to {most} letters and digits");
            return Err(ErrorCode::BadRequest.because(cause));
        }
        let current = self.commitment() == Some(commitment);
        match &mut self.stored.stage {
            Stage::Dealing { contributions, .. } if current => {
                let slot = &mut contributions[seat.index()];
                if !slot.is_empty() && *slot != randomness {
                    return Err(wrong_phase("this seat has already contributed"));
                }
                *slot = randomness;
                Ok(())
            }
            _ => Err(wrong_phase("no deal waits on that commitment")),
        }
    }

    pub(super) fn deal_if_ready(&mut self) {
        if self.stored.phase() != Phase::Dealing || self.awaits_a_sitter() {
            return;
        }
        self.seat_claimants();
        let Some(new_game) = self.new_game() else {
            return;
        };
        // Only a damaged row could be refused: the rules, names and contributions were all checked.
        let Ok(game) = self.world.deal(&new_game) else {
            return;
        };
        self.stored.stage = Stage::Match(Box::new(game));
        for seat in self.stored.rules.seats() {
            self.begin_tenure(seat);
        }
    }

    fn new_game(&self) -> Option<NewGame> {
        let stored = &self.stored;
        let Stage::Dealing {
            secret,
            contributions,
        } = &stored.stage
        else {
            return None;
        };
        let id = format!("{}-{}", stored.code, stored.match_number);
        let names = stored.rules.seats().filter_map(|seat| stored.name_at(seat));
        let style = stored.rules.style().id();
        let mut new_game = NewGame::new(id, names, *secret).option("style", style);
        // Every setting is spelled out, so that the match has the very rules that were committed to.
        for &setting in Setting::ALL {
            new_game = new_game.option(setting.id(), stored.rules.value(setting));
        }
        new_game.contributions.clone_from(contributions);
        Some(new_game)
    }

    /// Gives the person in `seat` its tiles, from the hand that has just been dealt.
    fn begin_tenure(&mut self, seat: Seat) {
        let sitter = self.stored.sitter(seat).cloned();
        let (Some(sitter), Stage::Match(game)) = (sitter, &mut self.stored.stage) else {
            return;
        };
        let from_hand = game.results().len() as u32;
        if game.rename(seat, &sitter.name).is_ok() {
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
            (Stage::Dealing { contributions, .. }, _) => {
                (Duty::Contribute, contributions[seat?.index()].is_empty())
            }
            (_, Phase::Playing) => (Duty::Read, member.reading),
            (_, Phase::Ended) => (Duty::PlayAgain, seat.is_some() && !member.wants_rematch),
            _ => return None,
        };
        (is_owed && !self.is_away(member)).then_some(duty)
    }

    pub(super) fn awaits_a_sitter(&self) -> bool {
        self.stored.sitters().any(|it| self.duty(it).is_some())
    }

    fn own_seat(&self, id: PersonId) -> Result<Seat, Problem> {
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
    let (winner, rules) = (game.winner()?, game.rules());
    let winners = rules.seats().filter(|&seat| rules.side_of(seat) == winner);
    Some(MatchResult {
        number,
        names: game.names().to_vec(),
        scores: game.scores().to_vec(),
        winner_ids: winners.collect(),
    })
}
