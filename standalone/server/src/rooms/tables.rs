//! Every table of the server, by code.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::available_parallelism;

use dominoes_engine::Action;
use dominoes_protocol::{ErrorCode, Join, Problem, Ticket};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::config::Config;
use super::limits::{self, Allowance};
use super::retention::Retention;
use super::room::{Question, Stored, Timing};
use super::store::{Store, StoreError};
use super::table::{Table, TableHandle, Way};
use super::text::{new_code, tidy_code, tidy_name};
use super::world::{Purpose, World};

/// The tables, and what they share.
pub struct Tables {
    pub world: Arc<dyn World>,
    pub store: Store,
    pub timing: Timing,
    pub retention: Retention,
    /// Set when the server is to stop.
    pub stopping: CancellationToken,
    /// Everything that the server waits for as it stops.
    pub tasks: TaskTracker,
    /// One bot thinks at a time for each core, so that bots cannot crowd out the network.
    thinkers: Semaphore,
    max_rooms: usize,
    full_warnings: Mutex<Allowance>,
    /// Every stored room is here, even one that is not being served, so its code stays its own.
    by_code: Mutex<HashMap<String, TableHandle>>,
}

impl Tables {
    /// Resumes every stored table, however many there are.
    pub async fn resume(
        world: Arc<dyn World>,
        store: Store,
        config: &Config,
    ) -> Result<Arc<Self>, StoreError> {
        let codes = store.codes().await?;
        let tables = Arc::new(Self {
            retention: Retention::new(config.delete_tables_after_days, world.now()),
            world,
            store,
            timing: config.timing(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            thinkers: Semaphore::new(available_parallelism().map_or(1, usize::from)),
            max_rooms: config.max_rooms,
            full_warnings: Mutex::default(),
            by_code: Mutex::default(),
        });
        if codes.len() >= tables.max_rooms {
            tables.warn_full(codes.len());
        }
        for code in codes {
            let mut by_code = tables.by_code();
            by_code.insert(code.clone(), Table::resume(&tables, code));
        }
        Ok(tables)
    }

    /// Opens a table, with its first member.
    pub async fn open(self: &Arc<Self>, room: Stored, name: &str) -> Result<Ticket, Problem> {
        let name = tidy_name(name)?;
        let table = self.add_table(room)?;
        table
            .enter(Way::Join(Join {
                name,
                watch: false,
                queue: false,
            }))
            .await
    }

    fn add_table(self: &Arc<Self>, mut room: Stored) -> Result<TableHandle, Problem> {
        let mut by_code = self.by_code();
        if by_code.len() >= self.max_rooms {
            self.warn_full(by_code.len());
            let cause = format!("the server has its {} rooms", self.max_rooms);
            return Err(ErrorCode::ServerFull.because(cause));
        }
        loop {
            let code = new_code(self.world.random(Purpose::Code));
            if let Entry::Vacant(place) = by_code.entry(code.clone()) {
                room.code = code;
                let table = Table::open(self, room);
                return Ok(place.insert(table).clone());
            }
        }
    }

    /// Kept tables never make way by themselves, so only the operator can end this.
    fn warn_full(&self, rooms: usize) {
        let warnings = self.full_warnings.lock();
        let mut warnings = warnings.unwrap_or_else(PoisonError::into_inner);
        if warnings.take(limits::FULL_WARNINGS, self.world.now()) {
            tracing::warn!(
                "no new room can be opened, with {rooms} kept: raise --max-rooms, or delete old \
                 tables with --delete-tables-after-days"
            );
        }
    }

    /// A room whose task has died, or that could not be read, is tried afresh from the store.
    pub fn find(self: &Arc<Self>, typed_code: &str) -> Option<TableHandle> {
        let code = tidy_code(typed_code);
        let mut by_code = self.by_code();
        let table = by_code.get_mut(&code)?;
        if table.is_dead() {
            *table = Table::resume(self, code);
        }
        Some(table.clone())
    }

    pub fn forget(&self, code: &str) {
        self.by_code().remove(code);
    }

    /// A bot's move, worked out off the network threads.
    pub async fn think(&self, question: Question) -> Option<Action> {
        let _turn = self.thinkers.acquire().await.ok()?;
        let world = Arc::clone(&self.world);
        let thought = tokio::task::spawn_blocking(move || world.think(&question.request));
        let action = thought.await.ok()?;
        action
            .inspect_err(|error| tracing::error!("a bot has no move: {error}"))
            .ok()
    }

    fn by_code(&self) -> MutexGuard<'_, HashMap<String, TableHandle>> {
        self.by_code.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
