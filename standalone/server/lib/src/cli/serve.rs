//! `dominoes serve`: the app, and tables for playing with friends.

use std::io;
use std::process::ExitCode;
use std::sync::Arc;

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use super::database::Database;
use crate::Site;
use crate::rooms::{self, Config, Password, World};

pub const ADDR_VARIABLE: &str = "DOMINOES_ADDR";
/// How many lines of the log may wait to be written.
const LOG_BACKLOG: usize = 4096;

#[derive(clap::Parser)]
pub struct Args {
    /// Where to listen: 0.0.0.0:8080 for the whole network, port 0 for any free port
    #[arg(long, value_name = "HOST:PORT", env = ADDR_VARIABLE, default_value_t = Config::default().addr)]
    addr: String,
    #[command(flatten)]
    database: Database,
    /// Let only those who know this open a table. An invitation works without it [default: anybody may]
    #[arg(
        long,
        value_name = "TEXT",
        env = "DOMINOES_PASSWORD",
        hide_env_values = true
    )]
    password: Option<String>,
    /// Serve Prometheus metrics at /metrics on this address [default: nowhere]
    #[arg(long, value_name = "HOST:PORT")]
    metrics_addr: Option<String>,
    /// Trust X-Forwarded-For and X-Forwarded-Host: only if nothing but a proxy can connect
    #[arg(long)]
    behind_proxy: bool,
    /// Behind several proxies, the position of the client's address from the end of X-Forwarded-For
    #[arg(long, value_name = "N", requires = "behind_proxy", default_value_t = Config::default().proxy_hops, value_parser = at_least_one)]
    proxy_hops: usize,
    /// How long a bot takes over every move, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = Config::default().beat_ms)]
    beat_ms: u32,
    /// How long a dropped seat waits before a bot plays it, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = Config::default().grace_ms)]
    grace_ms: u32,
    /// How long /healthz fails after SIGTERM before the server stops [default: 5000 on PostgreSQL, or else 0]
    #[arg(long, value_name = "MS")]
    drain_ms: Option<u32>,
    /// Delete a table, with its matches, once nobody has been at it for this long [default: never]
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u32).range(1..))]
    delete_tables_after_days: Option<u32>,
    /// Refuse new tables once the database holds this much, and new matches at twice this
    #[arg(long, value_name = "MB", default_value_t = Config::default().max_database_mb, value_parser = clap::value_parser!(u32).range(1..))]
    max_database_mb: u32,
    /// The most rooms in memory at once
    #[arg(long, value_name = "N", default_value_t = Config::default().max_rooms, value_parser = at_least_one)]
    max_rooms: usize,
    /// The most sockets at once, and the most HTTP connections
    #[arg(long, value_name = "N", default_value_t = Config::default().max_connections, value_parser = at_least_one)]
    max_connections: usize,
    /// The same, from one address
    #[arg(long, value_name = "N", default_value_t = Config::default().max_connections_per_address, value_parser = at_least_one)]
    max_connections_per_address: usize,
}

pub fn run(args: Args, site: &'static dyn Site, world: Arc<dyn World>) -> anyhow::Result<ExitCode> {
    let _log = log_to_stderr();
    // The password has no value parser, because clap would repeat a refused one in its message.
    let password = args.password.as_deref().map(Password::new).transpose()?;
    let config = Config {
        addr: args.addr,
        password,
        metrics_addr: args.metrics_addr,
        drain_ms: args.drain_ms,
        behind_proxy: args.behind_proxy,
        proxy_hops: args.proxy_hops,
        beat_ms: args.beat_ms,
        grace_ms: args.grace_ms,
        delete_tables_after_days: args.delete_tables_after_days,
        max_database_mb: args.max_database_mb,
        max_rooms: args.max_rooms,
        max_connections: args.max_connections,
        max_connections_per_address: args.max_connections_per_address,
        ..args.database.try_into()?
    };
    rooms::serve(&config, site, world)?;
    Ok(ExitCode::SUCCESS)
}

/// A limit of 0 would refuse everybody.
fn at_least_one(text: &str) -> Result<usize, &'static str> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or("it must be a whole number of at least 1")
}

/// A line that cannot be written is dropped: the log may be on the very disk that is full, or in a
/// pipe that nobody reads.
fn log_to_stderr() -> WorkerGuard {
    let queue = NonBlockingBuilder::default()
        .lossy(true)
        .buffered_lines_limit(LOG_BACKLOG);
    let (writer, guard) = queue.finish(io::stderr());
    let log = tracing_subscriber::fmt().with_writer(writer);
    // The subscriber would report a failed write with `eprintln!`, which panics.
    let _ = log.with_target(false).log_internal_errors(false).try_init();
    guard
}
