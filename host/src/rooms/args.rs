//! The `serve` command.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Parser;

use super::room::Timing;
use super::server::Server;
use super::world::RealWorld;

/// Serve the app, and tables for playing with friends
#[derive(Clone, Debug, Parser)]
pub struct ServeArgs {
    /// Where to listen: 0.0.0.0:8080 for the whole network, port 0 for any free port
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
    pub(super) addr: String,
    /// Where tables are kept [default: `dominoes` in your data directory]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Trust X-Forwarded-For and X-Forwarded-Host: only if nothing but a proxy can connect
    #[arg(long)]
    pub(super) behind_proxy: bool,
    /// How long a bot takes over every move, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1200)]
    beat_ms: u32,
    /// How long a dropped seat waits before a bot plays it, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 60_000)]
    grace_ms: u32,
    /// Delete a table, with its matches, once nobody has been at it for this long [default: never]
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) delete_tables_after_days: Option<u32>,
    /// Open no new room while this many are kept
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub(super) max_rooms: usize,
    /// The most sockets at once, and the most HTTP connections
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub(super) max_connections: usize,
}

impl Default for ServeArgs {
    fn default() -> Self {
        Self::parse_from(["serve"])
    }
}

impl ServeArgs {
    /// Prints the URL, and serves until Ctrl-C or SIGTERM. It logs to standard error, unless a
    /// `tracing` subscriber is already set.
    ///
    /// # Errors
    /// The address cannot be listened on, the database cannot be opened, or another server has it.
    pub fn run(&self) -> io::Result<()> {
        log_to_stderr();
        // Each connection is an open file, and most shells allow only 1,024.
        rlimit::increase_nofile_limit(u64::MAX)?;
        tokio::runtime::Runtime::new()?.block_on(async {
            let stop = stop_signal()?;
            let server = Server::bind(self, Arc::new(RealWorld)).await?;
            let greeting = format!("Dominoes is at http://{}/", server.addr());
            if writeln!(io::stdout(), "{greeting}").is_err() {
                tracing::info!("{greeting}");
            }
            tracing::info!("Tables are kept in {}", self.data_dir()?.display());
            server.run(stop).await;
            Ok(())
        })
    }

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

/// A line that cannot be written is dropped: the log may be on the very disk that is full.
fn log_to_stderr() {
    let log = tracing_subscriber::fmt().with_writer(io::stderr);
    // It would report the failed write with `eprintln!`, which panics.
    let _ = log.with_target(false).log_internal_errors(false).try_init();
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
