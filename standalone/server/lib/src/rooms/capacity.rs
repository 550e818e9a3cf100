//! The bound on the database's size, which refuses new things and deletes nothing.
//!
//! The bound is in bytes, because one room can grow by a match every few seconds. Past the bound no
//! room is opened, and existing rooms start matches only as fast as people would. At twice the bound
//! no match starts. A match in play can always be finished.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dominoes_protocol::any::ClientMessage;
use dominoes_protocol::{ErrorCode, Problem};

use super::limits::{self, Allowance};
use super::metrics::Metrics;
use super::store::Database;
use super::world::World;

const MEGABYTE: u64 = 1_000_000;
/// How often the database is measured, in milliseconds. No request causes that or waits for it.
const MEASURE_INTERVAL: u64 = 10_000;

pub struct Capacity {
    /// This and `size` are in bytes.
    bound: u64,
    size: AtomicU64,
    database: Arc<dyn Database>,
    world: Arc<dyn World>,
    metrics: Arc<Metrics>,
    allowances: Mutex<Allowances>,
}

#[derive(Default)]
struct Allowances {
    /// Requests for a match are counted only while the database is full.
    matches: HashMap<IpAddr, Allowance>,
    full_warnings: Allowance,
    failure_warnings: Allowance,
}

impl Capacity {
    pub fn new(
        megabytes: u32,
        database: &Arc<dyn Database>,
        world: &Arc<dyn World>,
        metrics: &Arc<Metrics>,
    ) -> Self {
        let bound = u64::from(megabytes) * MEGABYTE;
        metrics.max_database_bytes.set(bound as i64);
        Self {
            bound,
            size: AtomicU64::new(0),
            database: Arc::clone(database),
            world: Arc::clone(world),
            metrics: Arc::clone(metrics),
            allowances: Mutex::default(),
        }
    }

    pub fn check_new_room(&self) -> Result<(), Problem> {
        if self.is_full() {
            return Err(self.refuse("the server has no space for another table"));
        }
        Ok(())
    }

    /// Refuses a request for a match that there is no space for, and no other message.
    pub fn check_message(&self, message: &ClientMessage, address: IpAddr) -> Result<(), Problem> {
        let asks_for_match = matches!(
            message,
            ClientMessage::Start {} | ClientMessage::PlayAgain {}
        );
        if !asks_for_match || !self.is_full() {
            return Ok(());
        }
        if self.size.load(Ordering::Relaxed) >= 2 * self.bound {
            return Err(self.refuse("the server has no space for another match"));
        }
        let mut allowances = self.allowances();
        let own = allowances.matches.entry(address).or_default();
        let is_allowed = own.take(limits::MATCHES_WHEN_FULL, self.world.now());
        let cause = "the server is short of space, and this address has asked for many matches";
        is_allowed.then_some(()).ok_or_else(|| self.refuse(cause))
    }

    /// Measures the database again and again, until the future is dropped.
    pub async fn watch(&self) {
        loop {
            self.world
                .sleep_until(self.world.now() + MEASURE_INTERVAL)
                .await;
            self.measure().await;
        }
    }

    /// If measuring fails, the last size stands.
    pub async fn measure(&self) {
        let measured = self.database.size().await;
        let (mut allowances, now) = (self.allowances(), self.world.now());
        allowances
            .matches
            .retain(|_, allowance| !allowance.is_full(now));
        let size = match measured {
            Ok(size) => size,
            Err(error) => {
                if allowances.failure_warnings.take(limits::FULL_WARNINGS, now) {
                    tracing::error!("the database cannot be measured: {error}");
                }
                return;
            }
        };
        self.size.store(size, Ordering::Relaxed);
        self.metrics.database_bytes.set(size as i64);
        if self.is_full() && allowances.full_warnings.take(limits::FULL_WARNINGS, now) {
            let (size, bound) = (size / MEGABYTE, self.bound / MEGABYTE);
            tracing::warn!(
                "the database holds {size} MB. New tables are refused from {bound} MB, and new matches \
                 from twice that: raise --max-database-mb, or set --delete-tables-after-days"
            );
        }
    }

    fn is_full(&self) -> bool {
        self.size.load(Ordering::Relaxed) >= self.bound
    }

    fn refuse(&self, cause: &str) -> Problem {
        self.metrics.turned_away.inc();
        ErrorCode::ServerFull.because(cause)
    }

    fn allowances(&self) -> MutexGuard<'_, Allowances> {
        self.allowances
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
