//! The rooms that are in memory. Each takes one of a fixed number of slots.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// The most permits that a semaphore can have on any platform.
const MAX_SLOTS: usize = i32::MAX as usize >> 3;

/// `Handle` is how a room's task is reached.
pub struct Slots<Handle> {
    count: u32,
    free: Arc<Semaphore>,
    in_use: Gauge,
    rooms: Mutex<Rooms<Handle>>,
}

struct Rooms<Handle> {
    by_code: HashMap<String, Handle>,
    /// The rooms that nobody is connected to, in the order in which they were last visited.
    idle: BTreeSet<(u64, String)>,
}

/// A room's entry in [`Slots`]. The room's task owns it, so it is freed even if that task panics.
pub struct LoadedSlot<Handle> {
    slots: Arc<Slots<Handle>>,
    code: String,
    idle_since: Option<u64>,
    _permit: OwnedSemaphorePermit,
}

impl<Handle> Slots<Handle> {
    pub fn new(count: usize, in_use: Gauge) -> Arc<Self> {
        let count = count.min(MAX_SLOTS);
        Arc::new(Self {
            count: count as u32,
            free: Arc::new(Semaphore::new(count)),
            in_use,
            rooms: Mutex::new(Rooms {
                by_code: HashMap::new(),
                idle: BTreeSet::new(),
            }),
        })
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    /// Reserves a slot, if one is free.
    pub fn reserve(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.free).try_acquire_owned().ok()
    }

    /// Puts a room in a reserved slot, unless it is in memory already.
    pub fn insert(
        self: &Arc<Self>,
        code: &str,
        handle: Handle,
        permit: OwnedSemaphorePermit,
    ) -> Option<LoadedSlot<Handle>> {
        let mut rooms = self.rooms();
        if rooms.by_code.contains_key(code) {
            return None;
        }
        rooms.by_code.insert(code.to_owned(), handle);
        self.in_use.inc();
        Some(LoadedSlot {
            slots: Arc::clone(self),
            code: code.to_owned(),
            idle_since: None,
            _permit: permit,
        })
    }

    pub fn get(&self, code: &str) -> Option<Handle>
    where
        Handle: Clone,
    {
        self.rooms().by_code.get(code).cloned()
    }

    /// The code of the room that has been idle the longest, which then no longer counts as idle.
    pub fn pop_idle(&self) -> Option<String> {
        self.rooms().idle.pop_first().map(|(_, code)| code)
    }

    /// Waits until no room is left in memory.
    pub async fn all_free(&self) {
        drop(self.free.acquire_many(self.count).await);
    }

    fn rooms(&self) -> MutexGuard<'_, Rooms<Handle>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<Handle> LoadedSlot<Handle> {
    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn idle_since(&self) -> Option<u64> {
        self.idle_since
    }

    pub fn set_idle_since(&mut self, since: Option<u64>) {
        if let Some(before) = std::mem::replace(&mut self.idle_since, since) {
            self.slots.rooms().idle.remove(&(before, self.code.clone()));
        }
        if let Some(since) = since {
            self.slots.rooms().idle.insert((since, self.code.clone()));
        }
    }
}

impl<Handle> Drop for LoadedSlot<Handle> {
    fn drop(&mut self) {
        self.set_idle_since(None);
        self.slots.rooms().by_code.remove(&self.code);
        self.slots.in_use.dec();
    }
}
