//! Takes a request to its room, which may be in memory, in the database or on another server.

use std::sync::{Arc, Mutex, PoisonError};

use dominoes_protocol::any::RoomInfo;
use dominoes_protocol::{ErrorCode, Problem, Ticket};
use tokio::sync::{OwnedSemaphorePermit, mpsc, oneshot};

use super::limits::{self, Allowance};
use super::relay::{Call, Relay};
use super::room::{Newcomer, RoomState};
use super::secrets::{Code, TokenHash, is_code, new_code};
use super::services::Services;
use super::slots::Slots;
use super::store::{RoomStore, ServerId, StoreError};
use super::task::{
    Command, Connection, EntryMethod, Hello, Reply, Request, RoomHandle, RoomOverview, RoomTask,
};
use super::world::Purpose;
use super::{problem, remote};

/// Every code that is given to the registry has been through `normalize_code`.
pub struct Registry {
    services: Arc<Services>,
    /// There is no relay on SQLite, where there is no other server.
    relay: Option<Arc<Relay>>,
    slots: Arc<Slots<RoomHandle>>,
    full_warnings: Mutex<Allowance>,
}

enum Location {
    Here(RoomHandle),
    Elsewhere(Call),
}

impl Registry {
    pub fn new(services: &Arc<Services>, relay: Option<Arc<Relay>>, max_rooms: usize) -> Arc<Self> {
        Arc::new(Self {
            services: Arc::clone(services),
            relay,
            slots: Slots::new(max_rooms, services.metrics.rooms.clone()),
            full_warnings: Mutex::default(),
        })
    }

    /// Stores a new room with its owner. Whichever server is visited first will run it.
    pub async fn open(&self, room: RoomState, opener: Newcomer) -> Result<Ticket, Problem> {
        let services = &self.services;
        let now = services.world.now();
        let token = services.new_token();
        let recovery_key = Code::RecoveryKey.draw(&*services.world);
        let mut room = services.room(room);
        room.join_as_owner(
            &opener,
            TokenHash::of(&token),
            TokenHash::of(&recovery_key),
            now,
        )?;
        services.capacity.check_new_room()?;
        // A server that could not load the room does not make it.
        drop(self.reserve_slot().await?);
        let mut stored = room.state().clone();
        loop {
            stored.code = new_code(services.world.random(Purpose::Code));
            let created = services.store.create(&stored.code, stored.row(now)).await;
            services.note_write(&stored.code, &created);
            if created.map_err(|_| problem::not_stored())? {
                return Ok(Ticket {
                    code: stored.code,
                    token,
                    recovery_key: Some(recovery_key),
                });
            }
        }
    }

    /// Whether a room has this code. The room is not loaded.
    pub async fn exists(&self, code: &str) -> Result<bool, Problem> {
        if self.slots.get(code).is_some() {
            return Ok(true);
        }
        Ok(is_code(code)
            && (self.services.store.exists(code).await)
                .map_err(|error| lookup_failed(code, error))?)
    }

    pub async fn info(self: &Arc<Self>, code: &str) -> Result<RoomInfo, Problem> {
        Ok(self.overview(code).await?.room)
    }

    pub async fn overview(self: &Arc<Self>, code: &str) -> Result<RoomOverview, Problem> {
        self.ask(code, Request::Info).await
    }

    pub async fn enter(
        self: &Arc<Self>,
        code: &str,
        method: EntryMethod,
        token: TokenHash,
    ) -> Result<(), Problem> {
        self.ask(code, |reply| Request::Enter(method, token, reply))
            .await
    }

    pub async fn connect(
        self: &Arc<Self>,
        code: &str,
        hello: Hello,
    ) -> Result<Connection, Problem> {
        let (outbox, outgoing) = mpsc::channel(limits::BACKLOG);
        let handle = self
            .ask(code, |reply| Request::Connect(hello, outbox, reply))
            .await?;
        Ok(Connection { handle, outgoing })
    }

    /// Serves another server's call for a room.
    pub fn accept(self: &Arc<Self>, code: String, call: Call) {
        let registry = Arc::clone(self);
        self.services.tasks.spawn(async move {
            let deliver = |request| registry.deliver(&code, request);
            remote::answer(call, &registry.services, deliver).await;
        });
    }

    /// Waits until no room is left in memory.
    pub async fn all_stopped(&self) {
        self.slots.all_free().await;
    }

