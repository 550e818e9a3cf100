//! What a check found, and what it did not look at.

mod finding;
mod self_test;
mod text;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;

pub(crate) use self::finding::in_reply_to;
pub use self::finding::{Check, Finding, Sighting};
pub use self::self_test::{Plant, SelfTest};
use crate::{
    Baseline, ChannelCoverage, Declaration, Entropy, LeakSite, PhaseCoverage, Viewer, ZoneCoverage,
};

/// The outcome of a scan, or of the check of a capture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Nothing was found beyond the baseline, and enough was looked at.
    Clean,
    /// Something hidden reached a viewer.
    Leak,
    /// No channel tells more than the main view. The game has no finished declaration, so that view
    /// itself was not checked.
    Consistent,
    /// Nothing was found, but too little was looked at.
    #[default]
    Inconclusive,
}

impl Verdict {
    /// The exit status that reports it: 0 for clean, 1 for a leak, and otherwise 2.
    pub fn exit_status(self) -> u8 {
        match self {
            Self::Clean => 0,
            Self::Leak => 1,
            Self::Consistent | Self::Inconclusive => 2,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Clean => "clean",
            Self::Leak => "leak",
            Self::Consistent => "consistent",
            Self::Inconclusive => "inconclusive",
        })
    }
}

/// The result of a [`Scan`](crate::Scan) or of a [`Capture`](crate::Capture). It prints as a report
/// for people, and serializes as the JSON of `leak-scan --json`.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The outcome.
    pub verdict: Verdict,
    /// The game's name.
    pub game: String,
    /// The seed that repeats this scan.
    pub seed: u64,
    /// The matches that were checked.
    pub matches: u64,
    /// The views that were checked. A scan has one for each viewer at each step.
    pub views: u64,
    /// The twins that were compared. Only those that really differ from their match are counted.
    pub twins: u64,
    /// The steps that were compared, summed over the twins.
    pub comparisons: u64,
    /// The fraction of the steps with something hidden that had a twin, from 0 to 1.
    pub covered: f64,
    /// The same fraction, in the last quarter of each match.
    pub covered_late: f64,
    /// How long the scan took.
    pub seconds: f64,
    /// What was read, if this is the report of a capture.
    #[serde(flatten)]
    pub capture: Option<CaptureCounts>,
    /// The leaks that the baseline does not accept, earliest first.
    pub findings: Vec<Finding>,
    /// The sites in the baseline at which a leak showed.
    pub accepted: BTreeSet<LeakSite>,
    /// The sites in the baseline at which no leak showed.
    pub unseen: BTreeSet<LeakSite>,
    /// The reasons, other than leaks, why the verdict cannot be clean.
    pub gaps: Vec<String>,
    /// About how many matches would close the gaps that come from playing too few.
    pub matches_needed: Option<u64>,
    /// How many matches of each variant were played.
    pub variants: BTreeMap<&'static str, u64>,
    /// The twins by viewer, phase and zone.
    pub coverage: Vec<PhaseCoverage>,
    /// The twins by viewer, zone and tenth.
    pub zones: Vec<ZoneCoverage>,
    /// The messages by channel.
    pub channels: Vec<ChannelCoverage>,
    /// The result of the entropy check, if it ran.
    pub entropy: Option<Entropy>,
    /// What the game reveals on purpose, and what is masked.
    pub declared: Vec<Declaration>,
    /// What this report says nothing about.
    pub not_covered: Vec<String>,
}

/// How much a capture held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CaptureCounts {
    /// Who received the messages.
    pub viewer: Viewer,
    /// The lines that were searched.
    pub lines: u64,
    /// The steps of the match, its start included.
    pub steps: usize,
    /// The steps of which the capture has a view.
    pub steps_seen: usize,
}

impl Report {
    /// Adds a leak that the caller found by a check of its own. The verdict becomes a leak.
    pub fn add_finding(&mut self, finding: Finding) {
        self.findings.push(finding);
        self.decide_verdict();
    }

    /// A baseline that accepts every difference between twins that this scan saw.
    pub fn baseline(&self) -> Baseline {
        let found = self.findings.iter().flat_map(|finding| &finding.places);
        found.chain(&self.accepted).cloned().collect()
    }

    /// Sets the verdict from the findings and the gaps.
    pub(crate) fn decide_verdict(&mut self) {
        self.verdict = match (&self.findings[..], &self.gaps[..]) {
            ([], []) => Verdict::Clean,
            ([], _) => Verdict::Inconclusive,
            _ => Verdict::Leak,
        };
    }
}
