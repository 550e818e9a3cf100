//! The shuffle (R27). Stored matches depend on every byte of it, so it must never change.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use sha2::{Digest, Sha256};

use crate::base::seat::Seat;
use crate::base::secret::Secret;
use crate::base::tile::Tile;

/// Everything that a match's deals come from.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Shuffler {
    pub(crate) secret: Secret,
    pub(crate) contributions: Vec<String>,
}

impl Shuffler {
    /// Shuffles a whole set for a hand. `attempt` counts the deals of that hand that were thrown in.
    pub(crate) fn shuffle_set(&self, tiles: &mut [Tile], hand: u32, attempt: u32) {
        shuffle(tiles, self.stream(b"dominoes/deal/1\0", hand, attempt));
    }

    /// Shuffles a stock whose order a record did not state.
    pub(crate) fn shuffle_stock(&self, stock: &mut [Tile], hand: u32) {
        shuffle(stock, self.stream(b"dominoes/stock/1\0", hand, 0));
    }

    /// Draws one of `seats` by lot to lead a hand (R4).
    pub(crate) fn draw_leader(&self, seats: usize, hand: u32) -> Seat {
        let mut stream = self.stream(b"dominoes/lot/1\0", hand, 0);
        Seat(uniform_below(|| stream.next_u32(), seats) as u8)
    }

    fn stream(&self, tag: &[u8], hand: u32, attempt: u32) -> ChaCha20Rng {
        let mut key = Sha256::new_with_prefix(tag);
        key.update(self.secret.reveal());
        key.update((self.contributions.len() as u32).to_be_bytes());
        for contribution in &self.contributions {
            key.update((contribution.len() as u32).to_be_bytes());
            key.update(contribution);
        }
        key.update(hand.to_be_bytes());
        key.update(attempt.to_be_bytes());
        ChaCha20Rng::from_seed(key.finalize().into())
    }
}

/// This is the Fisher-Yates shuffle.
fn shuffle(tiles: &mut [Tile], mut stream: ChaCha20Rng) {
    for last in (1..tiles.len()).rev() {
        tiles.swap(last, uniform_below(|| stream.next_u32(), last + 1));
    }
}

/// Draws from `0..bound` without bias, by skipping words past the last whole multiple of `bound`.
fn uniform_below(mut next_word: impl FnMut() -> u32, bound: usize) -> usize {
    let bound = bound as u32;
    loop {
        let word = next_word();
        let value = word % bound;
        if (word - value).checked_add(bound - 1).is_some() {
            return value as usize;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::uniform_below;

    #[test]
    fn r27_words_that_would_favour_low_numbers_are_skipped() {
        // 2^32 = 28 * 153_391_689 + 4, so the last four words are skipped.
        let mut words = [u32::MAX, u32::MAX - 3, u32::MAX - 4].into_iter();
        assert_eq!(uniform_below(|| words.next().unwrap(), 28), 27);
        assert_eq!(words.next(), None);
        assert_eq!(uniform_below(|| u32::MAX, 4), 3);
    }
}
