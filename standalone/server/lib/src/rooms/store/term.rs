//! The time for which a server's leases hold.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use tokio_util::sync::CancellationToken;

/// By default, for ever.
#[derive(Clone, Default)]
pub struct Term {
    ended: CancellationToken,
    until: Arc<Mutex<Option<Instant>>>,
}

impl Term {
    /// It looks at the clock, so a process that was paused knows at once.
    pub fn holds(&self) -> bool {
        let until = *self.until.lock().unwrap_or_else(PoisonError::into_inner);
        if until.is_some_and(|until| until <= Instant::now()) {
            self.end();
        }
        !self.ended.is_cancelled()
    }

    /// A token that is cancelled at the end. Each holder waits on its own, and contends with no other.
    pub fn ending(&self) -> CancellationToken {
        self.ended.child_token()
    }

    /// One that has run out stays so.
    pub(super) fn extend(&self, until: Instant) {
        if self.holds() {
            *self.until.lock().unwrap_or_else(PoisonError::into_inner) = Some(until);
        }
    }

    pub(super) fn end(&self) {
        self.ended.cancel();
    }
}
