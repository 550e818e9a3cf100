//! The end of a match, won or stopped, and who is credited with it.

use dominoes_engine::{Match, Seat, Side};
use dominoes_protocol::{MatchResult, Offer, Phase, Problem, Stint};

use super::seating::bot_name;
use super::stored::{Attendee, Chair, Stage};
use super::{PersonId, Room};
use crate::rooms::limits;
use crate::rooms::problem::wrong_phase;

pub(super) enum Ending {
    Won(Side),
    Conceded(Vec<Side>),
    CalledOff,
}

impl Room {
    pub(super) fn offer(&mut self, id: PersonId, offer: Option<Offer>) -> Result<(), Problem> {
        if self.is_paused() && self.host() == Some(id) && offer == Some(Offer::CallOff) {
            return self.call_off_paused_match();
        }
        self.own_seat(id)?;
        if self.stored.phase() != Phase::Playing {
            return Err(wrong_phase("no match is being played"));
        }
        self.stored.change_attendee(id, |it| it.offer = offer);
        Ok(())
    }

    /// Or players who never came back would hold the table for good.
    fn call_off_paused_match(&mut self) -> Result<(), Problem> {
        if !self.stored.sitters().all(|it| self.is_away(it)) {
            return Err(wrong_phase("the table is still waiting for its players"));
        }
        self.end_match(Ending::CalledOff);
        Ok(())
    }

    pub(super) fn stop_if_agreed(&mut self) {
        let is_offered = self.stored.sitters().any(|it| it.offer.is_some());
        if !is_offered || self.stored.phase() != Phase::Playing || self.is_paused() {
            return;
        }
        let rules = self.stored.rules;
        let people = |side| {
            rules
                .seats_of(side)
                .filter_map(|seat| self.stored.sitter(seat))
        };
        let concedes = |attendee: &Attendee| attendee.offer == Some(Offer::Concede);
        let has_conceded = |&side: &Side| {
            people(side).any(concedes) && people(side).all(|it| concedes(it) || self.is_away(it))
        };
        let (conceded, left): (Vec<Side>, Vec<Side>) = rules.sides().partition(has_conceded);
        let calls_off = |attendee: &Attendee| attendee.offer == Some(Offer::CallOff);
        let the_rest_agree = left.iter().all(|&side| people(side).all(calls_off));
        if conceded.is_empty() && the_rest_agree {
            self.end_match(Ending::CalledOff);
        } else if left.len() <= 1 || the_rest_agree {
            self.end_match(Ending::Conceded(conceded));
        }
    }

    /// Notes who made a seat's move.
    pub(super) fn credit(&mut self, seat: Seat, person_id: Option<PersonId>, from: u32) {
        let last = Stint::of(&self.stored.stints, seat, from);
        if last.is_some_and(|it| it.person_id == person_id) {
            return;
        }
        let person = person_id.and_then(|id| self.stored.attendee(id));
        let name = person.map_or_else(|| self.bots_name(seat), |it| it.name.clone());
        let animal = person.and_then(|it| it.animal);
        self.stored.stints.push(Stint {
            seat,
            from,
            name,
            person_id,
            animal,
        });
    }

    pub(super) fn end_match(&mut self, ending: Ending) {
        let Stage::Match(game) = &self.stored.stage else {
            return;
        };
        let result = self.result(game, &ending);
        if result.is_stopped() {
            self.stored.stage = Stage::Stopped(game.clone());
        }
        for attendee in &mut self.stored.people {
            attendee.offer = None;
        }
        self.seat_claimants();
        self.let_winners_stay(&result);
        let history = &mut self.stored.history;
        history.push(result);
        history.drain(..history.len().saturating_sub(limits::HISTORY));
    }

    fn result(&self, game: &Match, ending: &Ending) -> MatchResult {
        let rules = game.rules();
        let seats_of = |sides: &[Side]| {
            let seats = rules
                .seats()
                .filter(|&seat| sides.contains(&rules.side_of(seat)));
            seats.collect()
        };
        let (winners, conceded) = match ending {
            Ending::Won(side) => (vec![*side], &[][..]),
            Ending::Conceded(sides) => {
                let left: Vec<Side> = rules.sides().filter(|it| !sides.contains(it)).collect();
                (if left.len() == 1 { left } else { Vec::new() }, &sides[..])
            }
            Ending::CalledOff => Default::default(),
        };
        let player = |seat| self.player(game, seat, winners.contains(&rules.side_of(seat)));
        let (names, person_ids): (_, Vec<_>) = rules.seats().map(player).unzip();
        let bot_finished = |seat: &Seat| {
            let last = Stint::of(&self.stored.stints, *seat, game.version());
            person_ids[seat.index()].is_some() && last.is_some_and(|it| it.person_id.is_none())
        };
        let teams = Some(&self.stored.teams).filter(|it| it.iter().any(|name| !name.is_empty()));
        MatchResult {
            number: self.stored.match_number,
            names,
            scores: game.scores().to_vec(),
            teams: teams.cloned().unwrap_or_default(),
            winner_ids: seats_of(&winners),
            bot_finished: rules.seats().filter(bot_finished).collect(),
            person_ids,
            conceded: seats_of(conceded),
            called_off: matches!(ending, Ending::CalledOff),
        }
    }

    /// Whom a seat's result counts for: the person who made most of its moves, or else its bot.
    /// A win takes half of them. A loss takes only the first, so that leaving does not escape it.
    /// Whoever is there answers for a seat that they conceded, and for one that has not moved.
    fn player(&self, game: &Match, seat: Seat, has_won: bool) -> (String, Option<PersonId>) {
        let own = game.log().filter(|entry| entry.player_id == seat);
        let made: Vec<&Stint> = own
            .filter_map(|it| Stint::of(&self.stored.stints, seat, it.seq))
            .collect();
        let moves = |stint: &Stint| {
            let own = made.iter().filter(|it| it.person_id == stint.person_id);
            own.count()
        };
        let answers = |stint: &Stint| {
            let began = made
                .first()
                .is_some_and(|it| it.person_id == stint.person_id);
            stint.person_id.is_some() && (2 * moves(stint) >= made.len() || began && !has_won)
        };
        let stints = || self.stored.stints.iter().filter(|it| it.seat == seat);
        if let Some(stint) = stints().filter(|it| answers(it)).max_by_key(|it| moves(it)) {
            let attendee = stint.person_id.and_then(|id| self.stored.attendee(id));
            let name = attendee.map_or(&stint.name, |it| &it.name);
            return (name.clone(), stint.person_id);
        }
        let is_answerable = |it: &&Attendee| {
            it.offer == Some(Offer::Concede) || made.is_empty() && !self.is_away(it)
        };
        if let Some(sitter) = self.stored.sitter(seat).filter(is_answerable) {
            return (sitter.name.clone(), Some(sitter.id));
        }
        let bot = stints().rfind(|it| it.person_id.is_none());
        (
            bot.map_or_else(|| self.bots_name(seat), |it| it.name.clone()),
            None,
        )
    }

    /// The name of the bot that has `seat`, or that would stand in there.
    fn bots_name(&self, seat: Seat) -> String {
        match &self.stored.chairs[seat.index()] {
            Chair::Bot { name, .. } => name.clone(),
            Chair::Open | Chair::Person(_) => bot_name(seat),
        }
    }
}
