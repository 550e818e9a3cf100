//! The coverage that earns `clean`: for each viewer, each zone, and each tenth of a deal and of a match.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;

/// The twins that a part of a match needs before it counts as checked.
pub(crate) const ENOUGH_TWINS: u64 = 10;
/// One of this many of its steps must have a twin. Near the end of a deal many have none to find.
const ONE_STEP_IN: u64 = 4;
pub(crate) const TENTHS: usize = 10;

/// How well one zone was varied for one viewer, over some steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Share {
    /// The steps at which the zone hid something.
    pub steps: u64,
    /// Those that were compared with a twin in which it differed.
    pub twinned: u64,
    /// Those twins, each counted once.
    pub twins: u64,
}

impl Share {
    /// Each step lists its twins, by numbers that are the same from step to step.
    pub(crate) fn of(steps: &[&[usize]]) -> Self {
        Self {
            steps: steps.len() as u64,
            twinned: steps.iter().filter(|twins| !twins.is_empty()).count() as u64,
            twins: BTreeSet::from_iter(steps.iter().copied().flatten()).len() as u64,
        }
    }

    /// One for each tenth of `steps`. Where they are few, a step is in several.
    fn by_tenth(steps: &[&[usize]]) -> [Self; TENTHS] {
        std::array::from_fn(|tenth| {
            let start = tenth * steps.len() / TENTHS;
            let end = ((tenth + 1) * steps.len()).div_ceil(TENTHS);
            Self::of(&steps[start..end])
        })
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.steps += other.steps;
        self.twinned += other.twinned;
        self.twins += other.twins;
    }

    pub(crate) fn is_enough(self) -> bool {
        self.twins >= ENOUGH_TWINS && self.twinned * ONE_STEP_IN >= self.steps
    }

    /// Whether more matches, as well varied as these, would be enough.
    pub(crate) fn needs_more_matches(self) -> bool {
        (1..ENOUGH_TWINS).contains(&self.twins) && self.twinned * ONE_STEP_IN >= self.steps
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            steps,
            twinned,
            twins,
        } = self;
        write!(f, "{twins} twins, at {twinned} of {steps} steps")
    }
}

/// How well one zone was varied for one viewer, from first to last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ZoneCoverage {
    /// The viewer.
    pub viewer: String,
    /// The zone.
    pub zone: String,
    /// Each tenth of the steps of a deal at which the zone hid something, over all deals.
    pub tenths_of_deal: [Share; TENTHS],
    /// Each tenth of those steps in a whole match, over all matches.
    pub tenths_of_match: [Share; TENTHS],
}

impl ZoneCoverage {
    /// Of one match, each of whose deals lists its steps as [`Share::of`] takes them.
    pub(crate) fn new(viewer: String, zone: String, deals: &[Vec<&[usize]>]) -> Self {
        let mut tenths_of_deal = [Share::default(); TENTHS];
        for deal in deals {
            add_each(&mut tenths_of_deal, Share::by_tenth(deal));
        }
        Self {
            viewer,
            zone,
            tenths_of_deal,
            tenths_of_match: Share::by_tenth(&deals.concat()),
        }
    }

    pub(crate) fn shares(&self) -> impl Iterator<Item = Share> + use<> {
        self.tenths_of_deal.into_iter().chain(self.tenths_of_match)
    }
}

fn add_each(totals: &mut [Share; TENTHS], shares: [Share; TENTHS]) {
    for (total, share) in totals.iter_mut().zip(shares) {
        total.add(share);
    }
}

/// Adds `new` to the entry of its viewer and zone. The entries are kept in that order.
pub(crate) fn add_coverage(all: &mut Vec<ZoneCoverage>, new: ZoneCoverage) {
    match all.binary_search_by(|it| (&it.viewer, &it.zone).cmp(&(&new.viewer, &new.zone))) {
        Ok(index) => {
            add_each(&mut all[index].tenths_of_deal, new.tenths_of_deal);
            add_each(&mut all[index].tenths_of_match, new.tenths_of_match);
        }
        Err(index) => all.insert(index, new),
    }
}

/// A sentence for each zone that is under the floor in some tenth of a deal, or else of a match.
pub(crate) fn gaps_by_tenth<'a>(coverage: impl Iterator<Item = &'a ZoneCoverage>) -> Vec<String> {
    let mut short = BTreeMap::<_, (BTreeSet<usize>, Vec<(&str, Share)>)>::new();
    for row in coverage {
        let (whole, all) = if row.tenths_of_deal.iter().all(|it| it.is_enough()) {
            ("match", row.tenths_of_match)
        } else {
            ("deal", row.tenths_of_deal)
        };
        for (tenth, share) in (1..).zip(all).filter(|it| !it.1.is_enough()) {
            let (tenths, shares) = short.entry((&row.zone, whole)).or_default();
            tenths.insert(tenth);
            shares.push((&row.viewer, share));
        }
    }
    let gaps = short.into_iter().map(|((zone, whole), (tenths, shares))| {
        let part = match Vec::from_iter(tenths.iter().map(usize::to_string)) {
            all if all.len() == TENTHS => format!("every tenth of a {whole}"),
            some => format!("tenth {} of a {whole}", some.join(", ")),
        };
        shortfall(zone, &part, &shares)
    });
    gaps.collect()
}

/// Says that `zone` is under the floor in one `part` of a match, for each of these viewers.
pub(crate) fn shortfall(zone: &str, part: &str, shares: &[(&str, Share)]) -> String {
    let viewers = Vec::from_iter(BTreeSet::from_iter(shares.iter().map(|it| it.0))).join(", ");
    let worst = shares.iter().map(|it| it.1).min_by_key(|it| it.twins);
    format!(
        "The zone {zone} was varied too little in {part}, for {viewers}: as few as {}. \
         Each needs {ENOUGH_TWINS} twins, and one at 1 step in {ONE_STEP_IN}.",
        worst.unwrap_or_default()
    )
}
