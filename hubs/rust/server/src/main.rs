//! `hub-server [ADDRESS]`.

use std::time::Duration;

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let address = std::env::args().nth(1).unwrap_or("127.0.0.1:8090".into());
    let config = hub_server::Config {
        bot_delay: Duration::from_millis(800),
        random: rand::random,
    };
    hub_server::serve(&address, config).await
}
