//! Coming to a room, becoming a member or the owner, and leaving.

use dominoes_protocol::{ErrorCode, NoticeKind, Problem};

use super::Room;
use super::state::{Newcomer, Occupant, PersonId};
use crate::rooms::limits;
use crate::rooms::names::{normalize_name, unused_name};
use crate::rooms::secrets::TokenHash;

impl Room {
    /// Lets in whoever opens the room, who is its owner.
    pub fn join_as_owner(
        &mut self,
        opener: &Newcomer,
        token: TokenHash,
        recovery_key: TokenHash,
        now: u64,
    ) -> Result<(), Problem> {
        self.join(opener, token, now)?;
        self.state.membership.set_recovery_key(recovery_key);
        Ok(())
    }

    /// Lets somebody in: to the first open seat, or to watch.
    pub fn join(&mut self, newcomer: &Newcomer, token: TokenHash, now: u64) -> Result<(), Problem> {
        let name = normalize_name(&newcomer.name)?;
        let has_matches = self.state.match_number > 0;
        let admission = self.state.membership.admission(newcomer, has_matches);
        let takes_part = admission.is_member || self.is_a_member_connected();
        let seat = self.state.seating.first_open_seat();
        let seat = seat.filter(|_| takes_part && !newcomer.watch);
        if !admission.is_member {
            self.make_room_for_a_guest(seat.is_some(), now)?;
        }
        let (state, id) = (&mut self.state, admission.id);
        let name = unused_name(name, |name| state.is_name_taken(name, id));
        state
            .membership
            .add(&admission, name, newcomer.animal, token);
        if let Some(seat) = seat {
            state.seating.put(seat, Occupant::Person(id));
        } else if newcomer.queue && takes_part {
            state.seating.enqueue(id);
        }
        self.note_people(now);
        Ok(())
    }

    /// Where there are too many guests, one who has gone is evicted. Members are counted apart, so
    /// no crowd can push one out.
    fn make_room_for_a_guest(&mut self, has_seat: bool, now: u64) -> Result<(), Problem> {
        let watching = || self.state.spectators().filter(|person| !person.is_member);
        let people = self.state.membership.people();
        let guests = people.filter(|person| !person.is_member);
        // Guests who stand up can pass the limit on those watching, but never the one on all guests.
        if guests.count() < limits::GUESTS
            && (has_seat || watching().count() < limits::WATCHING_GUESTS)
        {
            return Ok(());
        }
        let mut ids = watching().map(|guest| guest.id);
        let gone = ids.find(|&id| self.attendance.has_gone(id, now));
        drop(ids);
        let cause = format!("the room has {} guests watching", limits::WATCHING_GUESTS);
        let gone = gone.ok_or_else(|| ErrorCode::RoomFull.because(cause))?;
        self.state.remove_person(gone);
        Ok(())
    }

    pub(super) fn leave(&mut self, id: PersonId, now: u64) {
        self.state.announce(NoticeKind::Left, id);
        if self.state.membership.only_borrows_owners_place(id) {
            // The place stays, and waits for the owner again.
            self.state.unseat(id);
            self.state.membership.release(id, None, now);
        } else {
            self.state.remove_person(id);
        }
    }

    pub(super) fn admit(&mut self, by: PersonId, id: PersonId) -> Result<(), Problem> {
        if self.state.membership.admit(by, id)? {
            self.state.announce(NoticeKind::Admitted, id);
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, by: PersonId, id: PersonId) -> Result<(), Problem> {
        self.state.membership.check_owner(by)?;
        if self.state.membership.named(id)?.id == by {
            return Err(ErrorCode::BadRequest.because("the owner can leave, but not be removed"));
        }
        self.state.announce(NoticeKind::Removed, id);
        self.state.membership.revoke(id);
        self.state.remove_person(id);
        Ok(())
    }

    pub(super) fn hand_over(&mut self, by: PersonId, id: PersonId) -> Result<(), Problem> {
        self.state.membership.hand_over(by, id)?;
        self.state.announce(NoticeKind::MadeOwner, id);
        Ok(())
    }

    pub(super) fn check_may_delete(&self, by: PersonId) -> Result<(), Problem> {
        self.state.membership.check_owner(by)?;
        self.check_between_matches()
    }
}
