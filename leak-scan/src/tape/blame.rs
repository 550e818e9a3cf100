//! Which zone a difference tells of. A twin that moves a card from one zone to another changes both.

use std::collections::{BTreeMap, BTreeSet};

use super::Place;

pub(super) type Zones = BTreeSet<String>;

/// Where one viewer was sent a difference.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    pub path: String,
    pub phase: String,
    pub viewer: String,
}

impl Spot {
    pub fn about(&self, zone: &str) -> Place {
        Place {
            viewer: Some(self.viewer.clone()),
            zone: Some(zone.to_owned()),
            ..self.for_anybody()
        }
    }

    /// As a baseline in format 1 has it.
    pub fn for_anybody(&self) -> Place {
        Place {
            path: self.path.clone(),
            phase: self.phase.clone(),
            viewer: None,
            zone: None,
        }
    }
}

#[derive(Default)]
pub(super) struct Blame {
    /// By viewer, phase and zone: the comparisons with a twin that had changed the zone.
    compared: BTreeMap<[String; 3], u64>,
    /// The differences at each spot, by the zones that their twins had changed.
    differed: BTreeMap<Spot, BTreeMap<Zones, u64>>,
}

impl Blame {
    pub fn note_comparison(&mut self, viewer: &str, phase: &str, changed: &Zones) {
        for zone in changed {
            let cell = [viewer, phase, zone].map(str::to_owned);
            *self.compared.entry(cell).or_default() += 1;
        }
    }

    pub fn note_difference(&mut self, spot: Spot, changed: Zones, times: u64) {
        let sets = self.differed.entry(spot).or_default();
        *sets.entry(changed).or_default() += times;
    }

    pub fn paths(&self) -> impl Iterator<Item = &String> {
        self.differed.keys().map(|spot| &spot.path)
    }

    pub fn add(&mut self, other: Self) {
        for (cell, times) in other.compared {
            *self.compared.entry(cell).or_default() += times;
        }
        for (spot, sets) in other.differed {
            for (changed, times) in sets {
                self.note_difference(spot.clone(), changed, times);
            }
        }
    }

    /// Just enough zones to explain every difference at `spot`. Of those that a twin changed
    /// together, it takes the one whose change showed most surely.
    pub fn places(&self, spot: &Spot) -> Vec<Place> {
        let mut sets = Vec::from_iter(self.differed.get(spot).into_iter().flatten());
        sets.sort_by_key(|(changed, _)| changed.len());
        let rate = |zone: &String| {
            let with_zone = sets.iter().filter(|(changed, _)| changed.contains(zone));
            let cell = [&spot.viewer, &spot.phase, zone].map(String::clone);
            with_zone.map(|it| it.1).sum::<u64>() as f64 / self.compared[&cell] as f64
        };
        let mut blamed = Zones::new();
        for (changed, _) in &sets {
            if changed.is_disjoint(&blamed) {
                let surest = changed.iter().map(rate).fold(0.0, f64::max);
                blamed.extend(changed.iter().filter(|it| rate(it) >= surest).cloned());
            }
        }
        blamed.iter().map(|zone| spot.about(zone)).collect()
    }
}
