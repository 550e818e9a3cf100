//! `dominoes serve`: the app, and tables for playing with friends.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use dominoes::rooms::{self, Config};

#[derive(clap::Parser)]
pub struct Args {
    /// Where to listen: 0.0.0.0:8080 for the whole network, port 0 for any free port
    #[arg(long, value_name = "HOST:PORT", default_value_t = Config::default().addr)]
    addr: String,
    /// Where tables are kept [default: `dominoes` in your data directory]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Trust X-Forwarded-For and X-Forwarded-Host: only if nothing but a proxy can connect
    #[arg(long)]
    behind_proxy: bool,
    /// How long a bot takes over every move, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = Config::default().beat_ms)]
    beat_ms: u32,
    /// How long a dropped seat waits before a bot plays it, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = Config::default().grace_ms)]
    grace_ms: u32,
    /// Delete a table, with its matches, once nobody has been at it for this long [default: never]
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u32).range(1..))]
    delete_tables_after_days: Option<u32>,
    /// Open no new room while this many are kept
    #[arg(long, value_name = "N", default_value_t = Config::default().max_rooms)]
    max_rooms: usize,
    /// The most sockets at once, and the most HTTP connections
    #[arg(long, value_name = "N", default_value_t = Config::default().max_connections)]
    max_connections: usize,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    log_to_stderr();
    rooms::serve(&Config {
        addr: args.addr,
        data: args.data,
        behind_proxy: args.behind_proxy,
        beat_ms: args.beat_ms,
        grace_ms: args.grace_ms,
        delete_tables_after_days: args.delete_tables_after_days,
        max_rooms: args.max_rooms,
        max_connections: args.max_connections,
    })?;
    Ok(ExitCode::SUCCESS)
}

/// A line that cannot be written is dropped: the log may be on the very disk that is full.
fn log_to_stderr() {
    let log = tracing_subscriber::fmt().with_writer(io::stderr);
    // It would report the failed write with `eprintln!`, which panics.
    let _ = log.with_target(false).log_internal_errors(false).try_init();
}
