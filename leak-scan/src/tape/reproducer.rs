//! Two matches that show a leak: replaying them, and making them short.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::differences::{contrast, differences};
use super::protocol::{Adapter, Answer, Run, Tape};

/// How many shorter matches are tried.
const SHRINK_TRIES: usize = 120;
/// How many of the last moves are printed.
const MOVES_SHOWN: usize = 4;

/// The version of a stored reproducer: 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Format;

impl From<Format> for u32 {
    fn from(_: Format) -> Self {
        1
    }
}

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        let newer = || format!("it is in format {version}, and this release reads format 1");
        (version == 1).then_some(Self).ok_or_else(newer)
    }
}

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

/// What a viewer was sent in a match and in its twin. It prints as a few lines.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sight {
    /// Who was sent it.
    pub viewer: String,
    /// How many moves had been made.
    pub step: usize,
    /// The phase then.
    pub phase: String,
    /// The channel, and the path in its JSON, joined by dots.
    pub path: String,
    /// What the real match has there.
    pub real: String,
    /// What the twin has there.
    pub twin: String,
    /// How the twin was made, in words.
    pub change: String,
    /// Each hidden zone that differs, with what it holds in the match and in the twin.
    pub zones: Vec<[String; 3]>,
    /// The match's moves, each with its seat.
    pub moves: Vec<String>,
}

impl Reproducer {
    pub(super) fn cut(
        viewer: &str,
        pattern: &str,
        change: &str,
        real: &Tape,
        twin: &Tape,
        step: usize,
    ) -> Self {
        let [real, twin] = [real, twin].map(|tape| {
            let mut tape = tape.clone();
            tape.moves.truncate(step);
            tape.moves.iter_mut().for_each(|made| made.legal.clear());
            tape
        });
        Self {
            viewer: viewer.into(),
            pattern: pattern.into(),
            change: change.into(),
            real,
            twin,
        }
    }

    /// What the last step shows, or why it shows no leak.
    pub(super) fn sight(
        &self,
        adapter: &mut dyn Adapter,
        seats: &[String],
    ) -> Answer<Result<Sight, NoSight>> {
        let (viewer, step) = (self.viewer.as_str(), self.real.moves.len());
        let read = Some(&[step][..]);
        let real = Run {
            tape: &self.real,
            viewer,
            expect: None,
            read,
        }
        .on(adapter)?
        .steps;
        if real.len() <= step {
            return Ok(Err(NoSight::Unplayable));
        }
        let know: Vec<String> = real.iter().map(|step| step.know.clone()).collect();
        let twin = Run {
            tape: &self.twin,
            viewer,
            expect: Some(&know),
            read,
        }
        .on(adapter)?
        .steps;
        let pairs: Vec<_> = real
            .iter()
            .skip(self.twin.first_step())
            .zip(&twin)
            .collect();
        let varied = pairs
            .iter()
            .rfind(|(real, twin)| real.zones_varied(twin).next().is_some());
        let (Some((real_zones, twin_zones)), true) =
            (varied, self.twin.first_step() + twin.len() > step)
        else {
            return Ok(Err(NoSight::NotTwins));
        };
        let (real, twin) = pairs[pairs.len() - 1];
        let mut places = differences(&real.sent, &twin.sent, seats).into_iter();
        let Some(place) = places.find(|place| place.pattern == self.pattern) else {
            return Ok(Err(NoSight::Same));
        };
        let zones = real_zones.zones_varied(twin_zones).map(|zone| {
            let other = twin_zones
                .hidden
                .get(zone)
                .map_or("nothing", String::as_str);
            let (real, twin) = contrast(&real_zones.hidden[zone], other);
            [zone.clone(), real, twin]
        });
        Ok(Ok(Sight {
            viewer: viewer.into(),
            step,
            phase: real.phase.clone(),
            path: place.path,
            real: place.real,
            twin: place.twin,
            change: self.change.clone(),
            zones: zones.collect(),
            moves: self
                .real
                .moves
                .iter()
                .map(|it| {
                    format!(
                        "{}: {}",
                        it.seat,
                        it.name.clone().unwrap_or(it.made.to_string())
                    )
                })
                .collect(),
        }))
    }

    /// Leaves out runs of moves, long ones first, for as long as the leak still shows.
    pub(super) fn shrink(&mut self, adapter: &mut dyn Adapter, seats: &[String]) {
        let (mut length, mut tries) = (self.real.moves.len(), 0);
        while length > 0 {
            let mut start = 0;
            while start + length <= self.real.moves.len() && tries < SHRINK_TRIES {
                tries += 1;
                let shorter = self.without(start, length);
                // A game may well fail on moves that no match of its own would have.
                if matches!(shorter.sight(adapter, seats), Ok(Ok(_))) {
                    *self = shorter;
                } else {
                    start += length;
                }
            }
            length = if length > 8 { length / 2 } else { length - 1 };
        }
    }

    fn without(&self, start: usize, length: usize) -> Self {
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

/// Why a [`Reproducer`] shows no leak now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoSight {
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

impl fmt::Display for Sight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            viewer,
            step,
            phase,
            path,
            ..
        } = self;
        writeln!(
            f,
            "At step {step}, in phase {phase}, viewer {viewer} was sent {path}:"
        )?;
        writeln!(f, "  real: {}\n  twin: {}", self.real, self.twin)?;
        write!(
            f,
            "The twin {}. Should {viewer} be able to tell these apart?",
            self.change
        )?;
        for [zone, real, twin] in &self.zones {
            write!(f, "\n  {zone}, real: {real}\n  {zone}, twin: {twin}")?;
        }
        if !self.moves.is_empty() {
            let earlier = self.moves.len().saturating_sub(MOVES_SHOWN);
            let before = if earlier > 0 { "…; " } else { "" };
            write!(f, "\nMoves: {before}{}", self.moves[earlier..].join("; "))?;
        }
        Ok(())
    }
}
