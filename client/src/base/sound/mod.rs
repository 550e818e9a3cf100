//! Sound, made from arithmetic. Only `speaker` touches the browser.

// Natively nothing plays, but the tests still listen.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod effects;
mod son;
#[cfg(target_arch = "wasm32")]
mod speaker;
mod synth;

use serde::Serialize;

#[cfg(target_arch = "wasm32")]
pub(crate) use speaker::Speaker;

/// A noise at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Sound {
    /// A tile laid.
    Place,
    /// A tile laid with feeling: a double, a score or the last of a hand.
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
    /// The tiles being washed for a new hand.
    Shuffle,
}

impl Sound {
    /// The writing down of `points`, if there are any. It stops at four boxes.
    pub(crate) fn pencil(points: u32) -> Option<Self> {
        let strokes = points.div_ceil(5).min(20) as u8;
        (strokes > 0).then_some(Self::Pencil { strokes })
    }
}

/// Outside a browser there is nothing to play on.
#[cfg(not(target_arch = "wasm32"))]
#[derive(Default)]
pub(crate) struct Speaker {}

#[cfg(not(target_arch = "wasm32"))]
impl Speaker {
    pub fn play(&self, _sound: Sound) {}
    pub fn set_music(&self, _on: bool) {}
    pub fn wake(&self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many times the sound swells out of near silence, in windows of 10 ms.
    fn onsets(samples: &[f32]) -> usize {
        let window = synth::RATE as usize / 100;
        let loud: Vec<bool> = samples
            .chunks(window)
            .map(|chunk| chunk.iter().any(|at| at.abs() > 0.08))
            .collect();
        usize::from(loud[0]) + loud.windows(2).filter(|pair| !pair[0] && pair[1]).count()
    }

    #[test]
    fn every_sound_is_audible_and_none_clips() {
        let pencil = Sound::Pencil { strokes: 2 };
        let sounds = [
            Sound::Place,
            Sound::Slam,
            Sound::Knock,
            Sound::Draw,
            pencil,
            Sound::Shuffle,
        ];
        for samples in sounds
            .into_iter()
            .map(effects::render)
            .chain([son::render()])
        {
            assert!(samples.iter().all(|sample| sample.abs() < 1.0));
            assert!(onsets(&samples) > 0);
        }
    }

    #[test]
    fn a_knock_is_two_raps_and_the_pencil_makes_each_stroke() {
        assert_eq!(onsets(&effects::render(Sound::Knock)), 2);
        assert_eq!(onsets(&effects::render(Sound::Pencil { strokes: 4 })), 4);
    }
}
