//! Finding a room's table: in memory, in the store, or on another server.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dominoes_protocol::{ErrorCode, Problem, RoomInfo, Ticket};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::capacity::Capacity;
use super::config::Config;
use super::health::Health;
use super::limits::{self, Allowance};
use super::metrics::Metrics;
use super::problem;
use super::relay::Relay;
use super::retention::Retention;
use super::room::{Newcomer, Room, Stored, Timing};
use super::store::{Place, Store, StoreError};
use super::table::{Command, Connection, Hello, Overview, Reply, Request, Table, TableHandle, Way};
use super::text::{Code, TokenHash, is_code, new_code};
use super::thinkers::Thinkers;
use super::world::{Purpose, World};

/// The tables, and what they share. Every code given to it has been tidied.
pub struct Tables {
    pub world: Arc<dyn World>,
    pub store: Arc<dyn Store>,
    pub timing: Timing,
    pub retention: Retention,
    pub capacity: Capacity,
    pub thinkers: Thinkers,
    pub metrics: Arc<Metrics>,
    pub health: Health,
    /// Set when the server is to stop.
    pub stopping: CancellationToken,
    /// Everything that the server waits for as it stops.
    pub tasks: TaskTracker,
    relay: Option<Relay>,
    max_rooms: u32,
    /// Each table in memory holds one.
    places: Arc<Semaphore>,
    loaded: Mutex<Loaded>,
}

#[derive(Default)]
struct Loaded {
    by_code: HashMap<String, TableHandle>,
    /// Those that nobody is connected to, by when they were last visited.
    idle: BTreeSet<(u64, String)>,
    full_warnings: Allowance,
    busy_warnings: Allowance,
}

/// A table's entry among those in memory, which goes with its task even if that panics.
pub struct Listing {
    tables: Arc<Tables>,
    code: String,
    idle_since: Option<u64>,
    _place: OwnedSemaphorePermit,
}

impl Tables {
    pub fn new(
        world: Arc<dyn World>,
        store: Arc<dyn Store>,
        relay: Option<Relay>,
        config: &Config,
    ) -> io::Result<Arc<Self>> {
        let (metrics, timing) = (Arc::default(), config.timing());
        let max_rooms = config.max_rooms.min(i32::MAX as usize >> 3);
        Ok(Arc::new(Self {
            retention: Retention::new(config.delete_tables_after_days, world.now()),
            capacity: Capacity::new(config.max_database_mb, &world, &metrics),
            thinkers: Thinkers::start(&world, &metrics, timing.beat)?,
            world,
            store,
            timing,
            metrics,
            health: Health::default(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            relay,
            max_rooms: max_rooms as u32,
            places: Arc::new(Semaphore::new(max_rooms)),
            loaded: Mutex::default(),
        }))
    }

    /// Stores a new room with its owner. Whichever server is visited first will run it.
    pub async fn open(&self, room: Stored, opener: Newcomer) -> Result<Ticket, Problem> {
        let (now, token) = (self.world.now(), self.new_token());
        let (mut room, recovery_key) = (self.room(room), Code::RecoveryKey.draw(&*self.world));
        let owner = room.join(&opener, TokenHash::of(&token), now)?;
        room.set_recovery_key(owner, TokenHash::of(&recovery_key))?;
        self.capacity.check_new_room()?;
        drop(self.find_place().await?);
        let mut stored = room.stored().clone();
        loop {
            stored.code = new_code(self.world.random(Purpose::Code));
            let created = self.store.create(&stored.code, stored.row(now)).await;
            self.note_write(&stored.code, &created);
            if created.map_err(|_| problem::not_stored())? {
                return Ok(Ticket {
                    code: stored.code,
                    token,
                    recovery_key: Some(recovery_key),
                });
            }
        }
    }

    pub fn room(&self, stored: Stored) -> Room {
        let (world, capacity) = (Arc::clone(&self.world), &self.thinkers.capacity);
        Room::new(stored, self.timing, world, capacity, self.world.now())
    }

    pub fn note_busy_level(&self) {
        self.metrics.busy_levels.inc();
        if (self.loaded().busy_warnings).take(limits::FULL_WARNINGS, self.world.now()) {
            tracing::warn!("tables are being refused hard or master bots: add a core, or a server");
        }
    }

    pub fn new_token(&self) -> String {
        hex::encode(self.world.random(Purpose::Token))
    }

    pub fn note_write<T>(&self, code: &str, written: &Result<T, StoreError>) {
        self.health.note_write(written.is_ok(), self.world.now());
        if let Err(error) = written {
            self.metrics.failed_writes.inc();
            tracing::error!("room {code} was not stored: {error}");
        }
    }

    /// It loads nothing.
    pub async fn exists(&self, code: &str) -> Result<bool, Problem> {
        Ok(self.in_memory(code).is_some() || self.locate(code).await?.is_some())
    }

    pub async fn info(self: &Arc<Self>, code: &str) -> Result<RoomInfo, Problem> {
        Ok(self.overview(code).await?.room)
    }

    pub async fn overview(self: &Arc<Self>, code: &str) -> Result<Overview, Problem> {
        self.ask(code, Request::Info).await
    }

    pub async fn enter(
        self: &Arc<Self>,
        code: &str,
        way: Way,
        token: TokenHash,
    ) -> Result<(), Problem> {
        self.ask(code, |reply| Request::Enter(way, token, reply))
            .await
    }

    pub async fn connect(
        self: &Arc<Self>,
        code: &str,
        hello: Hello,
    ) -> Result<Connection, Problem> {
        let (outbox, outgoing) = mpsc::channel(limits::BACKLOG);
        let uplink = self
            .ask(code, |reply| Request::Connect(hello, outbox, reply))
            .await?;
        Ok(Connection { uplink, outgoing })
    }

    async fn ask<T>(
        self: &Arc<Self>,
        code: &str,
        request: impl FnOnce(Reply<T>) -> Request,
    ) -> Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        self.deliver(code, request(reply)).await;
        // Silence is no proof that the room has gone, and a client told so stops trying.
        answer.await.map_err(|_| problem::not_served())?
    }

