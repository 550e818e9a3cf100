//! The scanner's proof that it can fail.

mod planted;
mod plants;

use std::{collections::BTreeSet, fmt};

use rayon::prelude::*;
use serde::Serialize;

use self::{
    planted::Planted,
    plants::{LEAKS, MakeSecret, Spoil, WEAK_SECRETS},
};
use super::{Dominoes, game::first_deal};
use crate::{Check, Finding, Scan, check_entropy, entropy::BIRTHDAY_DEALS};

/// A leak that shows only now and then gets this many matches in which to be caught.
const MATCHES: u64 = 4;

/// The result of planting leaks, one at a time. It prints as a table for people.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SelfTest {
    /// Whether every leak was caught, and nothing was found where none was planted.
    pub passed: bool,
    /// The leaks.
    plants: Vec<PlantedLeak>,
    /// What was found with no leak planted. Anything here could be what "caught" the others.
    pub control: Vec<Finding>,
}

/// One planted leak, and what became of it.
#[derive(Clone, Debug, Serialize)]
struct PlantedLeak {
    /// The leak, in words.
    name: &'static str,
    /// The channel that it spoils.
    channel: &'static str,
    /// The checks that caught it.
    caught_by: BTreeSet<Check>,
    /// What they reported.
    findings: Vec<Finding>,
}

impl SelfTest {
    /// How many leaks are planted.
    pub fn plant_count() -> usize {
        LEAKS.len() + WEAK_SECRETS.len()
    }

    /// Plants each leak and scans for it, on rayon's threads, calling `progress` after each.
    pub fn run(seed: u64, progress: impl Fn() + Sync) -> Self {
        let control = scan(Dominoes::default(), |_, _, _| {}, seed);
        let leaks = LEAKS.par_iter().map(|&leak| plant(leak, seed));
        let secrets = WEAK_SECRETS
            .par_iter()
            .map(|&weak| plant_secret(weak, seed));
        let plants: Vec<_> = leaks.chain(secrets).inspect(|_| progress()).collect();
        Self {
            passed: control.is_empty() && plants.iter().all(|leak| !leak.caught_by.is_empty()),
            plants,
            control,
        }
    }
}

impl PlantedLeak {
    fn new(name: &'static str, channel: &'static str, findings: Vec<Finding>) -> Self {
        Self {
            name,
            channel,
            caught_by: findings.iter().map(|finding| finding.check).collect(),
            findings,
        }
    }
}

fn scan(honest: Dominoes, spoil: Spoil, seed: u64) -> Vec<Finding> {
    let scan = Scan {
        matches: 1,
        extra_batches: 0,
        seed,
        threads: 1,
        entropy_deals: None,
    };
    scan.run(&Planted { honest, spoil }).findings
}

fn plant((name, channel, spoil): (&'static str, &'static str, Spoil), seed: u64) -> PlantedLeak {
    let attempt = |number| scan(Dominoes::only(&[channel]), spoil, seed.wrapping_add(number));
    let findings = (0..MATCHES).map(attempt).find(|found| !found.is_empty());
    PlantedLeak::new(name, channel, findings.unwrap_or_default())
}

fn plant_secret((name, secret): (&'static str, MakeSecret), seed: u64) -> PlantedLeak {
    let entropy = check_entropy(seed, BIRTHDAY_DEALS, |host| first_deal(secret(host)));
    let findings = entropy.faults.into_iter().map(Finding::entropy);
    PlantedLeak::new(name, "deal", findings.collect())
}

impl fmt::Display for SelfTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:<46}{:<11}Caught by", "Planted leak", "Channel")?;
        for leak in &self.plants {
            let checks: Vec<_> = leak.caught_by.iter().map(Check::to_string).collect();
            let checks = if checks.is_empty() {
                "MISSED".into()
            } else {
                checks.join(", ")
            };
            writeln!(f, "{:<46}{:<11}{checks}", leak.name, leak.channel)?;
        }
        for finding in &self.control {
            writeln!(f, "\nWith nothing planted: {finding}")?;
        }
        let caught = self.plants.iter().filter(|leak| !leak.caught_by.is_empty());
        write!(
            f,
            "\nself-test {}: {} of {} leaks caught, {} found with none planted",
            if self.passed { "passed" } else { "FAILED" },
            caught.count(),
            self.plants.len(),
            self.control.len()
        )
    }
}
