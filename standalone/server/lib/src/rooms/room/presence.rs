//! What follows from who is connected: who the room's host is, who may take part, and whether time
//! passes at the table.

use dominoes_engine::Seat;
use dominoes_protocol::{ErrorCode, Phase, Problem};

use super::Room;
use super::state::{Attendee, PersonId, Stage};
use crate::rooms::problem::wrong_phase;

impl Room {
    /// Takes note of who has a socket open.
    pub fn set_connected(&mut self, is_connected: impl Fn(PersonId) -> bool, now: u64) {
        let was_time_passing = self.is_time_passing();
        self.attendance.set_connected(is_connected, now);
        // A grace period does not run out while nobody is waiting, so it starts again.
        if !was_time_passing && self.is_time_passing() {
            self.attendance.restart_grace_periods(now);
        }
    }

    /// Ends the wait for somebody who has dropped.
    pub(super) fn stop_waiting_for(&mut self, by: PersonId, seat: Seat) -> Result<(), Problem> {
        if self.host() != Some(by) {
            self.own_seat(by)?;
        }
        if self.state.phase() == Phase::Lobby {
            return Err(wrong_phase("no match has been started"));
        }
        // Between matches a wait decides who the room's host is, in which a guest has no say.
        if self.state.is_between_matches() && !self.state.membership.is_member(by) {
            let cause = "between matches, only a member may stop waiting for somebody";
            return Err(ErrorCode::NotMember.because(cause));
        }
        if let Some(id) = self.state.seating.person_at(seat) {
            self.attendance.end_grace_period(id);
        }
        Ok(())
    }

    /// The room's host is its owner, or while they are away the earliest member who is not.
    pub(super) fn host(&self) -> Option<PersonId> {
        let membership = &self.state.membership;
        let owner = membership.owner().and_then(|id| membership.get(id));
        let mut in_order = owner.into_iter().chain(membership.members());
        let host = in_order.find(|person| !self.attendance.is_away(person));
        host.map(|host| host.id)
    }

    /// Refuses anybody but the room's host. `what` completes "only the host may".
    pub(super) fn check_host(&self, id: PersonId, what: &str) -> Result<(), Problem> {
        if self.host() != Some(id) {
            return Err(ErrorCode::NotHost.because(format!("only the host may {what}")));
        }
        Ok(())
    }

    /// A guest may take a seat, or have a say in the table, only while a member is connected.
    pub(super) fn is_member_or_accompanied(&self, id: PersonId) -> bool {
        self.state.membership.is_member(id) || self.is_a_member_connected()
    }

    pub(super) fn check_member_or_accompanied(&self, id: PersonId) -> Result<(), Problem> {
        if !self.is_member_or_accompanied(id) {
            let cause = "until a member is connected, a guest can only watch";
            return Err(ErrorCode::NoMemberConnected.because(cause));
        }
        Ok(())
    }

    pub(super) fn own_seat(&self, id: PersonId) -> Result<Seat, Problem> {
        let seat = self.state.seating.seat_of(id);
        seat.ok_or_else(|| ErrorCode::NotSeated.because("you have no seat at this table"))
    }

    /// Whether time passes at the table. Guests who only watch do not make it pass.
    pub(super) fn is_time_passing(&self) -> bool {
        self.is_a_member_connected() || self.is_a_player_connected()
    }

    /// A match runs only while somebody who was dealt into it is connected.
    pub(super) fn is_paused(&self) -> bool {
        self.state.phase() == Phase::Playing && !self.is_a_player_connected()
    }

    /// Whether bots move and clocks count down.
    pub(super) fn is_running(&self) -> bool {
        self.is_time_passing() && !self.is_paused()
    }

    pub(super) fn is_a_member_connected(&self) -> bool {
        self.connected().any(|person| person.is_member)
    }

    fn is_a_player_connected(&self) -> bool {
        self.connected().any(|person| match &self.state.stage {
            Stage::Lobby => false,
            Stage::Dealing(_) => self.state.seating.seat_of(person.id).is_some(),
            Stage::Match(current) => current.turn().is_some() && current.is_dealt_in(person.id),
        })
    }

    fn connected(&self) -> impl Iterator<Item = &Attendee> {
        let people = self.state.membership.people();
        people.filter(|person| self.attendance.is_connected(person))
    }
}
