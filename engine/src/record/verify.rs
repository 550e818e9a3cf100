//! Checking that a record was dealt from its secret (R27).

use super::{Record, RecordError};
use crate::secret::Commitment;

/// Why a record does not prove a fair deal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// It cannot be replayed.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// It has no secret, or no commitment.
    #[error("the record needs a `secret` and a `commitment`, which only a played match has")]
    NoProof,
    /// Its secret and rules give another commitment.
    #[error("the secret and the rules do not give the commitment")]
    Commitment,
    /// Its secret gives other tiles, or another leader, in this hand (from 0).
    #[error("the secret does not give the deal of hand {0}")]
    Deal(usize),
}

impl Record {
    /// Checks that the record replays, and that its secret gives its commitment, every deal and
    /// every leader drawn by lot. Gives the commitment: compare it with the one that you were
    /// shown before the first move.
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
        match recorded.first_hand_not_from_secret() {
            Some(number) => Err(VerifyError::Deal(number)),
            None => Ok(commitment),
        }
    }
}
