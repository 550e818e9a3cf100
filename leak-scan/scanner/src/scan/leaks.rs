//! Collecting every occurrence of a leak, and turning them into a few findings.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use super::attribution::{Attribution, Exposure, ZoneNames};
use crate::{Baseline, Check, Finding, LeakSite};

/// What a twin changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    /// A shuffle or another draw.
    Chance,
    /// A stored seed or secret, with every draw held fixed.
    Seed,
    /// Another seat's secret move.
    Move,
    /// Whatever the game's declaration rearranges.
    Edit,
}

/// A difference between what one viewer was sent in a match and in its twin.
pub(crate) struct TwinDifference<'a> {
    pub exposure: Exposure,
    pub step: usize,
    pub change: Change,
    /// The zones in which the twin has differed, up to this step.
    pub zones: &'a ZoneNames,
}

/// Occurrences that share a key are taken to be one leak.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct GroupKey {
    check: Check,
    /// The channel, and a field of it.
    field: String,
    /// What the twins changed, if twins caught the leak.
    change: Option<Change>,
}

/// The line of an occurrence, if it is in a capture, and its step.
type Position = (Option<usize>, usize);

struct Group<Example> {
    earliest: Example,
    /// Where the earliest example is.
    position: Position,
    viewers: BTreeSet<String>,
    exposures: BTreeSet<Exposure>,
    times: u64,
}

impl<Example> Group<Example> {
    fn add(&mut self, other: Self) {
        self.viewers.extend(other.viewers);
        self.exposures.extend(other.exposures);
        self.times += other.times;
        if other.position < self.position {
            self.position = other.position;
            self.earliest = other.earliest;
        }
    }
}

/// The leaks seen so far, each with its earliest example.
pub(crate) struct Leaks<Example> {
    groups: BTreeMap<GroupKey, Group<Example>>,
    pub attribution: Attribution,
    /// The patterns that differ between two plays of one match, so that no twin can be judged there.
    pub nondeterministic: BTreeSet<String>,
    accepted: BTreeSet<LeakSite>,
    accepted_in_format_1: BTreeSet<Exposure>,
}

impl<Example> Default for Leaks<Example> {
    fn default() -> Self {
        Self {
            groups: BTreeMap::new(),
            attribution: Attribution::default(),
            nondeterministic: BTreeSet::new(),
            accepted: BTreeSet::new(),
            accepted_in_format_1: BTreeSet::new(),
        }
    }
}

impl Leaks<Finding> {
    /// Adds a finding of the search. Findings whose paths differ only in digits are one leak.
    pub fn add_search_finding(&mut self, finding: Finding) {
        let path = finding.path.trim_start_matches('$');
        let key = GroupKey {
            check: finding.check,
            field: finding.channel.clone() + &path.replace(|c: char| c.is_ascii_digit(), ""),
            change: None,
        };
        let group = self.count_occurrence(key, (finding.line, finding.step), || finding.clone());
        group.viewers.insert(finding.viewer);
    }
}

impl<Example> Leaks<Example> {
    /// Adds a difference between twins, and tells whether it is a leak that `baseline` does not
    /// accept. `example` is called only if the difference is the earliest of its leak so far.
    pub fn add_difference(
        &mut self,
        baseline: &Baseline,
        difference: TwinDifference,
        example: impl Fn() -> Example,
    ) -> bool {
        let TwinDifference {
            exposure, zones, ..
        } = difference;
        let sites = zones.iter().map(|zone| exposure.site(zone));
        let accepted = Vec::from_iter(sites.filter(|site| baseline.accepted.contains(site)));
        if !accepted.is_empty() {
            self.accepted.extend(accepted);
            return false;
        }
        self.attribution
            .count_differences(exposure.clone(), zones.clone(), 1);
        if baseline.accepted.contains(&exposure.site_in_format_1()) {
            self.accepted_in_format_1.insert(exposure);
            return false;
        }
        let segments = exposure.pattern.split('.').take(2);
        let key = GroupKey {
            check: Check::Twins,
            field: Vec::from_iter(segments.filter(|&segment| segment != "*")).join("."),
            change: Some(difference.change),
        };
        let group = self.count_occurrence(key, (None, difference.step), example);
        group.viewers.insert(exposure.viewer.clone());
        group.exposures.insert(exposure);
        true
    }

    fn count_occurrence(
        &mut self,
        key: GroupKey,
        position: Position,
        example: impl Fn() -> Example,
    ) -> &mut Group<Example> {
        let group = self.groups.entry(key).or_insert_with(|| Group {
            earliest: example(),
            position,
            viewers: BTreeSet::new(),
            exposures: BTreeSet::new(),
            times: 0,
        });
        if position < group.position {
            group.position = position;
            group.earliest = example();
        }
        group.times += 1;
        group
    }

