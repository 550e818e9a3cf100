//! How many tables with hard and master bots the server has time for.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use dominoes_bot::Level;
use dominoes_engine::{Rules, Set};

/// The usual beat. A server with a shorter one takes as many tables, whose bots may miss it.
const LEAST_BEAT: u64 = 1200;

/// About how long a move at `level` keeps a thread busy, in milliseconds, from `docs/contributing/benchmarks.md`.
pub fn thinking_time(level: Level, rules: &Rules) -> u64 {
    let (double_six, double_nine) = match level {
        Level::Hard => (4, 8),
        Level::Master => (25, 80),
        Level::Random | Level::Easy | Level::Normal => (0, 0),
    };
    match rules.set() == Set::DoubleNine {
        true => double_nine,
        false => double_six,
    }
}

/// The milliseconds of thinking in each beat that no table has reserved.
#[derive(Clone)]
pub struct BotCapacity(Arc<AtomicU64>);

/// One table's part of that. A table asks for one move in a beat at the most.
pub struct Reservation {
    free: BotCapacity,
    held: u64,
}

impl BotCapacity {
    pub fn new(threads: usize, beat: u64) -> Self {
        Self(Arc::new(AtomicU64::new(
            threads as u64 * beat.max(LEAST_BEAT),
        )))
    }

    pub fn reservation(&self) -> Reservation {
        Reservation {
            free: self.clone(),
            held: 0,
        }
    }
}

impl Reservation {
    /// Holds just `wanted`, or if there is not so much, what it held. Tells whether it has it.
    pub fn resize(&mut self, wanted: u64) -> bool {
        let after = |free: u64| (free + self.held).checked_sub(wanted);
        let free = &self.free.0;
        let is_had = wanted == self.held
            || (free.fetch_update(Ordering::Relaxed, Ordering::Relaxed, after)).is_ok();
        if is_had {
            self.held = wanted;
        }
        is_had
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.resize(0);
    }
}
