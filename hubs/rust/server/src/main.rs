//! A small host for any games behind the contract: `hub-server [ADDRESS]`.

mod routes;
mod socket;
mod table;
mod tables;
mod thinkers;

use anyhow::Context;
use tokio::net::TcpListener;

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let address = std::env::args().nth(1).unwrap_or("127.0.0.1:8090".into());
    let listener = TcpListener::bind(&address).await;
    let listener = listener.with_context(|| format!("cannot listen on {address}"))?;
    println!("http://{}/", listener.local_addr()?);
    Ok(axum::serve(listener, routes::router()).await?)
}
