//! Two matches that show a leak: replaying them, and making them short.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::protocol::{Adapter, AdapterResult, Move, RunRequest, Tape, ViewerStep};
use crate::compare::excerpts;
use crate::scan::Exposure;
use crate::{Finding, Sighting};

/// How many shorter matches are tried.
const SHRINK_TRIES: usize = 120;

/// A match and its twin, cut at the step where one viewer is sent something else. It is stored as
/// JSON, and [`Subject::replay`](super::Subject::replay) plays it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reproducer {
    viewer: String,
    pattern: String,
    change: String,
    real: Tape,
    twin: Tape,
}

/// Why a [`Reproducer`] shows no leak now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotReproduced {
    /// The leak is gone.
    #[error("the viewer is now sent the same there in both matches")]
    Same,
    /// The rules have changed.
    #[error("the match can no longer be played")]
    Unplayable,
    /// The rules or the declaration have changed.
    #[error("the two matches are no longer twins")]
    NotTwins,
}

impl Reproducer {
    /// The reproducer of a finding. It is `None` unless the finding's records are tapes, as they are
    /// when a [`Subject`](super::Subject) is scanned.
    pub fn of(finding: &Finding) -> Option<Self> {
        let (Some(sight), [real, twin]) = (&finding.sight, &finding.records[..]) else {
            return None;
        };
        Some(Self {
            viewer: sight.viewer.clone(),
            pattern: sight.difference.pattern.clone(),
            change: sight.change.clone(),
            real: Tape::deserialize(real).ok()?,
            twin: Tape::deserialize(twin).ok()?,
        })
    }

    /// Cuts `tapes`, the real one and its twin, at `step`. `change` says how the twin was made.
    pub(super) fn new(exposure: &Exposure, change: &str, tapes: [&Tape; 2], step: usize) -> Self {
        let [real, twin] = tapes.map(|tape| {
            let mut tape = tape.clone();
            tape.moves.truncate(step);
            tape.moves
                .iter_mut()
                .for_each(|played| played.legal.clear());
            tape
        });
        Self {
            viewer: exposure.viewer.clone(),
            pattern: exposure.pattern.clone(),
            change: change.into(),
            real,
            twin,
        }
    }

    pub(super) fn into_finding(self, sighting: Sighting) -> Finding {
        Finding::of_twins(sighting, [json!(self.real), json!(self.twin)])
    }

    /// Plays both matches, and gives the leak that their last step shows.
    pub(super) fn sighting(
        &self,
        adapter: &mut dyn Adapter,
        seats: &[String],
    ) -> AdapterResult<Result<Sighting, NotReproduced>> {
        let step = self.real.moves.len();
        let mut request = RunRequest {
            tape: &self.real,
            viewer: &self.viewer,
            expect: None,
            read: Some(&[step]),
        };
        let real = request.send(adapter)?.steps;
        if real.len() <= step {
            return Ok(Err(NotReproduced::Unplayable));
        }
        let know = Vec::from_iter(real.iter().map(|step| step.know.clone()));
        request.tape = &self.twin;
        request.expect = Some(&know);
        let twin = request.send(adapter)?.steps;

        let first_step = self.twin.first_step();
        let pairs = real.iter().skip(first_step).zip(&twin);
        let contrasts = pairs.map(|(real, twin)| contrast_zones(real, twin));
        let zones = contrasts.rev().find(|zones| !zones.is_empty());
        let last = twin.last().filter(|_| first_step + twin.len() > step);
        let (Some(zones), Some(twin)) = (zones, last) else {
            return Ok(Err(NotReproduced::NotTwins));
        };
        let mut differences = real[step].differences(twin, seats).into_iter();
        let Some(difference) = differences.find(|found| found.pattern == self.pattern) else {
            return Ok(Err(NotReproduced::Same));
        };
        let phase = &real[step].phase;
        Ok(Ok(Sighting {
            zones,
            moves: self.real.moves.iter().map(describe_move).collect(),
            ..Sighting::new(&self.viewer, step, phase, difference, &self.change)
        }))
    }

    /// Leaves out runs of moves, long ones first, for as long as the leak still shows.
    pub(super) fn shrink(&mut self, adapter: &mut dyn Adapter, seats: &[String]) {
        let mut length = self.real.moves.len();
        let mut tries = 0;
        while length > 0 {
            let mut start = 0;
            while start + length <= self.real.moves.len() && tries < SHRINK_TRIES {
                tries += 1;
                let shorter = self.without_moves(start, length);
                // A game may fail on moves that no real match has, so an error only rules this try out.
                if matches!(shorter.sighting(adapter, seats), Ok(Ok(_))) {
                    *self = shorter;
                } else {
                    start += length;
                }
            }
            length = if length > 8 { length / 2 } else { length - 1 };
        }
    }

    fn without_moves(&self, start: usize, length: usize) -> Self {
        let mut shorter = self.clone();
        for tape in [&mut shorter.real, &mut shorter.twin] {
            tape.moves.drain(start..start + length);
            if let Some(edit) = &mut tape.edit {
                edit.step -= edit.step.saturating_sub(start).min(length);
            }
        }
        shorter
    }
}

/// Each zone that differs: its name, and what it holds in each world.
fn contrast_zones(real: &ViewerStep, twin: &ViewerStep) -> Vec<[String; 3]> {
    let rows = real.zones_varied(twin).map(|zone| {
        let in_twin = twin.hidden.get(zone).map_or("nothing", String::as_str);
        let [real, twin] = excerpts(&real.hidden[zone], in_twin);
        [zone.clone(), real, twin]
    });
    rows.collect()
}

fn describe_move(played: &Move) -> String {
    match &played.name {
        Some(name) => format!("{}: {name}", played.seat),
        None => format!("{}: {}", played.seat, played.action),
    }
}
