//! More people than seats.

use std::cmp::Reverse;

use dominoes_engine::Seat;
use dominoes_protocol::{MatchResult, NoticeKind, Problem};

use super::stored::Chair;
use super::{PersonId, Room};
use crate::rooms::problem::wrong_phase;

impl Room {
    pub(super) fn enqueue(&mut self, id: PersonId) -> Result<(), Problem> {
        if self.stored.seat_of(id).is_some() {
            return Err(wrong_phase("you already have a seat"));
        }
        self.check_may_take_part(id)?;
        if !self.stored.queue.contains(&id) {
            self.stored.queue.push(id);
        }
        Ok(())
    }

    /// Between matches, gives every seat without a person to the queue: the open ones first.
    pub(super) fn seat_the_queue(&mut self) {
        let chairs = &self.stored.chairs;
        self.stored
            .queue
            .retain(|&id| !chairs.contains(&Chair::Person(id)));
        while self.stored.is_between_matches() {
            let without_a_person = self
                .stored
                .rules
                .seats()
                .find(|&it| self.stored.sitter(it).is_none());
            let seat = self.stored.find_chair(&Chair::Open).or(without_a_person);
            let Some((seat, next)) = seat.zip(self.next_in_line()) else {
                return;
            };
            self.seat_from_queue(next, seat);
        }
    }

    /// Those who lost make way for as many as are waiting: first any who are away, and then those
    /// who have sat the longest.
    pub(super) fn let_winners_stay(&mut self, result: &MatchResult) {
        self.seat_the_queue();
        if !self.stored.table.winners_stay {
            return;
        }
        let lost = self
            .stored
            .rules
            .seats()
            .filter(|&seat| result.has_lost(seat));
        let losers = lost.filter_map(|seat| Some((seat, self.stored.sitter(seat)?)));
        let mut losers: Vec<_> = losers
            .filter(|(_, it)| it.tenure.is_some() || it.run > 0)
            .collect();
        losers.sort_by_key(|(_, it)| Reverse((self.is_away(it), it.run)));
        let losers: Vec<(Seat, PersonId)> =
            losers.iter().map(|(seat, it)| (*seat, it.id)).collect();
        let mut risen = Vec::new();
        for (seat, loser) in losers {
            if let Some(next) = self.next_in_line() {
                self.stored.announce(NoticeKind::Rotated, loser);
                self.seat_from_queue(next, seat);
                risen.push(loser);
            }
        }
        self.stored.queue.extend(risen);
    }

    /// Somebody who is away, or a guest with no member there, keeps their place and is passed over.
    fn next_in_line(&self) -> Option<PersonId> {
        let waiting = self
            .stored
            .queue
            .iter()
            .filter_map(|&id| self.stored.attendee(id));
        waiting
            .filter(|it| !self.is_away(it) && self.may_take_part(it.id))
            .map(|it| it.id)
            .next()
    }

    fn seat_from_queue(&mut self, id: PersonId, seat: Seat) {
        self.stored.queue.retain(|&other| other != id);
        self.stored.chairs[seat.index()] = Chair::Person(id);
        self.stored.announce(NoticeKind::Seated, id);
    }
}
