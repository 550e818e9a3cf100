//! How long an empty room is kept. Times are in milliseconds.

use super::limits;
use super::store::RoomStore;
use super::world::World;

/// The most lobbies, and the most lasting rooms, that one sweep looks at.
const MAX_SWEPT: u32 = 100_000;

#[derive(Clone, Copy)]
pub struct Retention {
    /// For a room that has a name, or where a match was dealt. With none, such a room is kept for good.
    lasting_lifetime: Option<u64>,
    /// Nothing is deleted before this time. [`World::now`] does not jump while the server runs, so a
    /// wrong clock or an old backup shows at the start, when there is time to put it right.
    not_before: u64,
}

impl Retention {
    pub fn new(lasting_days: Option<u32>, started: u64) -> Self {
        Self {
            lasting_lifetime: lasting_days.map(|days| u64::from(days) * limits::DAY),
            not_before: started + limits::DELETION_DELAY,
        }
    }

    /// When an empty room is to be deleted, if ever.
    pub fn expiry(self, is_lasting: bool, empty_since: u64) -> Option<u64> {
        Some(
            self.not_before
                .max(empty_since + self.lifetime(is_lasting)?),
        )
    }

    /// Once an hour, calls `load` with the code of each room that looks overdue. A room that has been
    /// loaded deletes itself if it really is. This never returns.
    pub async fn sweep<Loading: Future>(
        self,
        store: &RoomStore,
        world: &dyn World,
        load: impl Fn(String) -> Loading,
    ) {
        for code in self.overdue(store, true, world.now()).await {
            tracing::warn!(
                "room {code:?} is past --delete-tables-after-days, and will be deleted in an hour"
            );
        }
        let mut next = self.not_before;
        loop {
            world.sleep_until(next).await;
            next = world.now() + limits::DELETION_DELAY;
            for is_lasting in [false, true] {
                for code in self.overdue(store, is_lasting, world.now()).await {
                    load(code).await;
                }
            }
        }
    }

    async fn overdue(self, store: &RoomStore, is_lasting: bool, now: u64) -> Vec<String> {
        let Some(since) = self
            .lifetime(is_lasting)
            .and_then(|lifetime| now.checked_sub(lifetime))
        else {
            return Vec::new();
        };
        let codes = store.unused(is_lasting, since, MAX_SWEPT).await;
        let codes =
            codes.inspect_err(|error| tracing::error!("old rooms cannot be listed: {error}"));
        codes.unwrap_or_default()
    }

    fn lifetime(self, is_lasting: bool) -> Option<u64> {
        if is_lasting {
            self.lasting_lifetime
        } else {
            Some(limits::IDLE_LOBBY_TIMEOUT)
        }
    }
}
