//! The result of planting leaks, which shows that a scan can fail.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use super::finding::{Check, Finding};
use crate::text::join;

/// The result of planting leaks in a game and scanning for them. It prints as a table for people.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SelfTest {
    /// Whether there was a plant, every plant was caught, and `control` is empty.
    pub passed: bool,
    /// The planted leaks.
    pub plants: Vec<Plant>,
    /// What a scan found with nothing planted. Any of these could be mistaken for a caught plant.
    pub control: Vec<Finding>,
}

/// One planted leak, and whether it was caught.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Plant {
    /// The leak, in words.
    pub name: String,
    /// The channel that carries it.
    pub channel: String,
    /// The zone that it reveals, if it was planted for one zone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zone: Option<String>,
    /// The checks that caught it.
    pub caught_by: BTreeSet<Check>,
    /// The viewers for whom it was caught.
    pub caught: BTreeSet<String>,
    /// The viewers for whom it should have been caught, and was not.
    pub missed: BTreeSet<String>,
    /// What the checks reported.
    pub findings: Vec<Finding>,
}

impl SelfTest {
    /// The result of these plants, and of a scan with nothing planted that found `control`.
    pub fn new(plants: Vec<Plant>, control: Vec<Finding>) -> Self {
        let are_caught = !plants.is_empty() && plants.iter().all(Plant::is_caught);
        Self {
            passed: are_caught && control.is_empty(),
            plants,
            control,
        }
    }
}

impl Plant {
    /// A leak that was planted on `channel`, with what a scan then found.
    pub fn new(
        name: impl Into<String>,
        channel: impl Into<String>,
        findings: Vec<Finding>,
    ) -> Self {
        let viewers = findings.iter().flat_map(|finding| &finding.viewers);
        Self {
            name: name.into(),
            channel: channel.into(),
            zone: None,
            caught_by: findings.iter().map(|finding| finding.check).collect(),
            caught: viewers.cloned().collect(),
            missed: BTreeSet::new(),
            findings,
        }
    }

    fn is_caught(&self) -> bool {
        self.missed.is_empty() && !self.caught.is_empty()
    }

    fn outcome(&self) -> String {
        match (self.is_caught(), self.missed.is_empty()) {
            (true, _) => format!("by {}, for {}", join(&self.caught_by), join(&self.caught)),
            (false, false) => format!("MISSED for {}", join(&self.missed)),
            (false, true) if self.zone.is_some() => "MISSED: the zone never hid anything".into(),
            (false, true) => "MISSED".into(),
        }
    }
}

impl fmt::Display for SelfTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:<45} {:<10} Caught", "Planted leak", "Channel")?;
        for plant in &self.plants {
            let (name, channel) = (&plant.name, &plant.channel);
            writeln!(f, "{name:<45} {channel:<10} {}", plant.outcome())?;
        }
        for finding in &self.control {
            writeln!(f, "\nWith nothing planted: {finding}")?;
        }
        let outcome = if self.passed { "passed" } else { "FAILED" };
        let caught = self.plants.iter().filter(|plant| plant.is_caught()).count();
        let planted = self.plants.len();
        write!(
            f,
            "\nself-test {outcome}: {caught} of {planted} leaks caught"
        )
    }
}
