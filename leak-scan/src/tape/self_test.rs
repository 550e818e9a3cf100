//! A game's own proof that its scan can fail: one bit of each zone is sent to every viewer.

use std::collections::BTreeSet;
use std::fmt;

use data_encoding::HEXLOWER;
use serde::Serialize;

use super::followed::hash;
use super::protocol::{Adapter, Answer, Hello, Replayed, Run, Tape};
use super::tally::Tally;

/// The result of planting a leak from each zone. It prints as a table for people.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SelfTest {
    /// Whether there was a zone, and each one's leak was caught for every viewer that it hides from.
    pub passed: bool,
    /// A leak for each zone.
    pub plants: Vec<Plant>,
}

/// One planted leak, and what became of it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Plant {
    /// The zone that it tells of.
    pub zone: String,
    /// The viewers for whom it was caught.
    pub caught: BTreeSet<String>,
    /// Those for whom it was missed.
    pub missed: BTreeSet<String>,
}

/// In hexadecimal, since a zone's name may have dots.
fn channel(zone: &str) -> String {
    format!("planted-{}", HEXLOWER.encode(zone.as_bytes()))
}

pub(super) struct Planted<'a>(pub Box<dyn Adapter + 'a>);

impl Adapter for Planted<'_> {
    fn hello(&mut self) -> Answer<Hello> {
        self.0.hello()
    }

    fn play(&mut self, seed: u32, most: usize) -> Answer<Tape> {
        self.0.play(seed, most)
    }

    fn run(&mut self, run: &Run) -> Answer<Replayed> {
        let mut replayed = self.0.run(run)?;
        for step in &mut replayed.steps {
            let plants = step
                .hidden
                .iter()
                .map(|(zone, held)| (channel(zone), (hash(held) % 2).to_string()));
            step.sent
                .iter_mut()
                .for_each(|sent| sent.extend(plants.clone()));
        }
        Ok(replayed)
    }

    fn draft(&mut self) -> Answer<String> {
        self.0.draft()
    }
}

impl SelfTest {
    pub(super) fn of(hello: &Hello, tally: &Tally) -> Self {
        let zones: BTreeSet<_> = tally
            .cells
            .keys()
            .map(|cell| &cell[2])
            .chain(&hello.zones)
            .collect();
        let plant = |zone: &String| {
            let groups = tally
                .groups
                .iter()
                .filter(|((field, _), _)| *field == channel(zone));
            let caught: BTreeSet<_> = groups
                .flat_map(|(_, group)| &group.spots)
                .map(|spot| spot.viewer.clone())
                .collect();
            let cells = tally
                .cells
                .keys()
                .filter(|cell| cell[2] == *zone && !caught.contains(&cell[0]));
            Plant {
                zone: zone.clone(),
                missed: cells.map(|cell| cell[0].clone()).collect(),
                caught,
            }
        };
        let plants: Vec<Plant> = zones.into_iter().map(plant).collect();
        Self {
            passed: !plants.is_empty() && plants.iter().all(Plant::is_caught),
            plants,
        }
    }
}

impl Plant {
    fn is_caught(&self) -> bool {
        self.missed.is_empty() && !self.caught.is_empty()
    }
}

impl fmt::Display for SelfTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |viewers: &BTreeSet<String>| Vec::from_iter(viewers.clone()).join(", ");
        for plant in &self.plants {
            let outcome = match (plant.is_caught(), plant.missed.is_empty()) {
                (true, _) => format!("caught for {}", list(&plant.caught)),
                (false, true) => "MISSED: the zone never hid anything".into(),
                (false, false) => format!("MISSED for {}", list(&plant.missed)),
            };
            writeln!(f, "One bit of {}: {outcome}", plant.zone)?;
        }
        let caught = self.plants.iter().filter(|plant| plant.is_caught()).count();
        let outcome = if self.passed { "passed" } else { "FAILED" };
        write!(
            f,
            "\nself-test {outcome}: {caught} of {} leaks caught",
            self.plants.len()
        )
    }
}
