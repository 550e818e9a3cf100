//! Whether players should be sent to this server. Times are in milliseconds.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use dominoes_protocol::Problem;
use tokio::sync::Mutex;

use super::problem;
use super::store::Database;
use super::world::World;

/// How long a probe's result is reused, so that asking cannot wear out the disk.
const PROBE_INTERVAL: u64 = 1000;
/// How long a room's failed write makes the server unhealthy, unless another write succeeds. A probe
/// is small, and may work where a room's write does not.
const FAILURE_DURATION: u64 = 5000;

pub struct Health {
    database: Arc<dyn Database>,
    world: Arc<dyn World>,
    is_draining: AtomicBool,
    failing_until: AtomicU64,
    last_probe: Mutex<Probe>,
}

#[derive(Default)]
struct Probe {
    valid_until: u64,
    failure: Option<String>,
}

impl Health {
    pub fn new(database: &Arc<dyn Database>, world: &Arc<dyn World>) -> Self {
        Self {
            database: Arc::clone(database),
            world: Arc::clone(world),
            is_draining: AtomicBool::default(),
            failing_until: AtomicU64::default(),
            last_probe: Mutex::default(),
        }
    }

    /// Fails every check from now on, so that a load balancer stops sending players.
    pub fn drain(&self) {
        self.is_draining.store(true, Ordering::Relaxed);
    }

    pub fn note_write(&self, succeeded: bool) {
        let until = if succeeded {
            0
        } else {
            self.world.now() + FAILURE_DURATION
        };
        self.failing_until.store(until, Ordering::Relaxed);
    }

    pub async fn check(&self) -> Result<(), Problem> {
        if self.is_draining.load(Ordering::Relaxed) {
            return Err(problem::shutting_down());
        }
        let now = self.world.now();
        if !self.probe_passes(now).await || now < self.failing_until.load(Ordering::Relaxed) {
            return Err(problem::not_stored());
        }
        Ok(())
    }

    /// The log is told each time that the result changes.
    async fn probe_passes(&self, now: u64) -> bool {
        let mut last = self.last_probe.lock().await;
        if last.valid_until <= now {
            let failure = self
                .database
                .probe()
                .await
                .err()
                .map(|error| error.to_string());
            match &failure {
                _ if failure == last.failure => {}
                Some(cause) => {
                    tracing::error!("/healthz fails, as the database takes no write: {cause}")
                }
                None => tracing::info!("the database takes writes again"),
            }
            *last = Probe {
                valid_until: now + PROBE_INTERVAL,
                failure,
            };
        }
        last.failure.is_none()
    }
}
