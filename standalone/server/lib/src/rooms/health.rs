//! Whether players should be sent to this server.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use dominoes_protocol::Problem;
use tokio::sync::Mutex;

use super::problem;
use super::store::Store;

/// How long a probe's answer stands, so that asking cannot wear out the disk. In milliseconds.
const PROBE_LIFE: u64 = 1000;
/// How long a room's failed write counts, unless another succeeds. A probe is small, and may fit
/// where a room does not.
const FAILURE_LIFE: u64 = 5000;

#[derive(Default)]
pub struct Health {
    is_draining: AtomicBool,
    failing_until: AtomicU64,
    /// Until when the last probe stands, and whether it was written.
    probe: Mutex<(u64, bool)>,
}

impl Health {
    pub fn drain(&self) {
        self.is_draining.store(true, Ordering::Relaxed);
    }

    pub fn note_write(&self, was_written: bool, now: u64) {
        let until = if was_written { 0 } else { now + FAILURE_LIFE };
        self.failing_until.store(until, Ordering::Relaxed);
    }

    pub async fn check(&self, store: &dyn Store, now: u64) -> Result<(), Problem> {
        if self.is_draining.load(Ordering::Relaxed) {
            return Err(problem::shutting_down());
        }
        let mut probe = self.probe.lock().await;
        if probe.0 <= now {
            *probe = (now + PROBE_LIFE, store.probe().await.is_ok());
        }
        let is_well = probe.1 && self.failing_until.load(Ordering::Relaxed) <= now;
        is_well.then_some(()).ok_or_else(problem::not_stored)
    }
}
