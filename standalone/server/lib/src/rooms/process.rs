//! The server's commands, each as a whole process.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;

use tokio::runtime::Runtime;

use super::config::Config;
use super::server::{Server, Stop};
use super::store::backup;
use super::world::World;
use crate::Site;

/// Prints the URL, and serves until Ctrl-C or SIGTERM. It logs through `tracing`.
///
/// # Errors
/// The address cannot be listened on, the database cannot be opened, or another server has it.
pub fn serve(config: &Config, site: &'static dyn Site, world: Arc<dyn World>) -> io::Result<()> {
    // Each connection is an open file, and most shells allow only 1,024.
    rlimit::increase_nofile_limit(u64::MAX)?;
    Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        let server = Server::bind(config, site, world).await?;
        let mut announcement = format!("Dominoes is at http://{}/", reachable(server.addr()));
        if let Some(addr) = server.metrics_addr() {
            announcement += &format!("\nIts metrics are at http://{}/metrics", reachable(addr));
        }
        if writeln!(io::stdout(), "{announcement}").is_err() {
            tracing::info!("{announcement}");
        }
        match config.database {
            Some(_) => tracing::info!("Tables are kept in PostgreSQL"),
            None => tracing::info!("Tables are kept in {}", config.data_dir()?.display()),
        }
        match config.password {
            Some(_) => tracing::info!("Opening a table needs the password"),
            None => tracing::info!("No password is set, so any visitor can open a table"),
        }
        server.run(stop).await;
        Ok(())
    })
}

/// Copies the database that `config` names to a new SQLite file, and gives the number of rooms.
/// It only reads the database, and servers may be running on it.
///
/// # Errors
/// The database cannot be read or is not one of rooms, or the file cannot be made. No file is
/// then left.
pub fn backup(config: &Config, file: &Path) -> anyhow::Result<u64> {
    match &config.database {
        Some(url) => Runtime::new()?.block_on(backup::from_postgres(&url.0, file)),
        None => backup::from_sqlite(&config.data_dir()?, file),
    }
}

/// Copies a backup, or any `rooms.sqlite`, to the database that `config` names, and gives the number
/// of rooms.
///
/// # Errors
/// The file cannot be read, or the database has rooms already. No room is then copied.
pub fn restore(config: &Config, file: &Path) -> anyhow::Result<u64> {
    match &config.database {
        Some(url) => Runtime::new()?.block_on(backup::to_postgres(file, &url.0)),
        None => backup::to_sqlite(file, &config.data_dir()?),
    }
}

/// Nobody can open `0.0.0.0`, so this gives the machine's address on its network.
fn reachable(mut addr: SocketAddr) -> SocketAddr {
    if addr.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable = interfaces.filter(|interface| interface.ip().is_ipv4() == addr.is_ipv4());
        let best =
            usable.min_by_key(|interface| (interface.is_loopback(), !interface.is_oper_up()));
        addr.set_ip(best.map_or(addr.ip(), |interface| interface.ip()));
    }
    addr
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = Stop>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => Stop::Now,
            _ = terminate.recv() => Stop::AfterDraining,
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = Stop>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
        Stop::Now
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_on_every_address_names_one_that_can_be_opened() {
        let shown = reachable("0.0.0.0:8080".parse().unwrap());
        assert!(
            !shown.ip().is_unspecified() && shown.port() == 8080,
            "{shown}"
        );
        assert_eq!(
            reachable("127.0.0.1:1".parse().unwrap()).to_string(),
            "127.0.0.1:1"
        );
    }
}
