//! What every room and every request on a server shares.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::bot_pool::BotPool;
use super::capacity::Capacity;
use super::config::Config;
use super::game::Games;
use super::health::Health;
use super::limits::{self, Allowance};
use super::metrics::Metrics;
use super::retention::Retention;
use super::room::{Room, RoomState, Timing};
use super::store::{Database, RoomStore, StoreError};
use super::world::{Purpose, World};

pub struct Services {
    pub world: Arc<dyn World>,
    pub store: RoomStore,
    pub timing: Timing,
    pub retention: Retention,
    pub capacity: Capacity,
    pub games: Games,
    pub bots: BotPool,
    pub metrics: Arc<Metrics>,
    pub health: Health,
    /// This is cancelled when the server is to stop.
    pub stopping: CancellationToken,
    /// The tasks that the server waits for as it stops.
    pub tasks: TaskTracker,
    busy_warnings: Mutex<Allowance>,
}

impl Services {
    pub fn new(
        world: Arc<dyn World>,
        database: Arc<dyn Database>,
        config: &Config,
    ) -> io::Result<Arc<Self>> {
        let metrics = Arc::default();
        let timing = config.timing();
        Ok(Arc::new(Self {
            retention: Retention::new(config.delete_tables_after_days, world.now()),
            capacity: Capacity::new(config.max_database_mb, &database, &world, &metrics),
            games: Games::new(world.games())?,
            bots: BotPool::start(&world, &metrics, timing.beat)?,
            health: Health::new(&database, &world),
            store: RoomStore(database),
            world,
            timing,
            metrics,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            busy_warnings: Mutex::default(),
        }))
    }

    pub fn room(&self, state: RoomState) -> Room {
        let world = Arc::clone(&self.world);
        Room::new(
            state,
            self.timing,
            world,
            &self.bots.capacity,
            self.world.now(),
        )
    }

    pub fn new_token(&self) -> String {
        hex::encode(self.world.random(Purpose::Token))
    }

    /// Counts a refusal of a bot's level, and now and then tells the operator.
    pub fn note_busy_level(&self) {
        self.metrics.busy_levels.inc();
        let mut warnings = self
            .busy_warnings
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if warnings.take(limits::FULL_WARNINGS, self.world.now()) {
            tracing::warn!("tables are being refused hard or master bots: add a core, or a server");
        }
    }

    /// Passes the result of a room's write to the health check, the metrics and the log.
    pub fn note_write<T>(&self, code: &str, written: &Result<T, StoreError>) {
        self.health.note_write(written.is_ok());
        if let Err(error) = written {
            self.metrics.failed_writes.inc();
            tracing::error!("room {code} was not stored: {error}");
        }
    }
}
