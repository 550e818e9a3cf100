//! What has been covered and found so far.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use super::protocol::Step;
use super::vary::Kind;
use super::{Place, Reproducer};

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
    pub viewers: BTreeSet<String>,
    pub places: BTreeSet<Place>,
    pub times: u64,
}

/// Of so many steps, how many were compared with a twin.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub steps: u64,
    pub twinned: u64,
}

impl Share {
    fn add(&mut self, steps: u64, twinned: u64) {
        self.steps += steps;
        self.twinned += twinned;
    }
}

#[derive(Default)]
pub(super) struct Tally {
    pub matches: u64,
    pub cut_off: u64,
    pub twins: u64,
    pub comparisons: u64,
    /// By viewer, phase and zone.
    pub cells: BTreeMap<[String; 3], Share>,
    pub all: Share,
    pub late: Share,
    pub phases: BTreeSet<String>,
    pub channels: BTreeSet<String>,
    /// The viewers that have had a twin.
    pub twinned: BTreeSet<String>,
    pub groups: BTreeMap<(String, Kind), Group>,
    pub accepted: BTreeSet<Place>,
    /// The patterns that differ between two plays of one match.
    pub unsteady: BTreeSet<String>,
}

impl Tally {
    pub fn has_seen(&self, pattern: &str) -> bool {
        let mut places = self
            .groups
            .values()
            .flat_map(|group| &group.places)
            .chain(&self.accepted);
        self.unsteady.contains(pattern) || places.any(|known| known.path == pattern)
    }

    pub fn note(
        &mut self,
        kind: Kind,
        viewer: &str,
        place: Place,
        step: usize,
        sighting: impl Fn() -> Sighting,
    ) {
        let field: Vec<&str> = place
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
                viewers: BTreeSet::new(),
                places: BTreeSet::new(),
                times: 0,
            });
        if step < group.earliest.step {
            group.earliest = sighting();
        }
        group.viewers.insert(viewer.to_owned());
        group.places.insert(place);
        group.times += 1;
    }

    /// `counts` has the twins of each of the step's zones.
    pub fn count(&mut self, viewer: &str, step: &Step, counts: &[u32], is_late: bool) {
        self.phases.insert(step.phase.clone());
        self.channels
            .extend(step.sent.iter().flat_map(BTreeMap::keys).cloned());
        let zones = step.hidden.keys().zip(counts);
        for (zone, &count) in zones.clone() {
            let cell = [viewer, &step.phase, zone].map(str::to_owned);
            self.cells
                .entry(cell)
                .or_default()
                .add(1, u64::from(count > 0));
        }
        if let Some(most) = zones
            .filter(|(zone, _)| *zone != SEED_ZONE)
            .map(|it| *it.1)
            .max()
        {
            self.all.add(1, u64::from(most > 0));
            self.late
                .add(u64::from(is_late), u64::from(is_late && most > 0));
        }
    }

    pub fn add(mut self, other: Self) -> Self {
        self.matches += other.matches;
        self.cut_off += other.cut_off;
        self.twins += other.twins;
        self.comparisons += other.comparisons;
        self.all.add(other.all.steps, other.all.twinned);
        self.late.add(other.late.steps, other.late.twinned);
        for (cell, share) in other.cells {
            self.cells
                .entry(cell)
                .or_default()
                .add(share.steps, share.twinned);
        }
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
        self.viewers.extend(other.viewers);
        self.places.extend(other.places);
        self.times += other.times;
        if other.earliest.step < self.earliest.step {
            self.earliest = other.earliest;
        }
    }
}
