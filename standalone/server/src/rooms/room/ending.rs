//! The end of a match, won or stopped, and who is credited with it.

use dominoes_engine::{Match, Seat, Side};
use dominoes_protocol::{MatchResult, Offer, Phase, Problem, Stint};

use super::seating::bot_name;
use super::stored::{Chair, Member, Stage};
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
        self.own_seat(id)?;
        if self.stored.phase() != Phase::Playing {
            return Err(wrong_phase("no match is being played"));
        }
        self.stored.change_member(id, |it| it.offer = offer);
        Ok(())
    }

    pub(super) fn stop_if_agreed(&mut self) {
        let is_offered = self.stored.sitters().any(|it| it.offer.is_some());
        if !is_offered || self.stored.phase() != Phase::Playing {
            return;
        }
        let rules = self.stored.rules;
        let people = |side| {
            rules
                .seats_of(side)
                .filter_map(|seat| self.stored.sitter(seat))
        };
        let concedes = |member: &Member| member.offer == Some(Offer::Concede);
        let has_conceded = |&side: &Side| {
            people(side).any(concedes) && people(side).all(|it| concedes(it) || self.is_away(it))
        };
        let (conceded, left): (Vec<Side>, Vec<Side>) = rules.sides().partition(has_conceded);
        let only_bots_are_left = left.iter().all(|&side| people(side).next().is_none());
        if self
            .stored
            .sitters()
            .all(|it| it.offer == Some(Offer::CallOff))
        {
            self.end_match(Ending::CalledOff);
        } else if left.len() <= 1 || only_bots_are_left {
            self.end_match(Ending::Conceded(conceded));
        }
    }

    /// Notes who made a seat's move.
    pub(super) fn credit(&mut self, seat: Seat, person_id: Option<PersonId>, from: u32) {
        let last = Stint::of(&self.stored.stints, seat, from);
        if last.is_some_and(|it| it.person_id == person_id) {
            return;
        }
        let name = match (person_id, &self.stored.chairs[seat.index()]) {
            (None, Chair::Person(_)) => None,
            _ => self.stored.name_at(seat),
        };
        let name = name.unwrap_or_else(|| bot_name(seat));
        self.stored.stints.push(Stint {
            seat,
            from,
            name,
            person_id,
        });
    }

    pub(super) fn end_match(&mut self, ending: Ending) {
        let Stage::Match(game) = &self.stored.stage else {
            return;
        };
        let result = self.result(game, &ending);
        if result.is_stopped() {
            self.stored.stage = Stage::Stopped(game.clone());
        } else {
            self.welcome_regulars(&result);
        }
        for member in &mut self.stored.members {
            member.offer = None;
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
        let (names, person_ids): (_, Vec<_>) =
            rules.seats().map(|seat| self.player(game, seat)).unzip();
        let bot_finished = |seat: &Seat| {
            let last = Stint::of(&self.stored.stints, *seat, game.version());
            person_ids[seat.index()].is_some() && last.is_some_and(|it| it.person_id.is_none())
        };
        MatchResult {
            number: self.stored.match_number,
            names,
            scores: game.scores().to_vec(),
            winner_ids: seats_of(&winners),
            bot_finished: rules.seats().filter(bot_finished).collect(),
            person_ids,
            conceded: seats_of(conceded),
            called_off: matches!(ending, Ending::CalledOff),
        }
    }

    /// The person who made most of a seat's moves, or else its bot. Whoever sits there answers for
    /// a seat that has not moved, and for one that they conceded.
    fn player(&self, game: &Match, seat: Seat) -> (String, Option<PersonId>) {
        let own = game.log().filter(|entry| entry.player_id == seat);
        let made: Vec<&Stint> = own
            .filter_map(|it| Stint::of(&self.stored.stints, seat, it.seq))
            .collect();
        let stints = self.stored.stints.iter().filter(|it| it.seat == seat);
        let moves = |stint: &Stint| {
            made.iter()
                .filter(|it| it.person_id == stint.person_id)
                .count()
        };
        let most = stints.max_by_key(|stint| (stint.person_id.is_some(), moves(stint)));
        let sitter = self.stored.sitter(seat);
        let concedes = sitter.is_some_and(|it| it.offer == Some(Offer::Concede));
        match most {
            Some(stint) if stint.person_id.is_some() || !concedes => {
                let member = stint.person_id.and_then(|id| self.stored.member(id));
                (
                    member.map_or(&stint.name, |it| &it.name).clone(),
                    stint.person_id,
                )
            }
            _ => (
                self.stored.name_at(seat).unwrap_or_default(),
                sitter.map(|it| it.id),
            ),
        }
    }

    fn welcome_regulars(&mut self, result: &MatchResult) {
        let played: Vec<PersonId> = result.person_ids.iter().flatten().copied().collect();
        if played.iter().any(|&id| self.is_regular(id)) {
            for id in played {
                self.stored.change_member(id, |it| it.is_regular = true);
            }
        }
    }
}
