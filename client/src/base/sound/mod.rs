//! Synthesised sound. Only `speaker` touches the browser.

// Outside a browser nothing is played, and only the tests render the samples.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod effects;
mod music;
#[cfg(target_arch = "wasm32")]
mod speaker;
mod synth;

pub use effects::Sound;
#[cfg(target_arch = "wasm32")]
pub(crate) use speaker::Speaker;

/// Outside a browser there is no audio device.
#[cfg(not(target_arch = "wasm32"))]
#[derive(Default)]
pub(crate) struct Speaker {}

#[cfg(not(target_arch = "wasm32"))]
impl Speaker {
    pub fn play(&self, _sound: Sound) {}
    pub fn set_music(&self, _on: bool) {}
    pub fn resume(&self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many times the sound swells out of near silence, in windows of 10 ms.
    fn onsets(samples: &[f32]) -> usize {
        let window = synth::RATE as usize / 100;
        let loud: Vec<bool> = samples
            .chunks(window)
            .map(|chunk| chunk.iter().any(|sample| sample.abs() > 0.08))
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
            Sound::Whistle,
            Sound::LastTile,
        ];
        for samples in sounds
            .into_iter()
            .map(effects::render)
            .chain([music::render()])
        {
            assert!(samples.iter().all(|sample| sample.abs() < 1.0));
            assert!(onsets(&samples) > 0);
        }
    }

    #[test]
    fn a_whistle_is_two_toots() {
        assert_eq!(onsets(&effects::render(Sound::Whistle)), 2);
    }

    #[test]
    fn a_knock_is_two_raps_and_the_pencil_makes_each_stroke() {
        assert_eq!(onsets(&effects::render(Sound::Knock)), 2);
        assert_eq!(onsets(&effects::render(Sound::Pencil { strokes: 4 })), 4);
    }
}
