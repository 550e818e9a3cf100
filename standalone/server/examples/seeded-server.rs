//! `dominoes` for the browser tests: `SEED` decides its codes, tokens, deals and bots, and each line
//! of standard input moves its clock on by that many milliseconds. Anybody can foresee its deals,
//! so it is never shipped, and the real binary holds none of this.

use std::collections::HashMap;
use std::pin::Pin;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, io, thread};

use dominoes_server::rooms::testing::{Purpose, RealWorld, World};
use sha2::{Digest, Sha256};
use tokio::sync::watch;

struct SeededWorld {
    seed: String,
    draws: Mutex<HashMap<Purpose, u64>>,
    /// How far the clock is ahead of the real one, in milliseconds.
    ahead: watch::Receiver<u64>,
}

impl World for SeededWorld {
    fn now(&self) -> u64 {
        RealWorld.now() + *self.ahead.borrow()
    }

    fn sleep_until(&self, time: u64) -> Pin<Box<dyn Future<Output = ()> + Send>> {
        let mut ahead = self.ahead.clone();
        Box::pin(async move {
            loop {
                let left = time.saturating_sub(RealWorld.now() + *ahead.borrow_and_update());
                tokio::select! {
                    () = tokio::time::sleep(Duration::from_millis(left)) => return,
                    Ok(()) = ahead.changed() => {}
                }
            }
        })
    }

    fn random(&self, purpose: Purpose) -> [u8; 32] {
        let mut draws = self.draws.lock().unwrap();
        let draw = draws.entry(purpose).or_default();
        // How often a bot starts to think depends on timing, so its seed cannot depend on that.
        *draw += u64::from(purpose != Purpose::Bot);
        Sha256::digest(format!("{} {purpose:?} {draw}", self.seed)).into()
    }
}

fn main() -> ExitCode {
    let (clock, ahead) = watch::channel(0);
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            let milliseconds: u64 = line.parse().expect("a number of milliseconds");
            clock.send_modify(|ahead| *ahead += milliseconds);
        }
    });
    let world = SeededWorld {
        seed: env::var("SEED").expect("SEED is set"),
        draws: Mutex::default(),
        ahead,
    };
    dominoes_server::cli::run_in(Arc::new(world), &dominoes::EmbeddedSite)
}
