//! What a deal is made from: the server's secret, and a slot for each seat's contribution.
//!
//! Every slot is fixed, by a seal or as empty, before anybody shows what they sealed. Otherwise the
//! last to contribute could try values until the secret dealt what they wanted.

use std::collections::{BTreeMap, BTreeSet};

use dominoes_engine::{Seal, Seat, Secret};
use dominoes_protocol::Problem;
use serde::{Deserialize, Serialize};

use crate::rooms::problem::wrong_phase;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Shuffle {
    secret: Secret,
    /// There is one for each seat, which is empty until it comes.
    contributions: Vec<String>,
    /// The seals whose contributions have yet to come.
    unopened: BTreeMap<Seat, Seal>,
    /// Whether the slots are closed and their seals are shown.
    is_fixed: bool,
    /// The seats that sealed a contribution and never gave it, each time forcing a fresh secret.
    withheld: BTreeSet<Seat>,
}

impl Shuffle {
    pub fn new(secret: Secret, seats: usize) -> Self {
        Self {
            secret,
            contributions: vec![String::new(); seats],
            unopened: BTreeMap::new(),
            is_fixed: false,
            withheld: BTreeSet::new(),
        }
    }

    /// Starts again from a fresh secret, because these seats will never open their seals.
    pub fn restart(&mut self, secret: Secret, because_of: Vec<Seat>) {
        let old = std::mem::replace(self, Self::new(secret, self.contributions.len()));
        self.withheld = old.withheld.into_iter().chain(because_of).collect();
    }

    /// Whether it is the shuffle of a table of so many.
    pub fn fits(&self, seats: usize) -> bool {
        self.contributions.len() == seats && self.unopened().all(|seat| seat.index() < seats)
    }

    pub fn secret(&self) -> Secret {
        self.secret
    }

    pub fn contributions(&self) -> &[String] {
        &self.contributions
    }

    pub fn withheld(&self) -> &BTreeSet<Seat> {
        &self.withheld
    }

    /// Puts a seal in a seat's slot. The same one again changes nothing.
    pub fn seal(&mut self, seat: Seat, seal: Seal) -> Result<(), Problem> {
        if !self.is_fixed && self.seal_at(seat).is_none() {
            self.unopened.insert(seat, seal);
        }
        self.check_seal(seat, seal)
    }

    /// Takes what a seat sealed.
    pub fn contribute(&mut self, seat: Seat, randomness: String) -> Result<(), Problem> {
        if !self.is_fixed {
            let cause = "send `seal` first, and `contribute` once the room shows its `seals`";
            return Err(wrong_phase(cause));
        }
        self.check_seal(seat, Seal::of(&randomness))?;
        self.unopened.remove(&seat);
        self.contributions[seat.index()] = randomness;
        Ok(())
    }

    fn check_seal(&self, seat: Seat, seal: Seal) -> Result<(), Problem> {
        Err(wrong_phase(match self.seal_at(seat) {
            Some(held) if held == seal => return Ok(()),
            Some(_) => "this seat has already sealed or given other randomness",
            None => "the seals have been shown, and this seat's is empty",
        }))
    }

    /// Whether a person in `seat` has something to send now.
    pub fn awaits(&self, seat: Seat) -> bool {
        match self.is_fixed {
            true => self.unopened.contains_key(&seat),
            false => self.seal_at(seat).is_none(),
        }
    }

    pub fn are_seals_shown(&self) -> bool {
        self.is_fixed
    }

    /// Closes every slot, so that the seals can be shown. Those of seats that are not `present` to open them stay empty.
    pub fn show_seals(&mut self, present: &[Seat]) {
        self.unopened.retain(|seat, _| present.contains(seat));
        self.is_fixed = true;
    }

    pub fn fixed_seals(&self) -> Option<Vec<Option<Seal>>> {
        let seats = (0..self.contributions.len()).map_while(Seat::new);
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