    pub(super) fn add(&mut self, other: Self) {
        self.attribution.add(other.attribution);
        self.nondeterministic.extend(other.nondeterministic);
        self.accepted.extend(other.accepted);
        self.accepted_in_format_1.extend(other.accepted_in_format_1);
        for (key, group) in other.groups {
            match self.groups.entry(key) {
                Entry::Vacant(entry) => drop(entry.insert(group)),
                Entry::Occupied(mut entry) => entry.get_mut().add(group),
            }
        }
    }

    /// The number of leaks, before those that one twin shows are joined.
    pub fn count(&self) -> usize {
        self.groups.len()
    }

    /// Whether any difference with this pattern has been seen, accepted or not.
    pub fn has_seen(&self, pattern: &str) -> bool {
        let accepted = self.accepted.iter().map(|site| &site.path);
        let patterns = self.attribution.patterns().chain(accepted);
        let mut patterns = patterns.chain(&self.nondeterministic);
        patterns.any(|seen| seen == pattern)
    }

    /// The viewers who were sent a leak in `field`.
    pub fn viewers_of(&self, field: &str) -> BTreeSet<String> {
        let groups = self.groups.iter().filter(|(key, _)| key.field == field);
        let viewers = groups.flat_map(|(_, group)| &group.viewers);
        viewers.cloned().collect()
    }

    pub(super) fn relies_on_format_1(&self) -> bool {
        !self.accepted_in_format_1.is_empty()
    }

    /// The sites at which an accepted leak showed. Each names its viewer and zone.
    pub(super) fn accepted_sites(&self) -> BTreeSet<LeakSite> {
        let exposures = self.accepted_in_format_1.iter();
        let upgraded = exposures.flat_map(|exposure| self.attribution.sites(exposure));
        upgraded.chain(self.accepted.iter().cloned()).collect()
    }

    /// The entries of `baseline` at which no leak showed.
    pub(super) fn unseen_sites(&self, baseline: &Baseline) -> BTreeSet<LeakSite> {
        let exposures = self.accepted_in_format_1.iter();
        let seen_in_format_1 = exposures.map(Exposure::site_in_format_1).collect();
        &(&baseline.accepted - &self.accepted) - &seen_in_format_1
    }

    /// Makes the findings, earliest first. A leak whose example `confirm` rejects is not one of
    /// them: its field counts as nondeterministic.
    pub fn take_findings<E>(
        &mut self,
        mut confirm: impl FnMut(Example) -> Result<Option<Finding>, E>,
    ) -> Result<Vec<Finding>, E> {
        let mut findings = Vec::new();
        for (key, group) in mem::take(&mut self.groups) {
            let Some(mut finding) = confirm(group.earliest)? else {
                self.nondeterministic.insert(key.field);
                continue;
            };
            let exposures = group.exposures.iter();
            let sites = exposures.flat_map(|exposure| self.attribution.sites(exposure));
            finding.places = sites.collect();
            finding.fields = [key.field].into();
            finding.viewers = group.viewers;
            finding.times = group.times;
            findings.push((key.change == Some(Change::Seed), finding));
        }
        findings.sort_by_key(|(_, finding)| (finding.line, finding.step));
        Ok(join_related(findings))
    }
}

/// Joins the findings that are one leak. Each comes with whether it is of a seed, because a seed is
/// a leak of its own wherever it is sent.
fn join_related(findings: Vec<(bool, Finding)>) -> Vec<Finding> {
    let mut joined: Vec<(bool, Finding)> = Vec::new();
    for (is_seed, new) in findings {
        let mut candidates = joined.iter_mut().filter(|(other, _)| *other == is_seed);
        match candidates.find(|(_, known)| are_related(known, &new)) {
            Some((_, known)) => {
                known.fields.extend(new.fields);
                known.viewers.extend(new.viewers);
                known.places.extend(new.places);
                known.times += new.times;
            }
            None => joined.push((is_seed, new)),
        }
    }
    joined.into_iter().map(|(_, finding)| finding).collect()
}

/// Whether twins found both, and either one twin shows both at one step or they share a field.
fn are_related(one: &Finding, other: &Finding) -> bool {
    let (Some(sight), Some(other_sight)) = (&one.sight, &other.sight) else {
        return false;
    };
    let is_one_twin =
        one.step == other.step && !sight.zones.is_empty() && sight.zones == other_sight.zones;
    is_one_twin || !one.fields.is_disjoint(&other.fields)
}
