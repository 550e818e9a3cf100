//! Deciding which zone a difference reveals. A twin that moves a card between two zones changes both.

use std::collections::{BTreeMap, BTreeSet};

use crate::LeakSite;

pub(crate) type ZoneNames = BTreeSet<String>;

/// Where one viewer was sent a difference. It becomes a [`LeakSite`] once its zone is known.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Exposure {
    pub pattern: String,
    pub phase: String,
    pub viewer: String,
}

impl Exposure {
    pub fn site(&self, zone: &str) -> LeakSite {
        LeakSite {
            viewer: Some(self.viewer.clone()),
            zone: Some(zone.to_owned()),
            ..self.site_in_format_1()
        }
    }

    /// The entry that accepts it in a baseline of format 1, which names no viewer or zone.
    pub fn site_in_format_1(&self) -> LeakSite {
        LeakSite {
            path: self.pattern.clone(),
            phase: self.phase.clone(),
            viewer: None,
            zone: None,
        }
    }
}

/// How often a change to each zone led to a difference.
#[derive(Default)]
pub(crate) struct Attribution {
    /// The comparisons with a twin that had changed a zone, by viewer, phase and zone.
    comparisons: BTreeMap<[String; 3], u64>,
    /// The differences at each exposure, by the zones that their twins had changed.
    differences: BTreeMap<Exposure, BTreeMap<ZoneNames, u64>>,
}

impl Attribution {
    /// Counts a comparison. This is needed only where a twin can change several zones at once.
    pub fn count_comparison(&mut self, viewer: &str, phase: &str, changed: &ZoneNames) {
        for zone in changed {
            let key = [viewer, phase, zone].map(str::to_owned);
            *self.comparisons.entry(key).or_default() += 1;
        }
    }

    pub(super) fn count_differences(&mut self, exposure: Exposure, changed: ZoneNames, times: u64) {
        let by_zones = self.differences.entry(exposure).or_default();
        *by_zones.entry(changed).or_default() += times;
    }

    pub(super) fn patterns(&self) -> impl Iterator<Item = &String> {
        self.differences.keys().map(|exposure| &exposure.pattern)
    }

    pub(super) fn add(&mut self, other: Self) {
        for (key, times) in other.comparisons {
            *self.comparisons.entry(key).or_default() += times;
        }
        for (exposure, by_zones) in other.differences {
            for (changed, times) in by_zones {
                self.count_differences(exposure.clone(), changed, times);
            }
        }
    }

    /// Just enough zones to explain every difference at `exposure`. Among the zones that a twin
    /// changed together, it takes the one whose changes most often led to a difference.
    pub(super) fn sites(&self, exposure: &Exposure) -> Vec<LeakSite> {
        let mut cases = Vec::from_iter(self.differences.get(exposure).into_iter().flatten());
        cases.sort_by_key(|(changed, _)| changed.len());
        let rate = |zone: &String| {
            let with_zone = cases.iter().filter(|(changed, _)| changed.contains(zone));
            let differences: u64 = with_zone.map(|(_, times)| *times).sum();
            let key = [&exposure.viewer, &exposure.phase, zone].map(String::clone);
            differences as f64 / *self.comparisons.get(&key).unwrap_or(&differences) as f64
        };
        let mut revealed = ZoneNames::new();
        for (changed, _) in &cases {
            if changed.is_disjoint(&revealed) {
                let highest = changed.iter().map(rate).fold(0.0, f64::max);
                revealed.extend(changed.iter().filter(|zone| rate(zone) >= highest).cloned());
            }
        }
        revealed.iter().map(|zone| exposure.site(zone)).collect()
    }
}
