//! How many twins each step of a match is given.

use super::zones::ZoneContents;
use crate::coverage::{MIN_TWINS, TENTHS};
use crate::{Game, Manifest, Viewer};

/// A phase may last one step, so a match's first step in each phase gets this many twins.
const TWINS_ON_ENTERING_PHASE: u64 = 5;
/// A short match gets several twins at each step, so that each tenth of it has about this many.
const TWINS_IN_A_TENTH: usize = 3;
/// For a rare variant this is above the floor, since not every twin changes every zone.
const RARE_TWINS_IN_A_TENTH: usize = MIN_TWINS as usize + 3;

pub(super) struct TwinQuota {
    on_entering_phase: u64,
    in_a_tenth: usize,
    /// For each step, the length of the run of steps whose tenths must each have their twins.
    spans: Vec<usize>,
}

impl TwinQuota {
    pub fn new<G: Game>(game: &G, manifest: &Manifest, history: &[G::State]) -> Self {
        let variant = history.first().map(|state| game.moment(state).variant);
        if !variant.is_some_and(|variant| manifest.rare_variants.contains(&variant)) {
            return Self {
                on_entering_phase: TWINS_ON_ENTERING_PHASE,
                in_a_tenth: TWINS_IN_A_TENTH,
                spans: vec![history.len(); history.len()],
            };
        }
        let zones = history.iter().map(|state| {
            let hidden = game.hidden(state, Viewer::SPECTATOR);
            ZoneContents::of(&hidden, game.moment(state).round)
        });
        Self {
            on_entering_phase: MIN_TWINS,
            in_a_tenth: RARE_TWINS_IN_A_TENTH,
            spans: ZoneContents::briefest_lives(&Vec::from_iter(zones)),
        }
    }

    /// How many twins `step` gets after its first, when its phase has had `in_phase` so far.
    pub fn more_twins(&self, step: usize, in_phase: u64) -> usize {
        let for_phase = self.on_entering_phase.saturating_sub(in_phase) as usize;
        for_phase + (self.in_a_tenth * TENTHS).div_ceil(self.spans[step]) - 1
    }
}