    async fn ask<T>(
        self: &Arc<Self>,
        code: &str,
        request: impl FnOnce(Reply<T>) -> Request,
    ) -> Result<T, Problem> {
        remote::ask(|request| self.deliver(code, request), request).await
    }

    /// A room that is just leaving memory, or its server, gives the request back to be tried again.
    async fn deliver(self: &Arc<Self>, code: &str, mut request: Request) {
        while !self.services.stopping.is_cancelled() {
            let delivered = match self.locate(code).await {
                Ok(Location::Here(handle)) => handle.deliver(request).await,
                Ok(Location::Elsewhere(call)) => {
                    remote::forward(call, request, &self.services).await
                }
                Err(problem) => return request.refuse(problem),
            };
            match delivered {
                Ok(()) => return,
                Err(given_back) => request = given_back,
            }
            tokio::task::yield_now().await;
        }
        request.refuse(problem::shutting_down());
    }

    /// Loads the room, if no server has it in memory.
    async fn locate(self: &Arc<Self>, code: &str) -> Result<Location, Problem> {
        if let Some(handle) = self.slots.get(code) {
            return Ok(Location::Here(handle));
        }
        match (self.other_holder(code).await?, &self.relay) {
            (Some(holder), Some(relay)) => Ok(Location::Elsewhere(
                relay.call(holder, &RoomStore::key(code)),
            )),
            _ => self.load(code).await.map(Location::Here),
        }
    }

    /// This is an error if there is no such room.
    async fn other_holder(&self, code: &str) -> Result<Option<ServerId>, Problem> {
        if !is_code(code) {
            return Err(problem::no_room());
        }
        let store = &self.services.store;
        let found = tokio::try_join!(store.exists(code), store.other_holder(code));
        let (exists, holder) = found.map_err(|error| lookup_failed(code, error))?;
        exists.then_some(holder).ok_or_else(problem::no_room)
    }

    async fn load(self: &Arc<Self>, code: &str) -> Result<RoomHandle, Problem> {
        loop {
            // Another request may load the room while this one waits for a slot.
            let permit = self.reserve_slot().await;
            if let Some(handle) = self.slots.get(code) {
                return Ok(handle);
            }
            let (handle, queue) = RoomHandle::new();
            if let Some(slot) = self.slots.insert(code, handle.clone(), permit?) {
                let task = RoomTask::serve(Arc::clone(&self.services), slot, handle.clone(), queue);
                self.spawn_room(code.to_owned(), task);
                return Ok(handle);
            }
        }
    }

    /// Runs a room's task, and then delivers again the requests that it left unanswered.
    fn spawn_room(
        self: &Arc<Self>,
        code: String,
        task: impl Future<Output = Vec<Request>> + Send + 'static,
    ) {
        let registry = Arc::clone(self);
        self.services.tasks.spawn(async move {
            for request in task.await {
                let (own, code) = (Arc::clone(&registry), code.clone());
                registry
                    .services
                    .tasks
                    .spawn(async move { own.deliver(&code, request).await });
            }
        });
    }

    /// If no slot is free, the room that has been idle the longest gives up its own.
    async fn reserve_slot(&self) -> Result<OwnedSemaphorePermit, Problem> {
        loop {
            if let Some(permit) = self.slots.reserve() {
                return Ok(permit);
            }
            let code = self.slots.pop_idle().ok_or_else(|| self.refuse_as_full())?;
            if let Some(handle) = self.slots.get(&code) {
                let (done, unloaded) = oneshot::channel();
                handle.send(Command::Unload(done)).await;
                // The room answers by dropping `done`.
                let _ = unloaded.await;
            }
        }
    }

    fn refuse_as_full(&self) -> Problem {
        let cause = format!(
            "the server has people at all its {} rooms",
            self.slots.count()
        );
        self.services.metrics.turned_away.inc();
        let mut warnings = self
            .full_warnings
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if warnings.take(limits::FULL_WARNINGS, self.services.world.now()) {
            tracing::warn!("{cause}: raise --max-rooms, or add a server");
        }
        ErrorCode::ServerFull.because(cause)
    }
}

/// A lost connection is logged once, where it is lost, and not for each request that then fails.
fn lookup_failed(code: &str, error: StoreError) -> Problem {
    if let StoreError::Refused(cause) = error {
        tracing::error!("room {code} cannot be looked up: {cause}");
    }
    problem::not_served()
}
