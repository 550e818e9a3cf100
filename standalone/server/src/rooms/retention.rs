//! How long a room that nobody is at is kept. Times are in milliseconds.

use super::limits;
use super::room::Stored;

#[derive(Clone, Copy)]
pub struct Retention {
    /// For a table that has a name, or where a match was dealt. With none, it is kept for good.
    table_life: Option<u64>,
    /// Nothing is deleted before this. [`World::now`](super::World::now) does not jump while the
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
    pub fn expiry(self, room: &Stored, empty_since: u64) -> Option<u64> {
        let life = match room.is_lasting() {
            true => self.table_life?,
            false => limits::IDLE_LOBBY,
        };
        Some(self.not_before.max(empty_since + life))
    }

    /// Whether it is a lasting table, which only the wait after the start is keeping.
    pub fn is_overdue(self, room: &Stored, empty_since: u64) -> bool {
        room.is_lasting() && self.expiry(room, empty_since) == Some(self.not_before)
    }
}
