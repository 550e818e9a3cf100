//! The matches that the review is measured on.

use dominoes_bot::Level;
use dominoes_engine::Secret;
use dominoes_engine::family::{Match, Record};

use crate::family::MeasuredFamily;

/// Numbered matches that go through the styles in turn.
#[derive(Clone, Copy)]
pub struct Series {
    pub matches: u64,
    pub seed: u64,
}

impl Series {
    pub fn play<F: MeasuredFamily>(
        self,
        number: u64,
        level_of_seat: impl Fn(usize) -> Level,
    ) -> Record<F> {
        let tables = F::tables();
        let rules = tables[number as usize % tables.len()];
        let mut secret = [0; 32];
        secret[..8].copy_from_slice(&self.seed.to_le_bytes());
        secret[8..16].copy_from_slice(&number.to_le_bytes());
        let mut game = Match::new(rules, Secret::new(secret));
        // With the review's own seed, `hard` would be graded on the very deals that it chose by.
        let seed = u64::MAX - number;
        while let Some(seat) = game.turn() {
            let action = F::decide(&game.view(seat), level_of_seat(seat.index()), seed);
            game.apply(seat, action.expect("the seat is on turn"))
                .expect("a bot's move is legal");
        }
        game.record().expect("the match has ended")
    }
}
