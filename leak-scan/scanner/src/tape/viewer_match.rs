//! One viewer's real match, and the twins that each of its steps has been compared with.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::protocol::{Tape, ViewerStep};
use crate::coverage::{Timeline, ZoneTwins};

pub(super) struct ViewerMatch<'a> {
    pub viewer: &'a str,
    pub real: Vec<ViewerStep>,
    /// What the viewer may know at each step of the real match.
    pub know: Vec<String>,
    pub timeline: Timeline,
    /// The work done so far, counted in steps replayed.
    pub work_done: usize,
    /// The twins that a repair was tried on.
    pub repairs_tried: usize,
    /// The twins that a repair made longer.
    pub repairs_that_worked: usize,
    tapes_tried: HashSet<u64>,
    twins_seen: HashSet<u64>,
}

/// A hash that is the same in every run, so that one seed gives one report.
pub(super) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

impl<'a> ViewerMatch<'a> {
    pub fn new(viewer: &'a str, real: Vec<ViewerStep>) -> Self {
        Self {
            viewer,
            know: real.iter().map(|step| step.know.clone()).collect(),
            timeline: empty_timeline(viewer, &real),
            real,
            work_done: 0,
            repairs_tried: 0,
            repairs_that_worked: 0,
            tapes_tried: HashSet::new(),
            twins_seen: HashSet::new(),
        }
    }

    /// Remembers `tape`, and tells whether this is the first time that it is tried.
    pub fn is_new_tape(&mut self, tape: &Tape) -> bool {
        let text = serde_json::to_string(tape).expect("a tape is JSON");
        self.tapes_tried.insert(hash(text))
    }

    /// Gives a twin its number, unless an earlier twin hid exactly the same.
    pub fn number_twin(&mut self, twin: &[ViewerStep]) -> Option<usize> {
        let hidden = Vec::from_iter(twin.iter().map(|step| &step.hidden));
        let is_new = self.twins_seen.insert(hash(hidden));
        is_new.then_some(self.twins_seen.len())
    }

    /// Whether twins can be found, and yet some tenth has them at under half of its steps.
    pub fn has_sparse_tenth(&self) -> bool {
        let mut tenths = self.timeline.by_tenth().flat_map(|zone| zone.tenths());
        !self.twins_seen.is_empty() && tenths.any(|counts| 2 * counts.twinned < counts.steps)
    }

    /// The earliest step of this deal from which `zone` has had no twin until `step`.
    pub fn start_of_gap(&self, step: usize, zone: &ZoneTwins) -> usize {
        let is_in_gap = |&earlier: &usize| {
            let mut zones = self.timeline.zones(earlier).iter();
            zones.any(|then| {
                then.zone == zone.zone && then.deal == zone.deal && then.twins.is_empty()
            })
        };
        (0..step).rev().take_while(is_in_gap).last().unwrap_or(step)
    }
}

/// The protocol does not say when cards are dealt again, so a new deal is taken to start wherever
/// the text of a zone grows to more than twice its length.
fn empty_timeline(viewer: &str, steps: &[ViewerStep]) -> Timeline {
    struct Latest {
        deal: u64,
        length: usize,
    }

    let mut timeline = Timeline::new(viewer.into());
    let mut latest = BTreeMap::<&String, Latest>::new();
    for step in steps {
        let zones = step.hidden.iter().map(|(zone, contents)| {
            let length = contents.len();
            let before = latest.get(zone);
            let deal = before.map_or(0, |before| {
                before.deal + u64::from(length > 2 * before.length)
            });
            latest.insert(zone, Latest { deal, length });
            ZoneTwins {
                zone: zone.clone(),
                deal,
                twins: Vec::new(),
            }
        });
        timeline.push(&step.phase, zones.collect());
    }
    timeline
}
