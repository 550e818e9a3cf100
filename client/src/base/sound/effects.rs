//! The sound effects.

use serde::Serialize;

use super::synth::Track;

/// Seconds from a tile leaving the hand to its landing, as in the stylesheet's `dm-land`.
const LANDING_DELAY: f32 = 0.24;
const PENCIL_STROKE: f32 = 0.17;

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Sound {
    /// A tile laid.
    Place,
    /// A tile laid hard: a double, a score or the last of a hand.
    Slam,
    /// A pass.
    Knock,
    /// A tile slid out of the boneyard.
    Draw,
    /// Points being written down.
    Pencil {
        /// One for each five points.
        strokes: u8,
    },
    /// The tiles being shuffled for a new hand.
    Shuffle,
    /// A train's marker going up.
    Whistle,
    /// A player tapping their last tile on the table.
    LastTile,
}

impl Sound {
    /// The sound of writing down `points`, if there are any, in at most 20 strokes.
    pub(crate) fn pencil(points: u32) -> Option<Self> {
        let strokes = points.div_ceil(5).min(20) as u8;
        (strokes > 0).then_some(Self::Pencil { strokes })
    }
}

pub(super) fn render(sound: Sound) -> Vec<f32> {
    match sound {
        Sound::Place => slam(3, 0.55),
        Sound::Slam => slam(9, 0.95),
        Sound::Knock => knock(),
        Sound::Draw => draw(),
        Sound::Pencil { strokes } => pencil(strokes),
        Sound::Shuffle => shuffle(),
        Sound::Whistle => whistle(),
        Sound::LastTile => last_tile(),
    }
}

/// One tile strikes another.
fn clack(track: &mut Track, at: f32, gain: f32) {
    let pitch = 0.85 + track.random() * 0.35;
    track.hiss(at, 0.012, 0.9, gain);
    track.ring(at, 2300.0 * pitch, 0.008, gain * 0.7);
    track.ring(at, 3900.0 * pitch, 0.005, gain * 0.5);
}

/// A tile hits a folding table: the thin top booms, the legs buzz and the other tiles jump.
fn slam(rattles: u8, peak: f32) -> Vec<f32> {
    let mut track = Track::new(LANDING_DELAY + 0.6);
    clack(&mut track, LANDING_DELAY, 1.0);
    for (hertz, decay, gain) in [(96.0, 0.07, 0.7), (187.0, 0.05, 0.6), (415.0, 0.03, 0.5)] {
        track.ring(LANDING_DELAY, hertz, decay, gain);
    }
    track.ring(
        LANDING_DELAY + 0.02,
        1240.0,
        0.06,
        0.008 * f32::from(rattles),
    );
    for rattle in 0..rattles {
        let at = LANDING_DELAY + 0.04 + f32::from(rattle) * 0.022 + track.random() * 0.02;
        clack(&mut track, at, 0.25 / (1.0 + f32::from(rattle) * 0.4));
    }
    track.finish(peak)
}

fn knock() -> Vec<f32> {
    let mut track = Track::new(0.5);
    for at in [0.0, 0.17] {
        track.hiss(at, 0.02, 0.25, 0.8);
        for (hertz, decay, gain) in [(150.0, 0.04, 0.8), (310.0, 0.025, 0.7), (640.0, 0.012, 0.5)] {
            track.ring(at, hertz, decay, gain);
        }
    }
    track.finish(0.7)
}

fn draw() -> Vec<f32> {
    let mut track = Track::new(0.35);
    track.hiss(0.0, 0.24, 0.2, 0.6);
    clack(&mut track, 0.22, 0.3);
    track.finish(0.3)
}

fn pencil(strokes: u8) -> Vec<f32> {
    let start = LANDING_DELAY + 0.25;
    let mut track = Track::new(start + f32::from(strokes) * PENCIL_STROKE);
    for stroke in 0..strokes {
        let brightness = 0.6 + track.random() * 0.3;
        track.hiss(
            start + f32::from(stroke) * PENCIL_STROKE,
            0.13,
            brightness,
            1.0,
        );
    }
    track.finish(0.22)
}

fn shuffle() -> Vec<f32> {
    let mut track = Track::new(1.3);
    for sweep in [0.0, 0.35, 0.7] {
        track.hiss(sweep, 0.55, 0.15, 0.9);
    }
    for _ in 0..70 {
        let at = track.random() * 1.1;
        let gain = 0.1 + track.random() * 0.4;
        clack(&mut track, at, gain);
    }
    track.finish(0.45)
}

/// A short toot and a longer one, on the three pipes of a steam whistle.
fn whistle() -> Vec<f32> {
    let mut track = Track::new(0.95);
    for (at, seconds) in [(0.0, 0.14), (0.26, 0.5)] {
        track.hiss(at, seconds, 0.5, 0.25);
        for (hertz, gain) in [(523.0, 0.5), (622.0, 0.4), (784.0, 0.3)] {
            track.blow(at, hertz, seconds, gain);
        }
    }
    track.finish(0.4)
}

/// Two taps after the laid tile has landed, and a bell.
fn last_tile() -> Vec<f32> {
    let mut track = Track::new(1.9);
    for at in [0.6, 0.75] {
        clack(&mut track, at, 0.8);
    }
    for (hertz, gain) in [(1319.0, 0.5), (2637.0, 0.2)] {
        track.ring(0.92, hertz, 0.15, gain);
    }
    track.finish(0.5)
}
