//! Showing that a game's scan can fail, by sending one bit of each zone to every viewer.

use std::collections::BTreeSet;

use data_encoding::HEXLOWER;

use super::auditor::TapeAuditor;
use super::protocol::{Adapter, AdapterError, AdapterResult, Hello, Replayed, RunRequest, Tape};
use super::subject::Subject;
use super::viewer_match::hash;
use crate::scan::{Auditor, Pool};
use crate::{Check, Plant, Scan, SelfTest};

/// Each zone's bit is sent on a channel whose name starts with this.
const CHANNEL: &str = "planted";

impl Scan {
    /// Plants a leak of each of the game's zones, and scans for them. A plant is missed where `know`
    /// is too wide, or where no twin is found. `progress` is as in [`Scan::run_with_progress`].
    ///
    /// # Errors
    /// If the game's adapter fails, or the game cannot be replayed from its tape.
    pub fn self_test(
        &self,
        subject: &Subject,
        progress: impl Fn(f64) + Sync,
    ) -> Result<SelfTest, AdapterError> {
        let open = || TapeAuditor::new(Box::new(LeakyAdapter((subject.start_adapter)()?)));
        let mut pool = Pool::new(&open, self.threads)?;
        let observed = self.observe(&mut pool, &progress)?;
        let seen_zones = observed.coverage.by_phase().map(|part| &part.zone);
        let zones = BTreeSet::from_iter(seen_zones.chain(&pool.first().description().zones));
        let plants = zones.into_iter().map(|zone| {
            let caught = observed.leaks.viewers_of(&channel_of(zone));
            let parts = observed
                .coverage
                .by_phase()
                .filter(|part| part.zone == *zone);
            let hidden_from = BTreeSet::from_iter(parts.map(|part| part.viewer.clone()));
            Plant {
                zone: Some(zone.clone()),
                caught_by: BTreeSet::from_iter((!caught.is_empty()).then_some(Check::Twins)),
                missed: &hidden_from - &caught,
                caught,
                ..Plant::new(format!("one bit of {zone}"), CHANNEL, Vec::new())
            }
        });
        Ok(SelfTest::new(plants.collect(), Vec::new()))
    }
}

/// The zone's name is in hexadecimal, because a dot in it would be read as the start of a field.
fn channel_of(zone: &str) -> String {
    format!("{CHANNEL}-{}", HEXLOWER.encode(zone.as_bytes()))
}

/// An adapter that also sends one bit of each hidden zone.
struct LeakyAdapter<'a>(Box<dyn Adapter + 'a>);

impl Adapter for LeakyAdapter<'_> {
    fn hello(&mut self) -> AdapterResult<Hello> {
        self.0.hello()
    }

    fn play(&mut self, seed: u32, max_moves: usize) -> AdapterResult<Tape> {
        self.0.play(seed, max_moves)
    }

    fn run(&mut self, request: &RunRequest) -> AdapterResult<Replayed> {
        let mut replayed = self.0.run(request)?;
        for step in &mut replayed.steps {
            if let Some(sent) = &mut step.sent {
                for (zone, contents) in &step.hidden {
                    sent.insert(channel_of(zone), (hash(contents) % 2).to_string());
                }
            }
        }
        Ok(replayed)
    }

    fn draft(&mut self) -> AdapterResult<String> {
        self.0.draft()
    }
}
