//! The counts that a report gives, and the floors that they must reach.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::AddAssign;

use serde::Serialize;

/// The twins that a part of a match needs before it counts as checked.
pub(crate) const MIN_TWINS: u64 = 10;
pub(crate) const TENTHS: usize = 10;

/// How well one zone was varied for one viewer, over some steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TwinCounts {
    /// The steps at which the zone hid something.
    pub steps: u64,
    /// The steps among them that were compared with a twin in which the zone differed.
    pub twinned: u64,
    /// The number of those twins, each counted once.
    pub twins: u64,
}

impl TwinCounts {
    /// Counts steps that each list their twins, by numbers that stay the same from step to step.
    pub(super) fn of(steps: &[&[usize]]) -> Self {
        Self {
            steps: steps.len() as u64,
            twinned: steps.iter().filter(|twins| !twins.is_empty()).count() as u64,
            twins: BTreeSet::from_iter(steps.iter().copied().flatten()).len() as u64,
        }
    }

    /// The fraction of the steps that had a twin.
    pub(crate) fn fraction_twinned(self) -> f64 {
        self.twinned as f64 / self.steps.max(1) as f64
    }
}

impl AddAssign for TwinCounts {
    fn add_assign(&mut self, other: Self) {
        self.steps += other.steps;
        self.twinned += other.twinned;
        self.twins += other.twins;
    }
}

impl fmt::Display for TwinCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (twinned, steps) = (self.twinned, self.steps);
        write!(f, "{} twins, at {twinned} of {steps} steps", self.twins)
    }
}

/// The least coverage that earns `clean`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Floor {
    twins: u64,
    /// One step in this many must have a twin.
    one_step_in: u64,
}

impl Floor {
    /// The floor of one zone. It is low, because near the end of a deal many steps have no twin.
    pub const ZONE: Self = Self {
        twins: MIN_TWINS,
        one_step_in: 4,
    };
    /// The floor of a whole deal, for a builder of twins. It can be higher, because a builder says
    /// which steps have no twin, and those are not counted.
    pub const DEAL: Self = Self {
        twins: MIN_TWINS,
        one_step_in: 2,
    };
    /// The floor of a match's secret. One twin varies it at every step, so few twins are needed.
    pub const SECRET: Self = Self {
        twins: 0,
        one_step_in: 2,
    };

    pub fn is_reached(self, counts: TwinCounts) -> bool {
        counts.steps == 0 || counts.twins >= self.twins && self.has_enough_steps(counts)
    }

    /// Whether `counts` is under the floor, and more matches that are varied as well would reach it.
    pub fn needs_only_more_matches(self, counts: TwinCounts) -> bool {
        !self.is_reached(counts) && counts.twins > 0 && self.has_enough_steps(counts)
    }

    fn has_enough_steps(self, counts: TwinCounts) -> bool {
        counts.twinned * self.one_step_in >= counts.steps
    }
}

impl fmt::Display for Floor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.twins {
            0 => write!(f, "a twin at 1 step in {}", self.one_step_in),
            twins => write!(
                f,
                "{twins} twins, and one at 1 step in {}",
                self.one_step_in
            ),
        }
    }
}

/// How well one zone was varied for one viewer in one phase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PhaseCoverage {
    /// The viewer.
    pub viewer: String,
    /// The phase.
    pub phase: String,
    /// The zone. For a [`Game`](crate::Game), whose twins move many pieces at once, it is `deal` or
    /// `secret`.
    pub zone: String,
    /// The steps and their twins.
    #[serde(flatten)]
    pub counts: TwinCounts,
    /// The steps that `counts` leaves out, because the game showed that no twin exists there.
    pub deduced: u64,
    #[serde(skip)]
    pub(crate) floor: Floor,
}

impl PhaseCoverage {
    pub(crate) fn new(viewer: &str, phase: &str, zone: &str, floor: Floor) -> Self {
        Self {
            viewer: viewer.into(),
            phase: phase.into(),
            zone: zone.into(),
            counts: TwinCounts::default(),
            deduced: 0,
            floor,
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.counts += other.counts;
        self.deduced += other.deduced;
    }
}

/// How well one zone was varied for one viewer, from the start of play to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ZoneCoverage {
    /// The viewer.
    pub viewer: String,
    /// The zone.
    pub zone: String,
    /// Each tenth of the steps of a deal at which the zone hid something, summed over the deals.
    pub tenths_of_deal: [TwinCounts; TENTHS],
    /// Each tenth of those steps in a whole match, summed over the matches.
    pub tenths_of_match: [TwinCounts; TENTHS],
}

impl ZoneCoverage {
    /// Counts one match. Each deal lists its steps as [`TwinCounts::of`] takes them.
    pub(super) fn new(viewer: &str, zone: &str, deals: &[Vec<&[usize]>]) -> Self {
        let mut tenths_of_deal = [TwinCounts::default(); TENTHS];
        for deal in deals {
            add_tenths(&mut tenths_of_deal, count_tenths(deal));
        }
        Self {
            viewer: viewer.into(),
            zone: zone.into(),
            tenths_of_deal,
            tenths_of_match: count_tenths(&deals.concat()),
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        add_tenths(&mut self.tenths_of_deal, other.tenths_of_deal);
        add_tenths(&mut self.tenths_of_match, other.tenths_of_match);
    }

    /// The tenths of a deal, and then the tenths of a match.
    pub(crate) fn tenths(&self) -> impl Iterator<Item = TwinCounts> + use<> {
        self.tenths_of_deal.into_iter().chain(self.tenths_of_match)
    }
}

/// Where there are few steps, one step is counted in several tenths.
fn count_tenths(steps: &[&[usize]]) -> [TwinCounts; TENTHS] {
    std::array::from_fn(|tenth| {
        let start = tenth * steps.len() / TENTHS;
        let end = ((tenth + 1) * steps.len()).div_ceil(TENTHS);
        TwinCounts::of(&steps[start..end])
    })
}

fn add_tenths(totals: &mut [TwinCounts; TENTHS], tenths: [TwinCounts; TENTHS]) {
    for (total, counts) in totals.iter_mut().zip(tenths) {
        *total += counts;
    }
}

/// How much of one channel was checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ChannelCoverage {
    /// The channel's name.
    pub name: String,
    /// What the channel carries, if the game says.
    pub about: &'static str,
    /// The channel was read at one step in this many.
    pub one_step_in: usize,
    /// The messages that were searched.
    pub searched: u64,
    /// The messages that were compared with a twin's.
    pub compared: u64,
}

impl ChannelCoverage {
    pub(crate) fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            about: "",
            one_step_in: 1,
            searched: 0,
            compared: 0,
        }
    }
}
