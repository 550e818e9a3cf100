//! A small host for any games behind the contract.

mod bot_threads;
mod routes;
mod socket;
mod table;
mod tables;

use std::time::Duration;

use anyhow::Context;
use tokio::net::TcpListener;

/// The timing and the randomness, which a test replaces.
#[derive(Clone, Copy)]
pub struct Config {
    /// How long every bot's move takes, forced or not.
    pub bot_delay: Duration,
    /// Fresh bytes, for a token, a deal or a bot's move.
    pub random: fn() -> [u8; 32],
}

/// Prints the server's URL, and serves until the process ends.
pub async fn serve(address: &str, config: Config) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("cannot listen on {address}"))?;
    println!("http://{}/", listener.local_addr()?);
    Ok(axum::serve(listener, routes::router(config)).await?)
}
