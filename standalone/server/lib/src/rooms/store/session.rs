//! The time for which a server's leases hold.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use tokio_util::sync::CancellationToken;

/// One unbroken period in which a server is known to its database. A new session has no deadline.
#[derive(Clone, Default)]
pub struct Session {
    ended: CancellationToken,
    deadline: Arc<Mutex<Option<Instant>>>,
}

impl Session {
    /// This reads the clock, so a process that was paused past the deadline knows at once.
    pub fn is_live(&self) -> bool {
        let deadline = *self.deadline.lock().unwrap_or_else(PoisonError::into_inner);
        if deadline.is_some_and(|deadline| deadline <= Instant::now()) {
            self.end();
        }
        !self.ended.is_cancelled()
    }

    /// A token that is cancelled when the session ends. Each caller gets its own, so that thousands
    /// of waiting tasks do not contend for one lock.
    pub fn end_token(&self) -> CancellationToken {
        self.ended.child_token()
    }

    /// Runs `task` until it finishes or the session ends.
    pub(super) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.end_token().run_until_cancelled_owned(task));
    }

    /// Moves the deadline, unless it has already passed.
    pub(super) fn extend(&self, deadline: Instant) {
        if self.is_live() {
            *self.deadline.lock().unwrap_or_else(PoisonError::into_inner) = Some(deadline);
        }
    }

    pub(super) fn end(&self) {
        self.ended.cancel();
    }
}
