//! Planting leaks in dominoes, to show that its audit can fail.

mod leaky_game;
mod plants;

use game_leak_scan::{ENTROPY_DEALS, Finding, Plant, Scan, SelfTest, check_entropy};
use rayon::prelude::*;

use self::leaky_game::LeakyDominoes;
use self::plants::{AddLeak, LEAKS, MakeSecret, WEAK_SECRETS};
use super::game::{Dominoes, first_deal};

/// A leak that shows only now and then gets this many matches in which to be caught.
const MAX_MATCHES: u64 = 4;

/// Scans once with nothing planted, and then plants one leak at a time and scans for it. The work is
/// done on rayon's threads, which call `progress` with each fraction of it that gets done.
pub fn self_test(seed: u64, progress: impl Fn(f64) + Sync) -> SelfTest {
    let control = scan_one_match(Dominoes::default(), |_, _, _| {}, seed);
    let leaks = LEAKS.par_iter();
    let leaks = leaks.map(|&(name, channel, add_leak)| plant_leak(name, channel, add_leak, seed));
    let secrets = WEAK_SECRETS.par_iter();
    let secrets = secrets.map(|&(name, make_secret)| plant_weak_secret(name, make_secret, seed));
    let fraction = 1.0 / (LEAKS.len() + WEAK_SECRETS.len()) as f64;
    let plants = leaks.chain(secrets).inspect(|_| progress(fraction));
    SelfTest::new(plants.collect(), control)
}

fn scan_one_match(honest: Dominoes, add_leak: AddLeak, seed: u64) -> Vec<Finding> {
    let mut scan = Scan::default();
    scan.matches = 1;
    scan.seed = seed;
    scan.entropy_deals = None;
    scan.run(&LeakyDominoes { honest, add_leak }).findings
}

fn plant_leak(name: &str, channel: &str, add_leak: AddLeak, seed: u64) -> Plant {
    let seeds = (0..MAX_MATCHES).map(|number| seed.wrapping_add(number));
    let mut scans = seeds.map(|seed| scan_one_match(Dominoes::only(&[channel]), add_leak, seed));
    let findings = scans.find(|findings| !findings.is_empty());
    Plant::new(name, channel, findings.unwrap_or_default())
}

fn plant_weak_secret(name: &str, make_secret: MakeSecret, seed: u64) -> Plant {
    let entropy = check_entropy(seed, ENTROPY_DEALS, |randomness| {
        first_deal(make_secret(randomness))
    });
    let findings = entropy.faults.into_iter().map(Finding::guessable_deal);
    Plant::new(name, "deal", findings.collect())
}
