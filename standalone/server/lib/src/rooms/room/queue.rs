//! The queue, for a room with more people than seats.

use std::cmp::Reverse;

use dominoes_engine::Seat;
use dominoes_protocol::{MatchResult, NoticeKind, Problem};

use super::Room;
use super::state::{Attendee, Occupant, PersonId};
use crate::rooms::problem::wrong_phase;

impl Room {
    pub(super) fn enqueue(&mut self, id: PersonId) -> Result<(), Problem> {
        if self.state.seating.seat_of(id).is_some() {
            return Err(wrong_phase("you already have a seat"));
        }
        self.check_member_or_accompanied(id)?;
        self.state.seating.enqueue(id);
        Ok(())
    }

    /// Between matches, gives every seat without a person to the queue: the open ones first.
    pub(super) fn seat_the_queue(&mut self) {
        self.state.seating.drop_seated_from_queue();
        while self.state.is_between_matches()
            && let Some(next) = self.next_in_line()
            && let Some(seat) = self.seat_without_a_person()
        {
            self.seat_from_queue(next, seat);
        }
    }

    fn seat_without_a_person(&self) -> Option<Seat> {
        let seating = &self.state.seating;
        let mut seats = self.state.rules.seats();
        let open = seating.first_open_seat();
        open.or_else(|| seats.find(|&seat| seating.person_at(seat).is_none()))
    }

    /// Those who lost make way for as many as are waiting: first any who are away, and then those
    /// who have sat the longest.
    pub(super) fn let_winners_stay(&mut self, result: &MatchResult) {
        let mut rotated = Vec::new();
        for (seat, loser) in self.losers(result) {
            if let Some(next) = self.next_in_line() {
                self.state.announce(NoticeKind::Rotated, loser);
                self.seat_from_queue(next, seat);
                rotated.push(loser);
            }
        }
        for loser in rotated {
            self.state.seating.enqueue(loser);
        }
    }

    /// Somebody who got a losing seat only as the match ended is not among them.
    fn losers(&self, result: &MatchResult) -> Vec<(Seat, PersonId)> {
        let state = &self.state;
        let in_a_row = |person: &Attendee| state.seating.matches_in_a_row(person.id);
        let has_hand = |id| {
            state
                .current_match()
                .is_some_and(|current| current.has_hand(id))
        };
        let lost = state.rules.seats().filter(|&seat| result.has_lost(seat));
        let mut losers =
            Vec::from_iter(lost.filter_map(|seat| Some((seat, state.player_at(seat)?))));
        losers.retain(|(_, person)| has_hand(person.id) || in_a_row(person) > 0);
        losers.sort_by_key(|(_, person)| {
            Reverse((self.attendance.is_away(person), in_a_row(person)))
        });
        let ids = losers.into_iter().map(|(seat, person)| (seat, person.id));
        ids.collect()
    }

    /// Somebody who is away, or a guest with no member there, keeps their place and is passed over.
    fn next_in_line(&self) -> Option<PersonId> {
        self.state.seating.queue().iter().copied().find(|&id| {
            let person = self.state.membership.get(id);
            person.is_some_and(|person| !self.attendance.is_away(person))
                && self.is_member_or_accompanied(id)
        })
    }

    fn seat_from_queue(&mut self, id: PersonId, seat: Seat) {
        self.state.seating.put(seat, Occupant::Person(id));
        self.state.seating.drop_seated_from_queue();
        self.state.announce(NoticeKind::Seated, id);
    }
}