    /// Sends a request on afresh, after whoever had it has let go of its room.
    pub fn redirect(self: &Arc<Self>, code: String, request: Request) {
        let tables = Arc::clone(self);
        self.tasks
            .spawn(async move { tables.deliver(&code, request).await });
    }

    async fn deliver(self: &Arc<Self>, code: &str, mut request: Request) {
        while !self.stopping.is_cancelled() {
            let table = match self.in_memory(code) {
                Some(table) => Ok(table),
                None => match (self.locate(code).await, &self.relay) {
                    (Ok(Some(Place::With(holder))), Some(relay)) => {
                        return relay.forward(holder, code, request);
                    }
                    (Ok(Some(_)), _) => self.load(code).await,
                    (Ok(None), _) => Err(problem::no_room()),
                    (Err(problem), _) => Err(problem),
                },
            };
            match table {
                Ok(table) => match table.offer(request).await {
                    Ok(()) => return,
                    Err(untaken) => request = untaken,
                },
                Err(problem) => return request.refuse(problem),
            }
            tokio::task::yield_now().await;
        }
        request.refuse(problem::shutting_down());
    }

    async fn locate(&self, code: &str) -> Result<Option<Place>, Problem> {
        match is_code(code) {
            true => self
                .store
                .locate(code)
                .await
                .map_err(|_| problem::not_served()),
            false => Ok(None),
        }
    }

    async fn load(self: &Arc<Self>, code: &str) -> Result<TableHandle, Problem> {
        let place = self.find_place().await;
        let mut loaded = self.loaded();
        if let Some(table) = loaded.by_code.get(code) {
            return Ok(table.clone());
        }
        let (_place, (table, queue)) = (place?, TableHandle::new());
        loaded.by_code.insert(code.to_owned(), table.clone());
        drop(loaded);
        self.metrics.rooms.inc();
        let listing = Listing {
            tables: Arc::clone(self),
            code: code.to_owned(),
            idle_since: None,
            _place,
        };
        Table::start(listing, table.clone(), queue);
        Ok(table)
    }

    /// If there is none free, the table that has been idle the longest gives up its own.
    async fn find_place(&self) -> Result<OwnedSemaphorePermit, Problem> {
        loop {
            if let Ok(place) = Arc::clone(&self.places).try_acquire_owned() {
                return Ok(place);
            }
            let idle = self.loaded().idle.pop_first();
            let (_, code) = idle.ok_or_else(|| self.full())?;
            if let Some(table) = self.in_memory(&code) {
                let (done, retired) = oneshot::channel();
                table.tell(Command::Retire(done)).await;
                let _ = retired.await;
            }
        }
    }

    fn full(&self) -> Problem {
        let cause = format!("the server has people at all its {} rooms", self.max_rooms);
        self.metrics.turned_away.inc();
        if (self.loaded().full_warnings).take(limits::FULL_WARNINGS, self.world.now()) {
            tracing::warn!("{cause}: raise --max-rooms, or add a server");
        }
        ErrorCode::ServerFull.because(cause)
    }

    /// Waits until no table is left in memory.
    pub async fn all_stopped(&self) {
        drop(self.places.acquire_many(self.max_rooms).await);
    }

    fn in_memory(&self, code: &str) -> Option<TableHandle> {
        self.loaded().by_code.get(code).cloned()
    }

    fn loaded(&self) -> MutexGuard<'_, Loaded> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Listing {
    pub fn tables(&self) -> &Arc<Tables> {
        &self.tables
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn idle_since(&self) -> Option<u64> {
        self.idle_since
    }

    pub fn set_idle_since(&mut self, since: Option<u64>) {
        if let Some(before) = std::mem::replace(&mut self.idle_since, since) {
            self.tables
                .loaded()
                .idle
                .remove(&(before, self.code.clone()));
        }
        if let Some(since) = since {
            self.tables.loaded().idle.insert((since, self.code.clone()));
        }
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.set_idle_since(None);
        self.tables.loaded().by_code.remove(&self.code);
        self.tables.metrics.rooms.dec();
    }
}
