//! Whether people are there, and what can go on while they are.

use dominoes_engine::Seat;
use dominoes_protocol::{ErrorCode, Person, Phase, Presence, Problem};

use super::stored::Attendee;
use super::talk::Allowances;
use super::{PersonId, Room};
use crate::rooms::problem::wrong_phase;

pub(super) struct Attendance {
    presence: Presence,
    /// When a dropped person comes to count as away.
    wait_ends: u64,
    pub allowances: Allowances,
}

impl Room {
    /// Keeps attendance for exactly the room's people. A new one has yet to connect.
    pub(super) fn sync_presence(&mut self, now: u64) {
        self.attendance
            .retain(|&id, _| self.stored.has_attendee(id));
        for attendee in &self.stored.people {
            self.attendance.entry(attendee.id).or_insert(Attendance {
                presence: Presence::Dropped,
                wait_ends: now + self.timing.grace,
                allowances: Allowances::default(),
            });
        }
    }

    /// Takes note of who has a socket open.
    pub fn set_connected(&mut self, is_connected: impl Fn(PersonId) -> bool, now: u64) {
        let was_attended = self.is_attended();
        let wait_ends = now + self.timing.grace;
        for (&id, attendance) in &mut self.attendance {
            if is_connected(id) {
                attendance.presence = Presence::Connected;
            } else if attendance.presence == Presence::Connected {
                (attendance.presence, attendance.wait_ends) = (Presence::Dropped, wait_ends);
            }
        }
        // A wait does not run out while nobody is waiting, so it starts again.
        if !was_attended && self.is_attended() {
            let everybody = self.attendance.values_mut();
            for dropped in everybody.filter(|it| it.presence == Presence::Dropped) {
                dropped.wait_ends = wait_ends;
            }
        }
    }

    /// Whether somebody has been without a socket for as long as a seat would wait.
    pub(super) fn has_gone(&self, id: PersonId, now: u64) -> bool {
        let attendance = self.attendance.get(&id);
        attendance.is_some_and(|it| it.presence != Presence::Connected && it.wait_ends <= now)
    }

    pub(super) fn end_waits(&mut self, now: u64) {
        for attendance in self.attendance.values_mut() {
            if attendance.presence == Presence::Dropped && attendance.wait_ends <= now {
                attendance.presence = Presence::Away;
            }
        }
    }

    /// Ends the wait for somebody who has dropped.
    pub(super) fn stand_in(&mut self, by: PersonId, seat: Seat) -> Result<(), Problem> {
        if self.host() != Some(by) {
            self.own_seat(by)?;
        }
        if self.stored.phase() == Phase::Lobby {
            return Err(wrong_phase("no match has been started"));
        }
        self.check_may_end_a_wait(by)?;
        let attendance = self
            .stored
            .sitter(seat)
            .and_then(|it| self.attendance.get_mut(&it.id));
        // If they have just come back, nobody wants a bot.
        if let Some(dropped) = attendance.filter(|it| it.presence == Presence::Dropped) {
            dropped.presence = Presence::Away;
        }
        Ok(())
    }

    /// Between matches a wait decides who is the host, in which a guest has no say.
    fn check_may_end_a_wait(&self, by: PersonId) -> Result<(), Problem> {
        let cause = "between matches, only a member may stop waiting for somebody";
        let is_allowed = self.stored.is_member(by) || !self.stored.is_between_matches();
        let refusal = || ErrorCode::NotMember.because(cause);
        is_allowed.then_some(()).ok_or_else(refusal)
    }

    pub(super) fn dropped_until(&self, attendee: &Attendee) -> Option<u64> {
        let attendance = self.attendance.get(&attendee.id)?;
        (self.presence(attendee) == Presence::Dropped).then_some(attendance.wait_ends)
    }

    pub(super) fn next_wait_ends(&self) -> Option<u64> {
        let everybody = self.attendance.values();
        let dropped = everybody.filter(|it| it.presence == Presence::Dropped);
        dropped.map(|it| it.wait_ends).min()
    }

    /// Whether time passes at the table. Guests who are not in the match do not make it.
    pub(super) fn is_attended(&self) -> bool {
        self.is_a_member_connected() || self.connected().any(|it| self.is_in_match(it))
    }

    pub(super) fn is_a_member_connected(&self) -> bool {
        self.connected().any(|it| it.is_member)
    }

    /// A match runs only while somebody who was dealt into it is connected.
    pub(super) fn is_paused(&self) -> bool {
        self.stored.phase() == Phase::Playing && !self.connected().any(|it| self.is_in_match(it))
    }

    /// Whether bots move and clocks count down.
    pub(super) fn is_running(&self) -> bool {
        self.is_attended() && !self.is_paused()
    }

    fn is_in_match(&self, attendee: &Attendee) -> bool {
        match self.stored.phase() {
            Phase::Dealing => self.stored.seat_of(attendee.id).is_some(),
            Phase::Playing => attendee.is_dealt_in,
            Phase::Lobby | Phase::Ended => false,
        }
    }

    fn connected(&self) -> impl Iterator<Item = &Attendee> {
        let people = self.stored.people.iter();
        people.filter(|it| self.presence(it) == Presence::Connected)
    }

    pub(super) fn presence(&self, attendee: &Attendee) -> Presence {
        let attendance = self
            .attendance
            .get(&attendee.id)
            .filter(|_| attendee.token_hash.is_some());
        attendance.map_or(Presence::Away, |it| it.presence)
    }

    pub(super) fn is_away(&self, attendee: &Attendee) -> bool {
        self.presence(attendee) == Presence::Away
    }

    pub(super) fn person(&self, attendee: &Attendee) -> Person {
        Person {
            id: attendee.id,
            name: attendee.name.clone(),
            animal: attendee.animal,
            presence: self.presence(attendee),
            released: attendee.token_hash.is_none(),
            guest: !attendee.is_member,
        }
    }
}
