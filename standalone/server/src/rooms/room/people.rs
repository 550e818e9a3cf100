//! Who is in the room, and whether they are there.

use dominoes_engine::Seat;
use dominoes_protocol::{ErrorCode, Join, NoticeKind, Person, Phase, Presence, Problem};

use super::stored::{Chair, Member};
use super::talk::Allowances;
use super::{PersonId, Room};
use crate::rooms::limits;
use crate::rooms::problem::wrong_phase;
use crate::rooms::text::{TokenHash, spare_name, tidy_name};

pub(super) struct Attendance {
    presence: Presence,
    /// When a dropped person comes to count as away.
    wait_ends: u64,
    pub allowances: Allowances,
}

impl Room {
    /// Lets somebody in: to the first open seat, or to watch.
    pub fn join(&mut self, join: &Join, token_hash: TokenHash, now: u64) -> Result<(), Problem> {
        let name = tidy_name(&join.name)?;
        if self.take_over(&name, &token_hash).is_some() {
            return Ok(());
        }
        let name = spare_name(name, |it| self.is_name_taken(it));
        let seat = self.stored.find_chair(&Chair::Open).filter(|_| !join.watch);
        self.make_room(seat, now)?;
        self.stored.last_person_id += 1;
        let id = self.stored.last_person_id;
        self.stored.members.push(Member {
            id,
            name,
            token_hash: Some(token_hash),
            ..Member::default()
        });
        match seat {
            Some(seat) => self.stored.chairs[seat.index()] = Chair::Person(id),
            None if join.queue => self.stored.queue.push(id),
            None => {}
        }
        self.sync_presence(now);
        Ok(())
    }

    /// In a full room, the place of a spectator who has gone is given to the newcomer.
    fn make_room(&mut self, seat: Option<Seat>, now: u64) -> Result<(), Problem> {
        let gallery_full = self.stored.spectators().count() >= limits::SPECTATORS;
        // People who stand up go over the limit of spectators, but never over this one.
        let room_full = self.stored.members.len() >= limits::SPECTATORS + Seat::ALL.len();
        if !room_full && (seat.is_some() || !gallery_full) {
            return Ok(());
        }
        let has_gone = |id: &PersonId| {
            let attendance = self.attendance.get(id);
            attendance.is_some_and(|it| it.presence != Presence::Connected && it.wait_ends <= now)
        };
        // Or a crowd of strangers could push the family out.
        let guests = self.stored.spectators().map(|it| it.id);
        let gone = guests.filter(|&id| !self.is_regular(id)).find(has_gone);
        let cause = format!("the room has its {} spectators", limits::SPECTATORS);
        self.remove(gone.ok_or_else(|| ErrorCode::RoomFull.because(cause))?);
        Ok(())
    }

    pub(super) fn leave(&mut self, id: PersonId) {
        self.stored.announce(NoticeKind::Left, id);
        self.remove(id);
    }

    fn remove(&mut self, id: PersonId) {
        self.rise(id);
        self.stored.members.retain(|member| member.id != id);
    }

    /// Keeps attendance for exactly the room's members. A new one has yet to connect.
    pub(super) fn sync_presence(&mut self, now: u64) {
        self.attendance.retain(|&id, _| self.stored.has_member(id));
        for member in &self.stored.members {
            self.attendance.entry(member.id).or_insert(Attendance {
                presence: Presence::Dropped,
                wait_ends: now + self.timing.grace,
                allowances: Allowances::default(),
            });
        }
    }

    /// Takes note of who has a socket open.
    pub fn set_connected(&mut self, is_connected: impl Fn(PersonId) -> bool, now: u64) {
        let was_empty = !self.is_attended();
        let reopens = was_empty && self.attendance.keys().any(|&id| is_connected(id));
        for (&id, attendance) in &mut self.attendance {
            // A wait does not run out while nobody is waiting, so it starts again.
            let starts_waiting = match attendance.presence {
                Presence::Connected => true,
                Presence::Dropped => reopens,
                Presence::Away => false,
            };
            if is_connected(id) {
                attendance.presence = Presence::Connected;
            } else if starts_waiting {
                attendance.presence = Presence::Dropped;
                attendance.wait_ends = now + self.timing.grace;
            }
        }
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
        if self.stored.phase() != Phase::Playing {
            return Err(wrong_phase("no match is being played"));
        }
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

    pub(super) fn dropped_until(&self, member: &Member) -> Option<u64> {
        let attendance = self.attendance.get(&member.id)?;
        (self.presence(member) == Presence::Dropped).then_some(attendance.wait_ends)
    }

    pub(super) fn next_wait_ends(&self) -> Option<u64> {
        let everybody = self.attendance.values();
        let dropped = everybody.filter(|it| it.presence == Presence::Dropped);
        dropped.map(|it| it.wait_ends).min()
    }

    pub(super) fn is_attended(&self) -> bool {
        let mut everybody = self.attendance.values();
        everybody.any(|it| it.presence == Presence::Connected)
    }

    pub(super) fn presence(&self, member: &Member) -> Presence {
        let attendance = self
            .attendance
            .get(&member.id)
            .filter(|_| member.token_hash.is_some());
        attendance.map_or(Presence::Away, |it| it.presence)
    }

    pub(super) fn is_away(&self, member: &Member) -> bool {
        self.presence(member) == Presence::Away
    }

    pub(super) fn person(&self, member: &Member) -> Person {
        Person {
            id: member.id,
            name: member.name.clone(),
            presence: self.presence(member),
            released: member.token_hash.is_none(),
        }
    }

    pub(super) fn host(&self) -> Option<PersonId> {
        let mut members = self.stored.members.iter();
        members.find(|it| !self.is_away(it)).map(|it| it.id)
    }
}
