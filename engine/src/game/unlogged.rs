//! A match's hands without its log and results, for playing them by the million.

use super::{Hand, Setup, next_leader};
use crate::round::Round;
use crate::rules::Rules;
use crate::seat::Seat;
use crate::secret::Secret;
use crate::shuffle::Dealer;

impl Round {
    /// The first hand of [`Match::new`](crate::Match::new) with these rules and this secret.
    pub fn first(rules: Rules, secret: Secret) -> Self {
        deal(rules, secret, 0, &[], None)
    }

    /// The hand that a match with this secret, and no contributions, deals after this one. `None`
    /// until this one has ended, and if it has ended the match.
    pub fn following(&self, secret: Secret) -> Option<Self> {
        self.ending().filter(|_| self.match_winner().is_none())?;
        let leader = next_leader(self);
        let number = self.number().saturating_add(1);
        Some(deal(*self.rules(), secret, number, self.scores(), leader))
    }
}

fn deal(rules: Rules, secret: Secret, number: u32, scores: &[u32], leader: Option<Seat>) -> Round {
    let setup = Setup {
        rules,
        dealer: Dealer {
            secret,
            contributions: Vec::new(),
        },
        id: String::new(),
        names: Vec::new(),
        scores: Vec::new(),
        deals: Vec::new(),
    };
    Hand::deal(&setup, number, scores, leader).round
}
