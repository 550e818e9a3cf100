//! What an operator may choose.

use std::io;
use std::path::PathBuf;

use super::room::Timing;

/// How a server runs. Each field is a flag of `dominoes serve`.
#[derive(Clone, Debug)]
pub struct Config {
    /// Where to listen, as `HOST:PORT`.
    pub addr: String,
    /// Where tables are kept; with none, `dominoes` in the user's data directory.
    pub data: Option<PathBuf>,
    /// Whether to trust `X-Forwarded-For` and `X-Forwarded-Host`.
    pub behind_proxy: bool,
    /// How long a bot takes over every move.
    pub beat_ms: u32,
    /// How long a dropped seat waits before a bot plays it.
    pub grace_ms: u32,
    /// How long an unvisited table is kept; with none, for good.
    pub delete_tables_after_days: Option<u32>,
    /// No room is opened while this many are kept.
    pub max_rooms: usize,
    /// The most sockets at once, and the most HTTP connections.
    pub max_connections: usize,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            addr: "127.0.0.1:8080".to_owned(),
            data: None,
            behind_proxy: false,
            beat_ms: 1200,
            grace_ms: 60_000,
            delete_tables_after_days: None,
            max_rooms: 10_000,
            max_connections: 10_000,
        }
    }
}

impl Config {
    pub(super) fn data_dir(&self) -> io::Result<PathBuf> {
        let usual = || Some(dirs::data_local_dir()?.join("dominoes"));
        let missing = || io::Error::other("this user has no data directory: name one with --data");
        self.data.clone().or_else(usual).ok_or_else(missing)
    }

    pub(super) fn timing(&self) -> Timing {
        Timing {
            beat: self.beat_ms.into(),
            grace: self.grace_ms.into(),
        }
    }
}
