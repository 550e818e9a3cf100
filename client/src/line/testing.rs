//! Seeded random matches for the unit tests.

use dominoes_engine::{Match, Rules, SeatSet, Secret, View};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// Plays a whole match at random, and calls `inspect` before the first action and after each.
pub fn play(rules: Rules, seed: u64, mut inspect: impl FnMut(&Match)) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut secret = [0; 32];
    random.fill_bytes(&mut secret);
    let mut game = Match::new(rules, Secret::new(secret));
    inspect(&game);
    while let Some(seat) = game.turn() {
        let legal = game.legal_actions(seat);
        game.apply(seat, legal[random.next_u32() as usize % legal.len()])
            .unwrap();
        inspect(&game);
    }
}

/// Every view of a random match, indexed by version.
pub fn views(rules: Rules, seed: u64, viewer: impl Into<SeatSet>) -> Vec<View> {
    let viewer = viewer.into();
    let mut views = Vec::new();
    play(rules, seed, |game| views.push(game.view(viewer)));
    views
}
