//! The weak ways to make a secret that the self-test plants.

use std::time::{SystemTime, UNIX_EPOCH};

use game_leak_scan::Randomness;

pub(super) type MakeSecret = fn(&mut Randomness) -> [u8; 32];

/// Each weak way to make the secret, by name.
pub(super) const WEAK_SECRETS: &[(&str, MakeSecret)] = &[
    ("a 32-bit secret", |randomness| {
        widened(&randomness.bytes::<4>())
    }),
    ("256 bits folded to 32", |randomness| {
        let words = [(); 8].map(|()| u32::from_le_bytes(randomness.bytes()));
        widened(&words.iter().fold(0, |sum, word| sum ^ word).to_le_bytes())
    }),
    ("a secret from a clock", |_| {
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        widened(&now.unwrap_or_default().as_secs().to_le_bytes())
    }),
];

fn widened(seed: &[u8]) -> [u8; 32] {
    std::array::from_fn(|index| seed[index % seed.len()])
}
