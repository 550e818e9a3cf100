//! Which twins were compared at each step of one viewer's match.

use std::collections::BTreeMap;

use super::counts::{Floor, PhaseCoverage, TwinCounts, ZoneCoverage};

/// The zone of a seed that an adapter keeps in the state. Any twin can vary it, so it would inflate
/// the fraction of steps that have a twin, and is left out of that.
const SEED_ZONE: &str = "seed";

/// The steps of one match, as one viewer sees them.
pub(crate) struct Timeline {
    viewer: String,
    steps: Vec<TimelineStep>,
}

struct TimelineStep {
    phase: String,
    zones: Vec<ZoneTwins>,
}

/// A zone that hides something at one step.
pub(crate) struct ZoneTwins {
    pub zone: String,
    /// A number that changes whenever the zone is dealt again.
    pub deal: u64,
    /// The twins in which the zone differed at this step. Each twin of a match has its own number.
    pub twins: Vec<usize>,
}

impl Timeline {
    pub fn new(viewer: String) -> Self {
        let steps = Vec::new();
        Self { viewer, steps }
    }

    /// Adds the next step.
    pub fn push(&mut self, phase: &str, zones: Vec<ZoneTwins>) {
        let phase = phase.to_owned();
        self.steps.push(TimelineStep { phase, zones });
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    pub fn zones(&self, step: usize) -> &[ZoneTwins] {
        &self.steps[step].zones
    }

    pub fn zones_mut(&mut self, step: usize) -> &mut [ZoneTwins] {
        &mut self.steps[step].zones
    }

    pub(super) fn phases(&self) -> impl Iterator<Item = &String> {
        self.steps.iter().map(|step| &step.phase)
    }

    /// Counts the steps from `first` on, each by whichever of its zones has the most twins.
    pub(super) fn counts_from(&self, first: usize) -> TwinCounts {
        let best_zones = self.steps[first..].iter().filter_map(|step| {
            let zones = step.zones.iter().filter(|zone| zone.zone != SEED_ZONE);
            zones.max_by_key(|zone| zone.twins.len())
        });
        TwinCounts::of(&Vec::from_iter(best_zones.map(|zone| &zone.twins[..])))
    }

    /// The coverage of each zone in each phase.
    pub fn by_phase(&self) -> impl Iterator<Item = PhaseCoverage> {
        let mut parts = BTreeMap::<_, Vec<&[usize]>>::new();
        for TimelineStep { phase, zones } in &self.steps {
            for ZoneTwins { zone, twins, .. } in zones {
                parts.entry((phase, zone)).or_default().push(twins);
            }
        }
        parts
            .into_iter()
            .map(|((phase, zone), steps)| PhaseCoverage {
                counts: TwinCounts::of(&steps),
                ..PhaseCoverage::new(&self.viewer, phase, zone, Floor::ZONE)
            })
    }

    /// The coverage of each zone in each tenth of a deal and of the match.
    pub fn by_tenth(&self) -> impl Iterator<Item = ZoneCoverage> {
        let mut zones = BTreeMap::<_, Vec<&ZoneTwins>>::new();
        for zone in self.steps.iter().flat_map(|step| &step.zones) {
            zones.entry(&zone.zone).or_default().push(zone);
        }
        zones.into_iter().map(|(zone, steps)| {
            let deals = steps.chunk_by(|before, after| before.deal == after.deal);
            let deals = deals.map(|deal| deal.iter().map(|step| &step.twins[..]).collect());
            ZoneCoverage::new(&self.viewer, zone, &Vec::from_iter(deals))
        })
    }
}
