//! The host for its tests: on a free port, with the same deals every time, and bots that never pause.

use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

static SEEDED: LazyLock<Mutex<StdRng>> = LazyLock::new(|| Mutex::new(StdRng::seed_from_u64(1)));

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let config = hub_server::Config {
        bot_delay: Duration::ZERO,
        random: || SEEDED.lock().unwrap().random(),
    };
    hub_server::serve("127.0.0.1:0", config).await
}
