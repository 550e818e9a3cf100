//! What the tests share: a server whose clock they move, and clients to play on it.

mod client;
pub mod postgres;
mod server;
mod table;
mod wire;
mod world;

use std::time::Duration;

pub use self::client::Client;
pub use self::postgres::Postgres;
pub use self::server::{ConfigEdit, Deployment, TestServer};
pub use self::table::TestTable;
pub use self::wire::{BINARY, Caller, Process, Reply};
pub use self::world::TestWorld;

/// Times are in milliseconds.
pub const SECOND: u64 = 1000;
/// How long the server takes over each move of a bot.
pub const BEAT: u64 = 1200;
/// How long the server waits for a person whose connection has dropped.
pub const GRACE: u64 = 60 * SECOND;

/// Fails a test that would otherwise hang. No passing test reaches the timeout.
pub async fn with_timeout<T>(future: impl Future<Output = T>) -> T {
    let limited = tokio::time::timeout(Duration::from_secs(120), future);
    limited.await.expect("the test timed out")
}

/// Waits until another thread or process makes a condition true.
pub async fn poll_until(mut holds: impl AsyncFnMut() -> bool) {
    with_timeout(async {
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
    /// Returns the status and the error's code.
    pub fn refusal(&self) -> (u16, &str) {
        let code = self.body["error"]["code"].as_str();
        (self.status, code.unwrap_or_default())
    }
}
