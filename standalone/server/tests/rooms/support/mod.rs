//! A server with a clock that the test moves, and people to sit at it.

mod client;
mod host;
mod party;
pub mod postgres;
mod wire;
mod world;

use std::time::Duration;

pub use self::client::Client;
pub use self::host::{Change, Host, Wiring};
pub use self::party::Party;
pub use self::postgres::Postgres;
pub use self::wire::{BINARY, Caller, Process, Reply};
pub use self::world::TestWorld;

pub const SECOND: u64 = 1000;
pub const BEAT: u64 = 1200;
pub const GRACE: u64 = 60 * SECOND;

/// Fails a test that would otherwise hang. No passing test waits for it.
pub async fn soon<T>(future: impl Future<Output = T>) -> T {
    let limited = tokio::time::timeout(Duration::from_secs(120), future);
    limited.await.expect("it never happened")
}

/// Waits for what another thread or process is about to bring about.
pub async fn until(mut holds: impl AsyncFnMut() -> bool) {
    soon(async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    })
    .await;
}

impl Caller {
    pub async fn get(&self, path: &str) -> Reply {
        self.request("GET", path, "").await
    }
}

impl Reply {
    /// The status and the error's code.
    pub fn refusal(&self) -> (u16, &str) {
        let code = self.body["error"]["code"].as_str();
        (self.status, code.unwrap_or_default())
    }
}
