//! Counting how much a scan compared, and the least that earns `clean`.

mod counts;
mod timeline;

use std::collections::{BTreeMap, BTreeSet};

pub use self::counts::{ChannelCoverage, PhaseCoverage, TwinCounts, ZoneCoverage};
pub(crate) use self::counts::{Floor, MIN_TWINS, TENTHS};
pub(crate) use self::timeline::{Timeline, ZoneTwins};

/// The coverage of one match, or the sum of several.
#[derive(Default)]
pub(crate) struct Coverage {
    /// The steps seen, summed over the viewers.
    pub views: u64,
    /// The twins that really differed from their matches.
    pub twins: u64,
    /// The steps compared, summed over the twins.
    pub comparisons: u64,
    /// The phases that some match reached.
    pub phases: BTreeSet<String>,
    pub channels: Vec<ChannelCoverage>,
    /// The steps at which anything was hidden.
    pub all_steps: TwinCounts,
    /// Those of them that lie in the last quarter of a match.
    pub late_steps: TwinCounts,
    /// The key is the viewer, the phase and the zone.
    by_phase: BTreeMap<[String; 3], PhaseCoverage>,
    /// The key is the viewer and the zone.
    by_tenth: BTreeMap<[String; 2], ZoneCoverage>,
}

impl Coverage {
    /// The counts of the channel with this name, which start at zero.
    pub fn channel(&mut self, name: &str) -> &mut ChannelCoverage {
        let known = self.channels.iter().position(|known| known.name == name);
        let index = known.unwrap_or_else(|| {
            self.channels.push(ChannelCoverage::new(name));
            self.channels.len() - 1
        });
        &mut self.channels[index]
    }

    /// Counts one viewer's match, apart from its phases: their floors depend on how twins are made.
    pub fn add_timeline(&mut self, timeline: &Timeline) {
        self.views += timeline.len() as u64;
        self.phases.extend(timeline.phases().cloned());
        self.all_steps += timeline.counts_from(0);
        self.late_steps += timeline.counts_from(3 * timeline.len() / 4);
        for zone in timeline.by_tenth() {
            self.add_zone(zone);
        }
    }

    pub fn add_phase(&mut self, new: PhaseCoverage) {
        let key = [&new.viewer, &new.phase, &new.zone].map(String::clone);
        let entry = self.by_phase.entry(key);
        entry.and_modify(|known| known.add(&new)).or_insert(new);
    }

    fn add_zone(&mut self, new: ZoneCoverage) {
        let key = [&new.viewer, &new.zone].map(String::clone);
        let entry = self.by_tenth.entry(key);
        entry.and_modify(|known| known.add(&new)).or_insert(new);
    }

    pub fn add(&mut self, other: Self) {
        self.views += other.views;
        self.twins += other.twins;
        self.comparisons += other.comparisons;
        self.phases.extend(other.phases);
        self.all_steps += other.all_steps;
        self.late_steps += other.late_steps;
        for channel in other.channels {
            let total = self.channel(&channel.name);
            total.searched += channel.searched;
            total.compared += channel.compared;
        }
        for phase in other.by_phase.into_values() {
            self.add_phase(phase);
        }
        for zone in other.by_tenth.into_values() {
            self.add_zone(zone);
        }
    }

    pub fn by_phase(&self) -> impl Iterator<Item = &PhaseCoverage> {
        self.by_phase.values()
    }

    pub fn by_tenth(&self) -> impl Iterator<Item = &ZoneCoverage> {
        self.by_tenth.values()
    }

    /// The fewest twins in any part that more matches alone would bring up to its floor.
    pub fn fewest_twins_under_floor(&self) -> Option<u64> {
        let phases = self.by_phase().map(|phase| (phase.counts, phase.floor));
        let tenths = self.by_tenth().flat_map(ZoneCoverage::tenths);
        let parts = phases.chain(tenths.map(|counts| (counts, Floor::ZONE)));
        let short = parts.filter(|(counts, floor)| floor.needs_only_more_matches(*counts));
        short.map(|(counts, _)| counts.twins).min()
    }
}
