//! What has been covered and found so far.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use super::blame::{Blame, Spot};
use super::followed::Followed;
use super::vary::Kind;
use super::{Place, Reproducer};
use crate::floor::add_coverage;
use crate::{Share, ZoneCoverage};

/// The zone of a seed that the adapter keeps in the state. It is varied at every step with no
/// search, so it does not count towards the share of steps that have a twin.
const SEED_ZONE: &str = "seed";

pub(super) struct Sighting {
    pub reproducer: Reproducer,
    pub step: usize,
}

/// Differences that are likely one leak: one kind of change, seen under one field of one channel.
pub(super) struct Group {
    pub earliest: Sighting,
    pub spots: BTreeSet<Spot>,
    pub times: u64,
}

#[derive(Default)]
pub(super) struct Tally {
    pub matches: u64,
    pub cut_off: u64,
    pub twins: u64,
    pub comparisons: u64,
    /// By viewer, phase and zone.
    pub cells: BTreeMap<[String; 3], Share>,
    pub zones: Vec<ZoneCoverage>,
    pub all: Share,
    pub late: Share,
    pub phases: BTreeSet<String>,
    pub channels: BTreeSet<String>,
    /// The viewers that have had a twin.
    pub twinned: BTreeSet<String>,
    pub groups: BTreeMap<(String, Kind), Group>,
    pub blame: Blame,
    pub accepted: BTreeSet<Place>,
    /// What only a baseline in format 1 accepts.
    pub accepted_for_anybody: BTreeSet<Spot>,
    /// The patterns that differ between two plays of one match.
    pub unsteady: BTreeSet<String>,
}

impl Tally {
    pub fn has_seen(&self, pattern: &str) -> bool {
        let accepted = self.accepted.iter().map(|place| &place.path);
        let mut paths = self.blame.paths().chain(accepted).chain(&self.unsteady);
        paths.any(|path| path == pattern)
    }

    /// Whether all that some part of a match lacks is more matches.
    pub fn needs_more_matches(&self) -> bool {
        let tenths = self.zones.iter().flat_map(ZoneCoverage::shares);
        let mut shares = self.cells.values().copied().chain(tenths);
        shares.any(Share::needs_more_matches)
    }

    pub fn note(&mut self, kind: Kind, spot: Spot, step: usize, sighting: impl Fn() -> Sighting) {
        let field: Vec<&str> = spot
            .path
            .split('.')
            .take(2)
            .filter(|&key| key != "*")
            .collect();
        let group = self
            .groups
            .entry((field.join("."), kind))
            .or_insert_with(|| Group {
                earliest: sighting(),
                spots: BTreeSet::new(),
                times: 0,
            });
        if step < group.earliest.step {
            group.earliest = sighting();
        }
        group.spots.insert(spot);
        group.times += 1;
    }

    pub fn count(&mut self, followed: &Followed) {
        for ([phase, zone], share) in followed.by_phase() {
            let cell = [followed.viewer, phase, zone].map(str::to_owned);
            self.cells.entry(cell).or_default().add(share);
        }
        for zone in followed.by_tenth() {
            add_coverage(&mut self.zones, zone);
        }
        for (number, step) in followed.real.iter().enumerate() {
            self.phases.insert(step.phase.clone());
            self.channels
                .extend(step.sent.iter().flat_map(BTreeMap::keys).cloned());
            let zones = followed.zones_at(number).filter(|it| it.0 != SEED_ZONE);
            if let Some(twins) = zones.map(|it| it.1).max_by_key(|twins| twins.len()) {
                let share = Share::of(&[twins]);
                self.all.add(share);
                if 4 * (number + 1) > 3 * followed.real.len() {
                    self.late.add(share);
                }
            }
        }
    }

    pub fn add(mut self, other: Self) -> Self {
        self.matches += other.matches;
        self.cut_off += other.cut_off;
        self.twins += other.twins;
        self.comparisons += other.comparisons;
        self.all.add(other.all);
        self.late.add(other.late);
        for (cell, share) in other.cells {
            self.cells.entry(cell).or_default().add(share);
        }
        for zone in other.zones {
            add_coverage(&mut self.zones, zone);
        }
        self.blame.add(other.blame);
        self.accepted_for_anybody.extend(other.accepted_for_anybody);
        self.phases.extend(other.phases);
        self.channels.extend(other.channels);
        self.twinned.extend(other.twinned);
        self.accepted.extend(other.accepted);
        self.unsteady.extend(other.unsteady);
        for (key, group) in other.groups {
            match self.groups.entry(key) {
                Entry::Vacant(new) => drop(new.insert(group)),
                Entry::Occupied(mut known) => known.get_mut().add(group),
            }
        }
        self
    }
}

impl Group {
    fn add(&mut self, other: Self) {
        self.spots.extend(other.spots);
        self.times += other.times;
        if other.earliest.step < self.earliest.step {
            self.earliest = other.earliest;
        }
    }
}
