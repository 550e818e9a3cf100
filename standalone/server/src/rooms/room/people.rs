//! Who is in the room, and whether they are there.

use dominoes_engine::Seat;
use dominoes_protocol::{Emote, ErrorCode, Join, Person, Presence, Problem, ServerMessage};

use super::stored::{Chair, Member};
use super::{PersonId, Room};
use crate::rooms::limits::{self, Allowance};
use crate::rooms::problem;
use crate::rooms::text::{TokenHash, tidy_name};

pub(super) struct Attendance {
    presence: Presence,
    /// When a dropped person comes to count as away.
    wait_ends: u64,
    emotes: Allowance,
}

impl Room {
    /// Lets somebody in: to the first open seat, or to watch.
    pub fn join(&mut self, join: &Join, token_hash: TokenHash, now: u64) -> Result<(), Problem> {
        let name = tidy_name(&join.name)?;
        let seat = self.stored.find_chair(&Chair::Open).filter(|_| !join.watch);
        self.make_room(seat, now)?;
        self.stored.last_person_id += 1;
        let id = self.stored.last_person_id;
        self.stored.members.push(Member {
            id,
            name,
            token_hash,
            tenure: None,
            claim: None,
            reading: false,
            wants_rematch: false,
        });
        if let Some(seat) = seat {
            self.stored.chairs[seat.index()] = Chair::Person(id);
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
        let gone = self.stored.spectators().map(|it| it.id).find(has_gone);
        let cause = format!("the room has its {} spectators", limits::SPECTATORS);
        self.remove(gone.ok_or_else(|| ErrorCode::RoomFull.because(cause))?);
        Ok(())
    }

    pub(super) fn remove(&mut self, id: PersonId) {
        self.stand(id);
        self.stored.members.retain(|member| member.id != id);
    }

    /// Keeps attendance for exactly the room's members. A new one has yet to connect.
    pub(super) fn sync_presence(&mut self, now: u64) {
        self.attendance.retain(|&id, _| self.stored.has_member(id));
        for member in &self.stored.members {
            self.attendance.entry(member.id).or_insert(Attendance {
                presence: Presence::Dropped,
                wait_ends: now + self.timing.grace,
                emotes: Allowance::default(),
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
        let attendance = self.attendance.get(&member.id);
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
        }
    }

    pub(super) fn host(&self) -> Option<PersonId> {
        let mut members = self.stored.members.iter();
        members.find(|it| !self.is_away(it)).map(|it| it.id)
    }

    pub(super) fn emote(
        &mut self,
        from: PersonId,
        emote: Emote,
        now: u64,
    ) -> Result<ServerMessage, Problem> {
        let seat = self.stored.seat_of(from);
        let rate = seat.map_or(limits::SPECTATOR_EMOTES, |_| limits::PLAYER_EMOTES);
        let attendance = self.attendance.get_mut(&from);
        if !attendance.is_some_and(|it| it.emotes.take(rate, now)) {
            return Err(ErrorCode::RateLimited.because("wait a little before the next emote"));
        }
        let member = self.stored.member(from).ok_or_else(problem::bad_token)?;
        let from = self.person(member);
        Ok(ServerMessage::Emote { from, seat, emote })
    }
}
