//! A server as a whole process: its limits, its greeting and its signals.

use std::io::{self, Write};
use std::sync::Arc;

use super::config::Config;
use super::server::Server;
use super::world::RealWorld;

/// Prints the URL, and serves until Ctrl-C or SIGTERM. It logs through `tracing`.
///
/// # Errors
/// The address cannot be listened on, the database cannot be opened, or another server has it.
pub fn serve(config: &Config) -> io::Result<()> {
    // Each connection is an open file, and most shells allow only 1,024.
    rlimit::increase_nofile_limit(u64::MAX)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        let server = Server::bind(config, Arc::new(RealWorld)).await?;
        let greeting = format!("Dominoes is at http://{}/", server.addr());
        if writeln!(io::stdout(), "{greeting}").is_err() {
            tracing::info!("{greeting}");
        }
        tracing::info!("Tables are kept in {}", config.data_dir()?.display());
        server.run(stop).await;
        Ok(())
    })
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
