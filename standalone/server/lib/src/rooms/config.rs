//! What an operator may choose.

use std::io;
use std::path::PathBuf;

use super::password::Password;
use super::room::Timing;

/// How a server runs. Each field is a flag of `dominoes serve`.
#[derive(Clone, Debug)]
pub struct Config {
    /// Where to listen, as `HOST:PORT`.
    pub addr: String,
    /// What somebody must know to open a table; with none, anybody may.
    pub password: Option<Password>,
    /// Where tables are kept; with none, `dominoes` in the user's data directory.
    pub data: Option<PathBuf>,
    /// A PostgreSQL database to keep them in instead, which other servers may share.
    pub database: Option<DatabaseUrl>,
    /// Where to serve Prometheus metrics, as `HOST:PORT`; with none, nowhere.
    pub metrics_addr: Option<String>,
    /// Whether to trust `X-Forwarded-For` and `X-Forwarded-Host`.
    pub behind_proxy: bool,
    /// Behind a proxy, the position of the client's address from the end of `X-Forwarded-For`.
    pub proxy_hops: usize,
    /// How long a bot takes over every move.
    pub beat_ms: u32,
    /// How long a dropped seat waits before a bot plays it.
    pub grace_ms: u32,
    /// How long `/healthz` fails after SIGTERM before the server stops; with none, five seconds on
    /// PostgreSQL and no time on SQLite.
    pub drain_ms: Option<u32>,
    /// How long an unvisited table is kept; with none, for good.
    pub delete_tables_after_days: Option<u32>,
    /// The size of the database, in megabytes, from which new tables are refused. From twice this,
    /// so are new matches.
    pub max_database_mb: u32,
    /// The most rooms in memory at once.
    pub max_rooms: usize,
    /// The most sockets at once, and the most HTTP connections.
    pub max_connections: usize,
    /// The most sockets, and the most HTTP connections, from one address.
    pub max_connections_per_address: usize,
}

/// A URL that begins with `postgres://`. It may hold a password, so `Debug` shows none of it.
#[derive(Clone)]
pub struct DatabaseUrl(pub String);

impl std::fmt::Debug for DatabaseUrl {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("DatabaseUrl(..)")
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            addr: "127.0.0.1:8080".to_owned(),
            password: None,
            data: None,
            database: None,
            metrics_addr: None,
            behind_proxy: false,
            proxy_hops: 1,
            beat_ms: 1200,
            grace_ms: 60_000,
            drain_ms: None,
            delete_tables_after_days: None,
            max_database_mb: 1000,
            max_rooms: 10_000,
            max_connections: 10_000,
            max_connections_per_address: 128,
        }
    }
}

impl Config {
    pub(super) fn data_dir(&self) -> io::Result<PathBuf> {
        let default = || Some(dirs::data_local_dir()?.join("dominoes"));
        let missing = || io::Error::other("this user has no data directory: name one with --data");
        self.data.clone().or_else(default).ok_or_else(missing)
    }

    pub(super) fn timing(&self) -> Timing {
        Timing {
            beat: self.beat_ms.into(),
            grace: self.grace_ms.into(),
        }
    }

    /// How long to drain, in milliseconds. On SQLite there is no other server for players to go to.
    pub(super) fn drain_time(&self) -> u64 {
        let default = if self.database.is_some() { 5000 } else { 0 };
        self.drain_ms.unwrap_or(default).into()
    }
}
