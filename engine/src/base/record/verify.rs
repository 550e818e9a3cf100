//! Checking that a record was dealt from its secret (R27).

use super::{Record, RecordError};
use crate::base::family::Family;
use crate::base::secret::Commitment;

/// Why a record does not prove a fair deal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The record cannot be replayed.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// The record has no secret, or no commitment.
    #[error("the record needs a `secret` and a `commitment`, which only a played match has")]
    NoProof,
    /// The record's secret and rules give another commitment.
    #[error("the secret and the rules do not give the commitment")]
    Commitment,
    /// The record's secret gives other tiles, or another leader, in this hand (from 0).
    #[error("the secret does not give the deal of hand {0}")]
    Deal(usize),
    /// A side starts with points, which the commitment does not cover.
    #[error("`start` is not all zeros, and the commitment covers no starting score")]
    Start,
    /// The record stops before a side has won.
    #[error("the match has not ended")]
    Unfinished,
    /// The record agrees with itself under this commitment, but another was shown.
    #[error("the record's commitment is {0}, which is not the one that you gave")]
    NotAsShown(Commitment),
}

impl<F: Family> Record<F> {
    /// Checks that the record is a whole match, from no score to a win, and that its secret gives
    /// its commitment, every deal and every leader drawn by lot.
    ///
    /// That shows only that the record agrees with itself. [`Record::verify_against`] ties it to
    /// the match that you played.
    ///
    /// # Errors
    /// The first thing that does not hold.
    pub fn verify(&self) -> Result<Commitment, VerifyError> {
        let recorded = self.replay()?;
        let (_, commitment) = self
            .secret
            .zip(self.commitment)
            .ok_or(VerifyError::NoProof)?;
        if recorded.commitment() != commitment {
            return Err(VerifyError::Commitment);
        }
        if let Some(number) = recorded.first_hand_not_from_secret() {
            return Err(VerifyError::Deal(number));
        }
        if self.start.iter().any(|&score| score != 0) {
            return Err(VerifyError::Start);
        }
        if recorded.turn().is_some() {
            return Err(VerifyError::Unfinished);
        }
        Ok(commitment)
    }

    /// As [`Record::verify`], and the commitment must be the one `shown` before the first move.
    ///
    /// # Errors
    /// The first thing that does not hold.
    pub fn verify_against(&self, shown: Commitment) -> Result<Commitment, VerifyError> {
        let own = self.verify()?;
        (own == shown)
            .then_some(own)
            .ok_or(VerifyError::NotAsShown(own))
    }
}
