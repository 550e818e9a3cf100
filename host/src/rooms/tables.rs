//! Every table of the server, by code.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::available_parallelism;

use dominoes_engine::{Action, Rules};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::protocol::{ErrorCode, Join, Problem, Ticket};
use super::room::{Question, Stored, Timing};
use super::store::{Store, StoreError};
use super::table::{Table, TableHandle};
use super::text::{new_code, tidy_code, tidy_name};
use super::world::{Purpose, World};

/// The tables, and what they share.
pub struct Tables {
    pub world: Arc<dyn World>,
    pub store: Store,
    pub timing: Timing,
    /// Set when the server is to stop.
    pub stopping: CancellationToken,
    /// Everything that the server waits for as it stops.
    pub tasks: TaskTracker,
    /// One bot thinks at a time for each core, so that bots cannot crowd out the network.
    thinkers: Semaphore,
    max_rooms: usize,
    by_code: Mutex<HashMap<String, TableHandle>>,
}

impl Tables {
    /// Resumes every stored table. A damaged one is reported and left in the store as it is.
    pub async fn resume(
        world: Arc<dyn World>,
        store: Store,
        timing: Timing,
        max_rooms: usize,
    ) -> Result<Arc<Self>, StoreError> {
        let rows = store.load_all().await?;
        let tables = Arc::new(Self {
            world,
            store,
            timing,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            thinkers: Semaphore::new(available_parallelism().map_or(1, usize::from)),
            max_rooms,
            by_code: Mutex::default(),
        });
        for row in rows {
            match Stored::from_json(&row.state) {
                Ok(stored) => {
                    let mut by_code = tables.by_code();
                    let table = Table::spawn(&tables, stored, row.version, row.touched);
                    by_code.insert(row.code, table);
                }
                Err(cause) => eprintln!("room {} is not served: {cause}", row.code),
            }
        }
        Ok(tables)
    }

    /// Opens a table, with its first member.
    pub async fn open(self: &Arc<Self>, rules: Rules, name: &str) -> Result<Ticket, Problem> {
        let name = tidy_name(name)?;
        let table = self.add_table(rules)?;
        table.join(Join { name, watch: false }).await
    }

    fn add_table(self: &Arc<Self>, rules: Rules) -> Result<TableHandle, Problem> {
        let mut by_code = self.by_code();
        if by_code.len() >= self.max_rooms {
            let cause = format!("the server has its {} rooms", self.max_rooms);
            return Err(ErrorCode::ServerFull.because(cause));
        }
        loop {
            let code = new_code(self.world.random(Purpose::Code));
            if let Entry::Vacant(place) = by_code.entry(code.clone()) {
                let table = Table::spawn(self, Stored::new(code, rules), 0, self.world.now());
                return Ok(place.insert(table).clone());
            }
        }
    }

    pub fn find(&self, typed_code: &str) -> Option<TableHandle> {
        self.by_code().get(&tidy_code(typed_code)).cloned()
    }

    pub fn forget(&self, code: &str) {
        self.by_code().remove(code);
    }

    /// A bot's move, worked out off the network threads.
    pub async fn think(&self, question: Question) -> Option<Action> {
        let _turn = self.thinkers.acquire().await.ok()?;
        let world = Arc::clone(&self.world);
        let thought = tokio::task::spawn_blocking(move || {
            let seed = u64::from_le_bytes(*world.random(Purpose::Bot).first_chunk()?);
            world.think(&question.view, question.level, seed)
        });
        thought.await.ok()?
    }

    fn by_code(&self) -> MutexGuard<'_, HashMap<String, TableHandle>> {
        self.by_code.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
