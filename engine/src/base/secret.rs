//! A match's secret and the commitment to it (R27).

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use crate::base::text::{ParseError, json_as_text};

pub(crate) const EXPECTED: &str = "64 hexadecimal digits";

pub(crate) fn parse_hex(text: &str) -> Result<[u8; 32], ParseError> {
    hex::FromHex::from_hex(text.trim()).map_err(|_| ParseError::unquoted(EXPECTED))
}

/// The 256 bits that decide every deal of a match. Its `Debug` output shows none of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret([u8; 32]);

impl Secret {
    /// A fresh secret from the operating system. It needs the `getrandom` feature.
    ///
    /// # Panics
    /// If the system has no randomness to give, since no fair match can then be dealt.
    #[cfg(feature = "getrandom")]
    pub fn random() -> Self {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
        Self(bytes)
    }

    /// Takes 32 bytes from a cryptographic generator, fresh for each match. A weaker secret can
    /// be found by search: a hand of seven narrows a 32-bit secret to a few thousand.
    pub const fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The secret's bytes.
    pub const fn reveal(self) -> [u8; 32] {
        self.0
    }

    /// The secret as 64 hexadecimal digits.
    pub fn reveal_hex(self) -> String {
        hex::encode(self.0)
    }
}

impl From<Secret> for [u8; 32] {
    fn from(secret: Secret) -> Self {
        secret.reveal()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret(..)")
    }
}

impl FromStr for Secret {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_hex(text).map(Self)
    }
}

json_as_text!(Secret, EXPECTED, "^[0-9a-f]{64}$", Secret::reveal_hex);

/// The SHA-256 of a secret and the rules. Shown before the first move, it binds the host to every
/// deal and tells nothing about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Commitment([u8; 32]);

impl Commitment {
    /// Commits to `secret` for a table of `seats` with these settings, as ids and values.
    pub(crate) fn of_settings<'a>(
        secret: Secret,
        seats: usize,
        settings: impl Iterator<Item = (&'a str, impl AsRef<str>)>,
    ) -> Self {
        let mut hash = Sha256::new_with_prefix(b"dominoes/commitment/1\0");
        hash.update(secret.0);
        hash.update(format!("seats={seats}\n"));
        for (id, value) in settings {
            for part in [id, "=", value.as_ref(), "\n"] {
                hash.update(part);
            }
        }
        Self(hash.finalize().into())
    }

    /// A label for people: its first twelve digits, as in `3F9A-07C2-B41D`. Two secrets with one
    /// fingerprint are easy to find, so keep and compare the whole commitment.
    pub fn fingerprint(&self) -> String {
        let groups: Vec<String> = self.0[..6].chunks(2).map(hex::encode_upper).collect();
        groups.join("-")
    }

    fn hex(self) -> String {
        hex::encode(self.0)
    }
}

impl From<[u8; 32]> for Commitment {
    fn from(hash: [u8; 32]) -> Self {
        Self(hash)
    }
}

impl From<Commitment> for [u8; 32] {
    fn from(commitment: Commitment) -> Self {
        commitment.0
    }
}

impl fmt::Display for Commitment {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.hex())
    }
}

impl FromStr for Commitment {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_hex(text).map(Self)
    }
}

json_as_text!(Commitment, EXPECTED, "^[0-9a-f]{64}$", Commitment::hex);
