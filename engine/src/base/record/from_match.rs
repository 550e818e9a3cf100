//! Writing a match down as a record.

use super::{Record, RecordedHand};
use crate::base::family::Family;
use crate::base::game::{Match, MatchHand};
use crate::base::proof::Proof;

impl<F: Family> Match<F> {
    /// The match's record, once it has ended (R21).
    pub fn record(&self) -> Option<Record<F>> {
        self.turn().is_none().then(|| self.unguarded_record())
    }

    /// Stops the match where it stands, and gives its proof and its record so far (R41). They
    /// show every tile, so no copy of the match may be played on.
    pub fn stop(self) -> (Proof<F::Rules>, Record<F>) {
        (self.unguarded_proof(), self.unguarded_record())
    }

    fn unguarded_record(&self) -> Record<F> {
        let recorded =
            |hand: &F::Hand| RecordedHand::new(hand.deal_to_record(), hand.actions().collect());
        let proof = self.unguarded_proof();
        Record {
            rules: proof.rules,
            names: self.names().to_vec(),
            teams: Vec::new(),
            start: self.starting_scores().to_vec(),
            hands: self.hands().map(recorded).collect(),
            secret: Some(proof.secret),
            contributions: proof.contributions,
            commitment: Some(proof.commitment),
        }
    }
}
