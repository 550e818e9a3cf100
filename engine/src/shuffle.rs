//! From a secret to tiles (R27). Stored matches depend on every byte here: it must never change.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use sha2::{Digest, Sha256};

use crate::by_seat::BySeat;
use crate::deal::Deal;
use crate::rules::Rules;
use crate::seat::Seat;
use crate::secret::Secret;
use crate::setting::FirstLead;
use crate::tile::{TILE_COUNT, Tile};
use crate::tile_set::TileSet;

/// Everything that a match's deals come from.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Dealer {
    pub(crate) secret: Secret,
    pub(crate) contributions: Vec<String>,
}

impl Dealer {
    /// The first shuffle of a hand that is not thrown in (R3). `by_first_lead` tells whether the
    /// first-lead rule opens this hand.
    pub(crate) fn deal(&self, rules: &Rules, hand: u32, by_first_lead: bool) -> Deal {
        let needs_tile = by_first_lead && rules.first_lead() != FirstLead::Lot;
        let mut attempt = 0;
        loop {
            let deal = self.shuffle(rules, hand, attempt);
            let too_many = deal.hands().iter().any(|&hand| rules.throws_in(hand));
            let too_few = needs_tile && deal.first_lead(rules).is_none();
            if !too_many && !too_few {
                return deal;
            }
            attempt += 1;
        }
    }

    /// The seat that leads a hand under `lot` (R4).
    pub(crate) fn lot(&self, rules: &Rules, hand: u32) -> Seat {
        let mut stream = self.stream(b"dominoes/lot/1\0", hand, 0);
        Seat(below(|| stream.next_u32(), rules.seat_count()) as u8)
    }

    /// Gives an order to a stock that a record left without one.
    pub(crate) fn order_stock(&self, deal: Deal, hand: u32) -> Deal {
        let mut stream = self.stream(b"dominoes/stock/1\0", hand, 0);
        deal.with_stock_shuffled(|stock| mix(stock, &mut stream))
    }

    fn shuffle(&self, rules: &Rules, hand: u32, attempt: u32) -> Deal {
        let mut stream = self.stream(b"dominoes/deal/1\0", hand, attempt);
        let set = rules.set().tiles();
        let mut tiles = [Tile::DOUBLE_BLANK; TILE_COUNT];
        let tiles = &mut tiles[..set.len()];
        for (place, tile) in tiles.iter_mut().zip(set) {
            *place = tile;
        }
        mix(tiles, &mut stream);
        let size = usize::from(rules.tiles());
        let (dealt, stock) = tiles.split_at(size * rules.seat_count());
        let hands = dealt
            .chunks(size)
            .map(|tiles| tiles.iter().copied().collect());
        let hands: BySeat<TileSet> = hands.collect();
        let deal = Deal::new(&hands.as_slice()[..rules.seat_count()], stock);
        deal.expect("a shuffled set has each tile once")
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

fn mix(tiles: &mut [Tile], stream: &mut ChaCha20Rng) {
    for last in (1..tiles.len()).rev() {
        tiles.swap(last, below(|| stream.next_u32(), last + 1));
    }
}

/// An even draw from `0..bound`: words past the last whole run of `bound` are skipped.
fn below(mut next_word: impl FnMut() -> u32, bound: usize) -> usize {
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
    use super::below;

    #[test]
    fn r27_words_that_would_favour_low_numbers_are_skipped() {
        // 2^32 = 28 * 153_391_689 + 4, so the last four words are skipped.
        let mut words = [u32::MAX, u32::MAX - 3, u32::MAX - 4].into_iter();
        assert_eq!(below(|| words.next().unwrap(), 28), 27);
        assert_eq!(words.next(), None);
        assert_eq!(below(|| u32::MAX, 4), 3);
    }
}
