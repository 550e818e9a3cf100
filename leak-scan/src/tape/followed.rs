//! One viewer's real match, and the twins that each of its steps has been compared with.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::protocol::{Step, Tape};
use crate::{Share, ZoneCoverage};

pub(super) struct Followed<'a> {
    pub viewer: &'a str,
    pub real: Vec<Step>,
    pub know: Vec<String>,
    /// For each step and each of its zones, the twins compared in which that zone differed.
    pub twins: Vec<Vec<Vec<usize>>>,
    /// The work done, in steps replayed.
    pub spent: usize,
    /// The twins that repair was tried on, and those that it made longer.
    pub repairs: (usize, usize),
    tapes_tried: HashSet<u64>,
    worlds_seen: HashSet<u64>,
}

pub(super) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

impl<'a> Followed<'a> {
    pub fn new(viewer: &'a str, real: Vec<Step>) -> Self {
        let no_twins = |step: &Step| vec![Vec::new(); step.hidden.len()];
        Self {
            viewer,
            know: real.iter().map(|step| step.know.clone()).collect(),
            twins: real.iter().map(no_twins).collect(),
            real,
            spent: 0,
            repairs: (0, 0),
            tapes_tried: HashSet::new(),
            worlds_seen: HashSet::new(),
        }
    }

    /// Whether this is the first time that `tape` is tried.
    pub fn is_new(&mut self, tape: &Tape) -> bool {
        let text = serde_json::to_string(tape).expect("a tape is JSON");
        self.tapes_tried.insert(hash(text))
    }

    /// A number for a twin, unless an earlier one hid just the same.
    pub fn number(&mut self, twin: &[Step]) -> Option<usize> {
        let hidden = Vec::from_iter(twin.iter().map(|step| &step.hidden));
        let is_new = self.worlds_seen.insert(hash(hidden));
        is_new.then_some(self.worlds_seen.len())
    }

    /// Each zone that hides something at `step`, with its twins there.
    pub fn zones_at(&self, step: usize) -> impl Iterator<Item = (&String, &Vec<usize>)> {
        self.real[step].hidden.keys().zip(&self.twins[step])
    }

    /// By phase and zone.
    pub fn by_phase(&self) -> impl Iterator<Item = ([&String; 2], Share)> {
        let mut cells = BTreeMap::<_, Vec<&[usize]>>::new();
        for (number, step) in self.real.iter().enumerate() {
            for (zone, twins) in self.zones_at(number) {
                cells.entry([&step.phase, zone]).or_default().push(twins);
            }
        }
        let cells = cells.into_iter();
        cells.map(|(cell, steps)| (cell, Share::of(&steps)))
    }

    pub fn by_tenth(&self) -> Vec<ZoneCoverage> {
        let mut zones = BTreeMap::<_, Vec<(&String, &[usize])>>::new();
        for (step, twins) in self.real.iter().zip(&self.twins) {
            for ((zone, held), twins) in step.hidden.iter().zip(twins) {
                zones.entry(zone).or_default().push((held, twins));
            }
        }
        let coverage = zones.into_iter().map(|(zone, steps)| {
            let deals = steps.chunk_by(|before, after| is_same_deal(before.0, after.0));
            let deals = deals.map(|deal| deal.iter().map(|step| step.1).collect());
            ZoneCoverage::new(self.viewer.into(), zone.clone(), &Vec::from_iter(deals))
        });
        coverage.collect()
    }

    /// Whether twins can be found, and yet some tenth has them at under half of its steps.
    pub fn has_thin_part(&self) -> bool {
        let zones = self.by_tenth();
        let mut shares = zones.iter().flat_map(ZoneCoverage::shares);
        !self.worlds_seen.is_empty() && shares.any(|it| 2 * it.twinned < it.steps)
    }

    /// The earliest step of this deal from which `zone` has had no twin until `step`.
    pub fn start_of_gap(&self, mut step: usize, zone: &str) -> usize {
        let held = |step: usize| self.real[step].hidden.get(zone);
        let is_bare = |step| {
            self.zones_at(step)
                .any(|it| it.0 == zone && it.1.is_empty())
        };
        while let Some(before) = step.checked_sub(1)
            && is_bare(before)
            && held(before)
                .zip(held(step))
                .is_some_and(|it| is_same_deal(it.0, it.1))
        {
            step = before;
        }
        step
    }
}

/// The protocol does not say when cards are dealt again, so a deal starts wherever what a zone hides
/// grows to more than twice its length.
fn is_same_deal(before: &str, after: &str) -> bool {
    after.len() <= 2 * before.len()
}
