//! Every table, each with a task that moves its bots.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use game_module_contract::GameError;
use hub_wire::{NewTable, TableInfo};
use tokio::sync::watch;
use tokio::time::timeout;

use crate::Config;
use crate::bot_threads::think_with_delay;
use crate::table::Table;

const MAX_TABLES: usize = 1000;
const IDLE_TIMEOUT: Duration = Duration::from_secs(24 * 60 * 60);

/// A table behind a lock, which tells each of its sockets when it changes.
pub type SharedTable = watch::Sender<Table>;

#[derive(Clone)]
pub struct Tables {
    by_id: Arc<Mutex<BTreeMap<String, SharedTable>>>,
    config: Config,
}

impl Tables {
    pub fn new(config: Config) -> Self {
        let by_id = Arc::default();
        Self { by_id, config }
    }

    pub fn open(&self, setup: NewTable) -> Result<TableInfo, GameError> {
        let table = Table::new(setup, self.config.random)?;
        let info = table.info.clone();
        let table = SharedTable::new(table);
        let mut tables = self.by_id.lock().unwrap();
        if tables.len() >= MAX_TABLES {
            return Err(GameError::new(
                503,
                "FULL",
                "there is no room for another table just now",
            ));
        }
        tables.insert(info.id.clone(), table.clone());
        let all = self.clone();
        let id = info.id.clone();
        tokio::spawn(async move {
            match move_bots(&table, all.config.bot_delay).await {
                Ok(()) => drop(all.by_id.lock().unwrap().remove(&id)),
                Err(error) => eprintln!("the bots of table {id} have stopped: {error}"),
            }
        });
        Ok(info)
    }

    pub fn list(&self) -> Vec<TableInfo> {
        let tables = self.by_id.lock().unwrap();
        tables
            .values()
            .map(|table| table.borrow().info.clone())
            .collect()
    }

    pub fn get(&self, id: &str) -> Result<SharedTable, GameError> {
        let table = self.by_id.lock().unwrap().get(id).cloned();
        table.ok_or_else(|| GameError::new(404, "TABLE_NOT_FOUND", "no table has that id"))
    }
}

/// Changes a table and, unless that is refused, tells its sockets.
pub fn change<T>(
    table: &SharedTable,
    act: impl FnOnce(&mut Table) -> Result<T, GameError>,
) -> Result<T, GameError> {
    let mut outcome = None;
    table.send_if_modified(|table| outcome.insert(act(table)).is_ok());
    outcome.expect("the closure has run")
}

/// Makes the bots' moves, and returns once the table has been idle for a day.
async fn move_bots(table: &SharedTable, bot_delay: Duration) -> anyhow::Result<()> {
    let mut changes = table.subscribe();
    let module = table.borrow().module;
    loop {
        let request = changes.borrow_and_update().bot_request()?;
        if let Some(request) = request {
            let player = request.player_id.clone();
            let version = request.version;
            // The request holds only the bot's own view, so it needs no lock.
            let action = think_with_delay(bot_delay, move || module.think(&request)).await??;
            change(table, |table| table.act(&player, version, &action))?;
        } else if timeout(IDLE_TIMEOUT, changes.changed()).await.is_err() {
            return Ok(());
        }
    }
}
