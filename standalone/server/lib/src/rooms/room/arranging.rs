//! Arranging the table: seats, partners, teams' names, rules and settings.

use std::collections::BTreeMap;

use dominoes_engine::Seat;
use dominoes_protocol::{ErrorCode, NoticeKind, Problem, TableChange};
use serde_json::Value;

use super::Room;
use super::state::{Occupant, PersonId, Teams, bot_name};
use crate::rooms::game::TableRules;
use crate::rooms::names::normalize_name;
use crate::rooms::problem::wrong_phase;

impl Room {
    pub(super) fn sit(&mut self, id: PersonId, seat: Seat) -> Result<(), Problem> {
        self.check_seat(seat)?;
        self.check_member_or_accompanied(id)?;
        let seating = &self.state.seating;
        match seating.person_at(seat).or(seating.claimant(seat)) {
            Some(holder) if holder == id => return Ok(()),
            Some(_) => return Err(ErrorCode::SeatTaken.because("that seat is somebody else's")),
            None => {}
        }
        if self.info().keeps_seats_from(id) {
            let cause = "the free seats are kept for those who are ahead in the queue";
            return Err(ErrorCode::QueueFirst.because(cause));
        }
        let is_between_matches = self.state.is_between_matches();
        let seating = &mut self.state.seating;
        match (is_between_matches, seating.seat_of(id)) {
            (true, Some(old)) => seating.swap(old, seat),
            (true, None) => drop(seating.put(seat, Occupant::Person(id))),
            (false, None) => seating.claim(id, seat),
            (false, Some(_)) => return Err(wrong_phase("seats do not change during a match")),
        }
        Ok(())
    }

    pub(super) fn stand(&mut self, id: PersonId) {
        if self.state.seating.seat_of(id).is_some() {
            self.state.announce(NoticeKind::Stood, id);
        }
        self.state.unseat(id);
    }

    /// Gives each claimed seat to its claimant, unless they are away.
    pub(super) fn seat_those_who_claimed(&mut self) {
        let (membership, attendance) = (&self.state.membership, &self.attendance);
        self.state.seating.seat_those_who_claimed(|id| {
            let person = membership.get(id);
            person.is_some_and(|person| !attendance.is_away(person))
        });
    }

    pub(super) fn set_seat(
        &mut self,
        by: PersonId,
        seat: Seat,
        level: Option<&str>,
        name: Option<&str>,
        if_open: bool,
    ) -> Result<(), Problem> {
        if let Some(Err(error)) = level.map(|level| self.state.rules.thinking_ms(level)) {
            return Err(ErrorCode::BadRequest.because(error.message));
        }
        self.check_host_between_matches(by)?;
        self.check_seat(seat)?;
        let name = name.map_or_else(|| Ok(bot_name(seat)), normalize_name)?;
        if if_open && self.state.name_at(seat).is_some() {
            return Ok(());
        }
        let occupant = level.map_or(Occupant::Open, |level| self.state.new_bot(level, name));
        let mut seating = self.state.seating.clone();
        let unseated = seating.put(seat, occupant);
        self.reserve_for_change(&self.state.rules.clone(), &seating)?;
        self.state.seating = seating;
        if let Some(id) = unseated {
            self.state.announce(NoticeKind::Unseated, id);
        }
        Ok(())
    }

    pub(super) fn swap(&mut self, by: PersonId, one: Seat, other: Seat) -> Result<(), Problem> {
        self.check_host_between_matches(by)?;
        self.check_seat(one.max(other))?;
        self.state.seating.swap(one, other);
        Ok(())
    }

    pub(super) fn set_rules(
        &mut self,
        by: PersonId,
        style: Option<String>,
        seats: Option<usize>,
        options: BTreeMap<String, Value>,
    ) -> Result<(), Problem> {
        let rules = TableRules::requested(self.state.rules.game(), style, seats, options)?;
        self.check_host_between_matches(by)?;
        self.reserve_for_change(&rules, &self.state.seating.clone())?;
        let state = &mut self.state;
        if rules != state.rules {
            state.seating.clear_rematch_votes();
        }
        if rules.side_count() != state.teams.count() {
            state.teams = Teams::new(rules.side_count());
        }
        for id in state.seating.resize(rules.seat_count()) {
            state.announce(NoticeKind::Unseated, id);
        }
        state.rules = rules;
        Ok(())
    }

    pub(super) fn set_table(&mut self, by: PersonId, change: TableChange) -> Result<(), Problem> {
        self.check_host(by, "change the table's settings")?;
        if change.name.is_some() {
            self.check_may_speak()?;
        }
        self.state.change_settings(change)
    }

    pub(super) fn name_team(
        &mut self,
        by: PersonId,
        side: usize,
        name: &str,
    ) -> Result<(), Problem> {
        let Some(people) = self.state.people_by_side().into_iter().nth(side) else {
            return Err(ErrorCode::BadRequest.because("this table has no such side"));
        };
        if !people.contains(&by) {
            self.check_host(by, "name another's team")?;
        }
        self.check_member_or_accompanied(by)?;
        self.check_may_speak()?;
        let name = match name.trim() {
            "" => String::new(),
            name => normalize_name(name)?,
        };
        self.state.teams.name(side, name, people);
        Ok(())
    }

    pub(super) fn check_host_between_matches(&self, id: PersonId) -> Result<(), Problem> {
        self.check_host(id, "arrange the table")?;
        self.check_between_matches()
    }

    pub(super) fn check_between_matches(&self) -> Result<(), Problem> {
        if !self.state.is_between_matches() {
            return Err(wrong_phase("a match is under way"));
        }
        Ok(())
    }

    fn check_seat(&self, seat: Seat) -> Result<(), Problem> {
        if seat.index() >= self.state.rules.seat_count() {
            return Err(ErrorCode::BadRequest.because(format!("{seat} is not at this table")));
        }
        Ok(())
    }
}
