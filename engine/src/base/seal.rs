//! The hash that fixes a player's contribution before anybody has seen it (R27).

use std::str::FromStr;

use sha2::{Digest, Sha256};

use crate::base::secret::{EXPECTED, parse_hex};
use crate::base::text::{ParseError, json_as_text};

/// The SHA-256 of a contribution. Once every seat's is shown, nobody can fit a contribution to the
/// others, so not even whoever knows the secret can pick the deal.
///
/// ```
/// use dominoes_engine::Seal;
///
/// let shown = Seal::of("heads");
/// assert_ne!(Seal::of("tails"), shown);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seal([u8; 32]);

impl Seal {
    /// Seals `contribution`. It stays hidden only if it is too random to guess.
    pub fn of(contribution: &str) -> Self {
        let hash = Sha256::new_with_prefix(b"dominoes/seal/1\0");
        Self(hash.chain_update(contribution).finalize().into())
    }

    /// The seal of one of a proof's contributions. An empty one means that the seat gave none.
    pub fn of_given(contribution: &str) -> Option<Self> {
        (!contribution.is_empty()).then(|| Self::of(contribution))
    }

    fn hex(self) -> String {
        hex::encode(self.0)
    }
}

impl FromStr for Seal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_hex(text).map(Self)
    }
}

json_as_text!(Seal, EXPECTED, "^[0-9a-f]{64}$", Seal::hex);
