//! Seeded random numbers that are the same on every platform.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// A fast generator. Its output is predictable, so it must never deal a real match.
pub struct Rng(SplitMix64);

impl Rng {
    /// One of a seed's independent streams.
    #[inline]
    pub fn new(seed: u64, stream: u64) -> Self {
        let scrambled = SplitMix64::seed_from_u64(seed).next_u64();
        let start = SplitMix64::seed_from_u64(scrambled ^ stream).next_u64();
        Self(SplitMix64::seed_from_u64(start))
    }

    /// Each version of a match has a stream of its own, so a host may use one seed for every move.
    #[inline]
    pub fn for_move(seed: u64, version: u32) -> Self {
        Self::new(seed, version.into())
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, or 0 if that range is empty.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn fraction(&mut self) -> f32 {
        (self.next_u64() >> 40) as f32 / (1 << 24) as f32
    }

    #[inline]
    pub fn pick<T>(&mut self, mut items: impl ExactSizeIterator<Item = T>) -> Option<T> {
        items.nth(self.below(items.len()))
    }

    /// As [`Rng::pick`], for items that have to be counted first.
    #[inline]
    pub fn pick_counted<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
