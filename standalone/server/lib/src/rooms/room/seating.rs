//! Seats, partners and rules.

use std::collections::BTreeMap;

use dominoes_bot::Level;
use dominoes_engine::{Rules, Seat, Style};
use dominoes_module::Dominoes;
use dominoes_protocol::{ErrorCode, NoticeKind, Phase, Problem};
use serde_json::Value;

use super::stored::Chair;
use super::{PersonId, Room};
use crate::rooms::text::{spare_name, tidy_name};

/// The rules that a client asks for.
pub fn rules_for(
    style: Style,
    seats: Option<usize>,
    mut options: BTreeMap<String, Value>,
) -> Result<Rules, Problem> {
    let other = options.insert("style".to_owned(), style.id().into());
    if let Some(other) = other.filter(|other| other != style.id()) {
        let cause = format!("`style` is \"{style}\", but in `options` it is {other}");
        return Err(ErrorCode::BadRequest.because(cause));
    }
    Ok(Dominoes.rules(seats.unwrap_or(style.usual_seats()), &options)?)
}

pub(super) fn bot_name(seat: Seat) -> String {
    format!("Bot {}", seat.index() + 1)
}

impl Room {
    pub(super) fn sit(&mut self, id: PersonId, seat: Seat) -> Result<(), Problem> {
        self.check_seat(seat)?;
        self.check_may_take_part(id)?;
        let holder = self.stored.sitter(seat).or(self.stored.claimant(seat));
        match holder.map(|attendee| attendee.id) {
            Some(holder) if holder == id => return Ok(()),
            Some(_) => return Err(ErrorCode::SeatTaken.because("that seat is somebody else's")),
            None => {}
        }
        if self.info().keeps_seats_from(id) {
            let cause = "the free seats are kept for those who are ahead in the queue";
            return Err(ErrorCode::QueueFirst.because(cause));
        }
        match (self.stored.is_between_matches(), self.stored.seat_of(id)) {
            (true, Some(old)) => self.stored.chairs.swap(old.index(), seat.index()),
            (true, None) => self.stored.chairs[seat.index()] = Chair::Person(id),
            (false, None) => self.stored.change_attendee(id, |it| it.claim = Some(seat)),
            (false, Some(_)) => {
                return Err(ErrorCode::WrongPhase.because("seats do not change during a match"));
            }
        }
        Ok(())
    }

    pub(super) fn stand(&mut self, id: PersonId) {
        if self.stored.seat_of(id).is_some() {
            self.stored.announce(NoticeKind::Stood, id);
        }
        self.rise(id);
    }

    /// Takes away somebody's seat, and any right to one.
    pub(super) fn rise(&mut self, id: PersonId) {
        self.stored.queue.retain(|&other| other != id);
        let phase = self.stored.phase();
        if let Some(seat) = self.stored.seat_of(id) {
            self.stored.chairs[seat.index()] = match phase {
                Phase::Lobby => Chair::Open,
                Phase::Dealing | Phase::Playing | Phase::Ended => Chair::Bot {
                    level: Level::default(),
                    name: spare_name(bot_name(seat), |it| self.is_a_persons_name(it)),
                },
            };
        }
        self.stored.change_attendee(id, |attendee| {
            attendee.tenure = attendee.tenure.filter(|_| phase == Phase::Ended);
            attendee.claim = None;
            attendee.offer = None;
            attendee.wants_rematch = false;
        });
    }

    /// Gives each claimed seat to its claimant, unless they have gone.
    pub(super) fn seat_claimants(&mut self) {
        let present = self.stored.people.iter().filter(|it| !self.is_away(it));
        let claims: Vec<_> = present.filter_map(|it| Some((it.claim?, it.id))).collect();
        for attendee in &mut self.stored.people {
            attendee.claim = None;
        }
        for &(seat, id) in &claims {
            self.stored.chairs[seat.index()] = Chair::Person(id);
        }
    }

    pub(super) fn set_seat(
        &mut self,
        by: PersonId,
        seat: Seat,
        level: Option<Level>,
        name: Option<&str>,
        if_open: bool,
    ) -> Result<(), Problem> {
        self.check_host_between_matches(by)?;
        self.check_seat(seat)?;
        let name = name.map_or_else(|| Ok(bot_name(seat)), tidy_name)?;
        let name = spare_name(name, |it| self.is_a_persons_name(it));
        let chair = level.map_or(Chair::Open, |level| Chair::Bot { level, name });
        if if_open && self.stored.chairs[seat.index()] != Chair::Open {
            return Ok(());
        }
        let mut chairs = self.stored.chairs.clone();
        let replaced = std::mem::replace(&mut chairs[seat.index()], chair);
        self.reserve_any_more(self.stored.rules, &chairs)?;
        self.stored.chairs = chairs;
        self.tell_if_unseated(&replaced);
        Ok(())
    }

    pub(super) fn swap(&mut self, by: PersonId, a: Seat, b: Seat) -> Result<(), Problem> {
        self.check_host_between_matches(by)?;
        self.check_seat(a.max(b))?;
        self.stored.chairs.swap(a.index(), b.index());
        Ok(())
    }

    pub(super) fn set_rules(&mut self, by: PersonId, rules: Rules) -> Result<(), Problem> {
        self.check_host_between_matches(by)?;
        self.reserve_any_more(rules, &self.stored.chairs.clone())?;
        if rules.side_count() != self.stored.teams.len() {
            self.stored.clear_teams(rules.side_count());
        }
        // At a smaller table the open seats go first, then the bots', then the last people's.
        while self.stored.chairs.len() > rules.seat_count() {
            let last_kind = |kind: fn(&Chair) -> bool| self.stored.chairs.iter().rposition(kind);
            let spare = last_kind(|chair| matches!(chair, Chair::Open))
                .or_else(|| last_kind(|chair| matches!(chair, Chair::Bot { .. })));
            let removed = self
                .stored
                .chairs
                .remove(spare.unwrap_or(rules.seat_count()));
            self.tell_if_unseated(&removed);
        }
        self.stored.chairs.resize(rules.seat_count(), Chair::Open);
        self.stored.rules = rules;
        Ok(())
    }

    fn tell_if_unseated(&mut self, chair: &Chair) {
        if let Chair::Person(id) = chair {
            self.stored.announce(NoticeKind::Unseated, *id);
        }
    }

    /// Whoever agreed to a rematch agreed to the rules and the partners as they were.
    pub(super) fn ask_again_if_rearranged(&mut self) {
        let (rules, chairs) = &self.arrangement;
        if (rules, chairs) != (&self.stored.rules, &self.stored.chairs) {
            self.arrangement = (self.stored.rules, self.stored.chairs.clone());
            for attendee in &mut self.stored.people {
                attendee.wants_rematch = false;
            }
        }
    }

    pub(super) fn check_host_between_matches(&self, id: PersonId) -> Result<(), Problem> {
        if self.host() != Some(id) {
            Err(ErrorCode::NotHost.because("only the host may arrange the table"))
        } else if !self.stored.is_between_matches() {
            Err(ErrorCode::WrongPhase.because("a match is under way"))
        } else {
            Ok(())
        }
    }

    fn check_seat(&self, seat: Seat) -> Result<(), Problem> {
        if seat.index() >= self.stored.chairs.len() {
            return Err(ErrorCode::BadRequest.because(format!("{seat} is not at this table")));
        }
        Ok(())
    }
}
