//! How long a room that nobody is at is kept. Times are in milliseconds.

use std::sync::Arc;

use super::limits;
use super::tables::Tables;

/// The most rooms of each kind that one sweep looks at.
const SWEPT: u32 = 100_000;

#[derive(Clone, Copy)]
pub struct Retention {
    /// For a table that has a name, or where a match was dealt. With none, it is kept for good.
    table_life: Option<u64>,
    /// Nothing is deleted before this. [`World::now`](super::world::World::now) does not jump while the
    /// server runs, so a wrong clock or an old backup shows at the start, with time to put it right.
    not_before: u64,
}

impl Retention {
    pub fn new(table_days: Option<u32>, started: u64) -> Self {
        Self {
            table_life: table_days.map(|days| u64::from(days) * limits::DAY),
            not_before: started + limits::REPRIEVE,
        }
    }

    /// When a room that has been empty since then is to be deleted, if ever.
    pub fn expiry(self, is_lasting: bool, empty_since: u64) -> Option<u64> {
        Some(self.not_before.max(empty_since + self.life(is_lasting)?))
    }

    fn life(self, is_lasting: bool) -> Option<u64> {
        if is_lasting {
            self.table_life
        } else {
            Some(limits::IDLE_LOBBY)
        }
    }
}

/// Visits the rooms that look overdue, once an hour. Each then deletes itself, if it is.
pub async fn sweep(tables: &Arc<Tables>) {
    let mut next = tables.retention.not_before;
    for code in overdue(tables, true).await {
        tracing::warn!(
            "room {code:?} is past --delete-tables-after-days, and will be deleted in an hour"
        );
    }
    loop {
        tables.world.sleep_until(next).await;
        next = tables.world.now() + limits::REPRIEVE;
        for is_lasting in [false, true] {
            for code in overdue(tables, is_lasting).await {
                let _ = tables.info(&code).await;
            }
        }
    }
}

async fn overdue(tables: &Tables, is_lasting: bool) -> Vec<String> {
    let life = tables.retention.life(is_lasting);
    let Some(since) = life.and_then(|life| tables.world.now().checked_sub(life)) else {
        return Vec::new();
    };
    let codes = tables.store.unused(is_lasting, since, SWEPT).await;
    let codes = codes.inspect_err(|error| tracing::error!("old rooms cannot be listed: {error}"));
    codes.unwrap_or_default()
}
