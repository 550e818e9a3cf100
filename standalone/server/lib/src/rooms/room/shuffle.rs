//! What a deal is made from: the server's secret, and a slot for each seat's contribution.
//!
//! Every slot is fixed, by a seal or as empty, before anybody has to show what they sealed.
//! Otherwise the last to contribute could try values until the secret dealt what they wanted.

use std::collections::BTreeMap;

use dominoes_engine::{Seal, Seat, Secret};
use dominoes_protocol::{ErrorCode, Problem};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Shuffle {
    pub secret: Secret,
    /// One for each seat, which is empty until it comes.
    pub contributions: Vec<String>,
    /// The seals whose contributions have yet to come.
    #[serde(default)]
    unopened: BTreeMap<Seat, Seal>,
    #[serde(default)]
    is_fixed: bool,
}

impl Shuffle {
    pub fn new(secret: Secret, seats: usize) -> Self {
        Self {
            secret,
            contributions: vec![String::new(); seats],
            unopened: BTreeMap::new(),
            is_fixed: false,
        }
    }

    pub fn has_slots(&self, seats: usize) -> bool {
        self.contributions.len() == seats && self.unopened().all(|seat| seat.index() < seats)
    }

    /// Puts a seal in a seat's slot. The same one again changes nothing.
    pub fn seal(&mut self, seat: Seat, seal: Seal) -> Result<(), Problem> {
        let cause = match self.seal_at(seat) {
            Some(held) if held == seal => return Ok(()),
            Some(_) => "this seat has already sealed or given other randomness",
            None if self.is_fixed => "the seals have been shown, and this seat's is empty",
            None => {
                self.unopened.insert(seat, seal);
                return Ok(());
            }
        };
        Err(ErrorCode::WrongPhase.because(cause))
    }

    /// Takes what a seat sealed. Before the slots are fixed, it may come without a seal.
    pub fn contribute(&mut self, seat: Seat, randomness: String) -> Result<(), Problem> {
        self.seal(seat, Seal::of(&randomness))?;
        self.unopened.remove(&seat);
        self.contributions[seat.index()] = randomness;
        Ok(())
    }

    /// Whether a person in `seat` has something to send now.
    pub fn awaits(&self, seat: Seat) -> bool {
        if self.is_fixed {
            self.unopened.contains_key(&seat)
        } else {
            self.seal_at(seat).is_none()
        }
    }

    pub fn is_fixed(&self) -> bool {
        self.is_fixed
    }

    /// Fixes the slots. Those of seats that are not `present` to open them stay empty.
    pub fn fix(&mut self, present: &[Seat]) {
        self.unopened.retain(|seat, _| present.contains(seat));
        self.is_fixed = true;
    }

    pub fn fixed_seals(&self) -> Option<Vec<Option<Seal>>> {
        let seats = Seat::ALL.into_iter().take(self.contributions.len());
        let seals = seats.map(|seat| self.seal_at(seat));
        self.is_fixed.then(|| seals.collect())
    }

    pub fn unopened(&self) -> impl Iterator<Item = Seat> {
        self.unopened.keys().copied()
    }

    fn seal_at(&self, seat: Seat) -> Option<Seal> {
        let given = || Seal::of_given(&self.contributions[seat.index()]);
        self.unopened.get(&seat).copied().or_else(given)
    }
}
