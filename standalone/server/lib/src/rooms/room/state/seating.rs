//! Who sits where, who waits for a seat, and who has agreed to play again in these seats.

use std::collections::{BTreeMap, BTreeSet};

use dominoes_engine::Seat;
use serde::{Deserialize, Serialize};

use super::membership::PersonId;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Seating {
    /// There is one for each seat.
    occupants: Vec<Occupant>,
    queue: Vec<PersonId>,
    /// The seats that spectators will take at the next deal.
    claims: BTreeMap<PersonId, Seat>,
    /// How many matches in a row each person has begun in a seat.
    matches_in_a_row: BTreeMap<PersonId, u32>,
    /// A vote is for the seats as they were, so any change of seats clears these.
    rematch_votes: BTreeSet<PersonId>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Occupant {
    Open,
    Bot(Bot),
    Person(PersonId),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Bot {
    pub level: String,
    pub name: String,
}

/// The name of a bot that was given none.
pub fn bot_name(seat: Seat) -> String {
    format!("Bot {}", seat.index() + 1)
}

impl Occupant {
    pub fn bot(level: &str, name: String) -> Self {
        let level = level.to_owned();
        Self::Bot(Bot { level, name })
    }

    fn as_bot(&self) -> Option<&Bot> {
        match self {
            Self::Bot(bot) => Some(bot),
            Self::Open | Self::Person(_) => None,
        }
    }

    fn as_person(&self) -> Option<PersonId> {
        match self {
            Self::Person(id) => Some(*id),
            Self::Open | Self::Bot(_) => None,
        }
    }
}

impl Seating {
    pub fn new(seats: usize) -> Self {
        Self {
            occupants: vec![Occupant::Open; seats],
            queue: Vec::new(),
            claims: BTreeMap::new(),
            matches_in_a_row: BTreeMap::new(),
            rematch_votes: BTreeSet::new(),
        }
    }

    /// Whether it is the seating of a table of so many.
    pub fn fits(&self, seats: usize) -> bool {
        self.occupants.len() == seats && self.claims.values().all(|seat| seat.index() < seats)
    }

    pub fn person_at(&self, seat: Seat) -> Option<PersonId> {
        self.occupants.get(seat.index())?.as_person()
    }

    pub fn bot_at(&self, seat: Seat) -> Option<&Bot> {
        self.occupants.get(seat.index())?.as_bot()
    }

    pub fn bots(&self) -> impl Iterator<Item = &Bot> {
        self.occupants.iter().filter_map(Occupant::as_bot)
    }

    pub fn seat_of(&self, id: PersonId) -> Option<Seat> {
        self.find(&Occupant::Person(id))
    }

    pub fn first_open_seat(&self) -> Option<Seat> {
        self.find(&Occupant::Open)
    }

    fn find(&self, wanted: &Occupant) -> Option<Seat> {
        let mut occupants = self.occupants.iter();
        Seat::new(occupants.position(|occupant| occupant == wanted)?)
    }

    /// Puts an occupant in a seat, and gives the person who had it.
    pub fn put(&mut self, seat: Seat, occupant: Occupant) -> Option<PersonId> {
        let old = std::mem::replace(&mut self.occupants[seat.index()], occupant);
        if old != self.occupants[seat.index()] {
            self.clear_rematch_votes();
        }
        old.as_person()
    }

    pub fn swap(&mut self, one: Seat, other: Seat) {
        let [first, second] = [one, other].map(|seat| self.occupants[seat.index()].clone());
        self.put(one, second);
        self.put(other, first);
    }

    /// Changes the number of seats, and gives the people who lost theirs. The open seats go first,
    /// then the bots', then the last people's.
    pub fn resize(&mut self, seats: usize) -> Vec<PersonId> {
        let mut unseated = Vec::new();
        while self.occupants.len() > seats {
            let last = |is_spare: fn(&Occupant) -> bool| self.occupants.iter().rposition(is_spare);
            let spare = last(|occupant| *occupant == Occupant::Open)
                .or_else(|| last(|occupant| occupant.as_bot().is_some()));
            unseated.extend(self.occupants.remove(spare.unwrap_or(seats)).as_person());
        }
        self.occupants.resize(seats, Occupant::Open);
        unseated
    }

    pub fn claimant(&self, seat: Seat) -> Option<PersonId> {
        let mut claims = self.claims.iter();
        claims.find_map(|(&id, &claimed)| (claimed == seat).then_some(id))
    }

    pub fn claim(&mut self, id: PersonId, seat: Seat) {
        self.claims.insert(id, seat);
    }

    pub fn drop_claim(&mut self, id: PersonId) {
        self.claims.remove(&id);
    }

    /// Gives each claimed seat to its claimant, if they are still there.
    pub fn seat_those_who_claimed(&mut self, is_present: impl Fn(PersonId) -> bool) {
        for (id, seat) in std::mem::take(&mut self.claims) {
            if is_present(id) {
                self.put(seat, Occupant::Person(id));
            }
        }
    }

    /// Who waits for a seat, first in line first.
    pub fn queue(&self) -> &[PersonId] {
        &self.queue
    }

    pub fn enqueue(&mut self, id: PersonId) {
        if !self.queue.contains(&id) {
            self.queue.push(id);
        }
    }

    pub fn drop_seated_from_queue(&mut self) {
        let occupants = &self.occupants;
        self.queue
            .retain(|&id| !occupants.contains(&Occupant::Person(id)));
    }

    /// Takes away somebody's place in the queue, their claim and their vote.
    pub fn withdraw(&mut self, id: PersonId) {
        self.queue.retain(|&other| other != id);
        self.drop_claim(id);
        self.rematch_votes.remove(&id);
    }

    /// Keeps nothing of somebody who has left.
    pub fn forget(&mut self, id: PersonId) {
        self.withdraw(id);
        self.matches_in_a_row.remove(&id);
    }

    pub fn matches_in_a_row(&self, id: PersonId) -> u32 {
        self.matches_in_a_row.get(&id).copied().unwrap_or(0)
    }

    pub fn begin_match(&mut self) {
        let seated = self.occupants.iter().filter_map(Occupant::as_person);
        let counts = seated.map(|id| (id, self.matches_in_a_row(id) + 1));
        self.matches_in_a_row = counts.collect();
        self.clear_rematch_votes();
    }

    pub fn wants_rematch(&self, id: PersonId) -> bool {
        self.rematch_votes.contains(&id)
    }

    pub fn vote_for_rematch(&mut self, id: PersonId) {
        self.rematch_votes.insert(id);
    }

    pub fn clear_rematch_votes(&mut self) {
        self.rematch_votes.clear();
    }
}
