//! How many rooms with searching bots the server has time for.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A server with a shorter beat than this takes as many rooms, whose bots may miss it.
const USUAL_BEAT: u64 = 1200;

/// The milliseconds of thinking in each beat that no room has reserved.
#[derive(Clone)]
pub struct BotCapacity(Arc<AtomicU64>);

/// One room's part of the capacity. A room asks for one move in a beat at the most.
pub struct Reservation {
    free: BotCapacity,
    held: u64,
}

impl BotCapacity {
    pub fn new(threads: usize, beat: u64) -> Self {
        Self(Arc::new(AtomicU64::new(
            threads as u64 * beat.max(USUAL_BEAT),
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
    /// Makes the reservation `wanted` milliseconds, and tells whether it could. If so many are not
    /// free, it stays as it was.
    pub fn resize(&mut self, wanted: u64) -> bool {
        let after = |free: u64| (free + self.held).checked_sub(wanted);
        let free = &self.free.0;
        let is_reserved = wanted == self.held
            || (free.fetch_update(Ordering::Relaxed, Ordering::Relaxed, after)).is_ok();
        if is_reserved {
            self.held = wanted;
        }
        is_reserved
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.resize(0);
    }
}
