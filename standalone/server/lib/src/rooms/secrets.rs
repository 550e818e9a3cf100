//! Rooms' codes, tokens, and the secrets that move a place to another device.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::world::{Purpose, World};

/// Letters that are mistaken for each other are left out: 0 and O; 1, I and L; 2 and Z; 5 and S;
/// 8 and B. So are 6, which is like G, and V, which is like U.
const CODE_LETTERS: &[u8] = b"ACDEFGHJKMNPQRTUWXY3479";
const CODE_LENGTH: usize = 6;

/// A secret that moves a place to another device, with its number of letters. The longer that it
/// lasts, the longer it is.
#[derive(Clone, Copy)]
pub enum Code {
    Transfer = 8,
    Release = 12,
    RecoveryKey = 20,
}

impl Code {
    pub fn draw(self, world: &dyn World) -> String {
        let letters = letters(world.random(Purpose::Transfer));
        letters.take(self as usize).collect()
    }
}

pub fn new_code(random: [u8; 32]) -> String {
    letters(random).take(CODE_LENGTH).collect()
}

/// The digits of a number of 128 bits, of which the first twenty are as good as uniformly random.
fn letters(random: [u8; 32]) -> impl Iterator<Item = char> {
    let base = CODE_LETTERS.len() as u128;
    let number = u128::from_le_bytes(random.as_chunks().0[0]);
    let quotients = std::iter::successors(Some(number), move |rest| Some(rest / base));
    quotients.map(move |rest| CODE_LETTERS[(rest % base) as usize].into())
}

/// A code as it was issued, from a code as somebody typed it.
pub fn normalize_code(typed: &str) -> String {
    let letters = typed.chars().filter(|&c| !c.is_whitespace() && c != '-');
    letters.map(|letter| letter.to_ascii_uppercase()).collect()
}

/// Whether a room could have it. No other text goes to the database or the log.
pub fn is_code(code: &str) -> bool {
    code.len() == CODE_LENGTH && code.bytes().all(|letter| CODE_LETTERS.contains(&letter))
}

/// All that the server keeps of a token or a code. How long it takes to compare two tells nothing of either.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn codes_use_every_letter_and_no_look_alikes() {
        let codes = (0..200).map(|seed: u8| new_code(Sha256::digest([seed]).into()));
        let letters: BTreeSet<char> = codes.collect::<String>().chars().collect();
        assert_eq!(letters.len(), CODE_LETTERS.len());
        assert!("0O1IL2Z5S8B6V".chars().all(|c| !letters.contains(&c)));
    }
}
