//! What a scan found, and what it did not look at.

mod coverage;
mod finding;
mod text;

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

pub(crate) use self::text::section;
pub use self::{
    coverage::{ChannelCoverage, Coverage},
    finding::{Check, Finding},
};
use crate::{
    Declaration, Entropy, Manifest, Viewer, ZoneCoverage,
    floor::{add_coverage, gaps_by_tenth},
};

/// The outcome of an audit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Nothing was found, and enough was looked at.
    Clean,
    /// Something hidden reached a viewer.
    Leak,
    /// Nothing was found, but too little was looked at.
    Inconclusive,
}

impl Verdict {
    pub(crate) fn of(findings: &[Finding], gaps: &[String]) -> Self {
        match (findings, gaps) {
            ([], []) => Self::Clean,
            ([], _) => Self::Inconclusive,
            _ => Self::Leak,
        }
    }

    /// The exit status that reports it: 0, 1 or 2.
    pub fn exit_status(self) -> u8 {
        match self {
            Self::Clean => 0,
            Self::Leak => 1,
            Self::Inconclusive => 2,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Clean => "clean",
            Self::Leak => "leak",
            Self::Inconclusive => "inconclusive",
        })
    }
}

/// The result of a [`Scan`](crate::Scan). It prints as a report for people.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The outcome.
    pub verdict: Verdict,
    /// The game's name.
    pub game: &'static str,
    /// The seed that repeats this scan.
    pub seed: u64,
    /// The whole matches played.
    pub matches: u64,
    /// The views searched: one for each viewer at each step, with its other channels.
    pub views: u64,
    /// The twin worlds compared. Only those that really differ are counted.
    pub twins: u64,
    /// The comparisons made: one for each step of each twin.
    pub comparisons: u64,
    /// How long the scan took.
    pub seconds: f64,
    /// The leaks, each at the earliest step at which it was seen.
    pub findings: Vec<Finding>,
    /// Why the scan cannot be called clean, leaks aside.
    pub gaps: Vec<String>,
    /// How many matches of each variant were played.
    pub variants: BTreeMap<&'static str, u64>,
    /// Twins by viewer and phase.
    pub coverage: Vec<Coverage>,
    /// Twins by viewer, zone and tenth. The zones are each hand and the stock.
    pub zones: Vec<ZoneCoverage>,
    /// Messages by channel.
    pub channels: Vec<ChannelCoverage>,
    /// The entropy check, unless it was turned off.
    pub entropy: Option<Entropy>,
    /// What is revealed on purpose, and what is masked.
    pub declared: Vec<Declaration>,
    /// What this scan says nothing about.
    pub not_covered: Vec<String>,
}

impl Report {
    pub(crate) fn empty(manifest: &Manifest, seed: u64) -> Self {
        Self {
            verdict: Verdict::Inconclusive,
            game: manifest.name,
            seed,
            matches: 0,
            views: 0,
            twins: 0,
            comparisons: 0,
            seconds: 0.0,
            findings: Vec::new(),
            gaps: Vec::new(),
            variants: BTreeMap::new(),
            coverage: Vec::new(),
            zones: Vec::new(),
            channels: manifest.channels.iter().map(ChannelCoverage::new).collect(),
            entropy: None,
            declared: manifest.declared.clone(),
            not_covered: Vec::new(),
        }
    }

    pub(crate) fn cell(&mut self, viewer: Viewer, phase: &'static str) -> &mut Coverage {
        let mut cells = self.coverage.iter();
        let known = cells.position(|cell| (cell.viewer, cell.phase) == (viewer, phase));
        let index = known.unwrap_or_else(|| {
            self.coverage.push(Coverage::new(viewer, phase));
            self.coverage.len() - 1
        });
        &mut self.coverage[index]
    }

    /// Adds the report of another match.
    pub(crate) fn add(&mut self, other: Self) {
        self.matches += other.matches;
        self.views += other.views;
        self.twins += other.twins;
        self.comparisons += other.comparisons;
        for (variant, matches) in other.variants {
            *self.variants.entry(variant).or_default() += matches;
        }
        for cell in &other.coverage {
            self.cell(cell.viewer, cell.phase).add(cell);
        }
        for zone in other.zones {
            add_coverage(&mut self.zones, zone);
        }
        for (total, channel) in self.channels.iter_mut().zip(other.channels) {
            total.searched += channel.searched;
            total.compared += channel.compared;
        }
        for finding in other.findings {
            match self.findings.iter_mut().find(|f| f.is_same_leak(&finding)) {
                Some(known) if finding.step < known.step => *known = finding,
                Some(_) => {}
                None => self.findings.push(finding),
            }
        }
    }

    /// Weighs what was added, and gives the verdict.
    pub(crate) fn conclude(&mut self, manifest: &Manifest) {
        let faults = self.entropy.iter().flat_map(|entropy| &entropy.faults);
        self.findings.extend(faults.cloned().map(Finding::entropy));
        self.findings.sort_by_key(|finding| finding.step);
        let phase_order = |phase| manifest.phases.iter().position(|&known| known == phase);
        self.coverage.sort_by_key(|cell| {
            let seats: Vec<_> = cell.viewer.seats().collect();
            (seats.len(), seats, phase_order(cell.phase))
        });
        self.gaps = self.find_gaps(manifest);
        self.not_covered = self.find_limits(manifest);
        self.verdict = Verdict::of(&self.findings, &self.gaps);
    }

    pub(crate) fn find_gaps(&self, manifest: &Manifest) -> Vec<String> {
        if self.comparisons == 0 {
            return vec!["no twin was compared".into()];
        }
        let reached = |phase| self.coverage.iter().any(|cell| cell.phase == phase);
        let phases = manifest.phases.iter().filter(|&&phase| !reached(phase));
        let channels = self.channels.iter().filter(|channel| channel.compared == 0);
        // A viewer who lacks twins in a phase lacks them in its zones too.
        let short = self.coverage.iter().filter(|cell| cell.gap().is_some());
        let told = Vec::from_iter(short.map(|cell| cell.viewer.to_string()));
        let zones = self.zones.iter().filter(|it| !told.contains(&it.viewer));
        phases
            .map(|phase| format!("no match reached phase {phase}"))
            .chain(channels.map(|channel| format!("channel {} was never compared", channel.name)))
            .chain(self.coverage.iter().filter_map(Coverage::gap))
            .chain(gaps_by_tenth(zones))
            .collect()
    }

    fn find_limits(&self, manifest: &Manifest) -> Vec<String> {
        let mut limits = Vec::new();
        let mut unplayed = manifest.variants.clone();
        unplayed.retain(|variant| !self.variants.contains_key(variant));
        if !unplayed.is_empty() {
            limits.push(format!("Not played: {}.", unplayed.join(", ")));
        }
        let sampled = self.channels.iter().filter(|c| c.one_step_in > 1);
        limits.extend(sampled.map(|channel| {
            let (name, steps) = (channel.name, channel.one_step_in);
            format!("Channel {name} is sampled: one step in {steps}, and each phase's first.")
        }));
        if self.entropy.is_none() {
            limits.push("The entropy check was turned off.".into());
        }
        limits.extend(manifest.limits.iter().map(|&limit| limit.into()));
        limits
    }
}
