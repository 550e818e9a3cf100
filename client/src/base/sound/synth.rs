//! Synthesises every sound from decaying tones and filtered noise.

use std::f32::consts::TAU;

/// Samples in a second.
pub(crate) const RATE: f32 = 32_000.0;

/// A stretch of mono sound. What runs off its end comes back at its start, so loops are seamless.
pub(super) struct Track {
    samples: Vec<f32>,
    noise: u32,
}

impl Track {
    pub fn new(seconds: f32) -> Self {
        Self {
            samples: vec![0.0; (seconds * RATE) as usize],
            noise: 1,
        }
    }

    /// A struck tone that fades by a factor of e every `decay` seconds.
    pub fn ring(&mut self, at: f32, hertz: f32, decay: f32, gain: f32) {
        let (sin, cos) = (TAU * hertz / RATE).sin_cos();
        let fade = 1.0 - 1.0 / (decay * RATE);
        let (mut real, mut imaginary) = (gain, 0.0);
        let start = (at * RATE) as usize;
        for index in 0..(decay * 6.0 * RATE) as usize {
            self.add(start + index, imaginary);
            (real, imaginary) = (
                (real * cos - imaginary * sin) * fade,
                (real * sin + imaginary * cos) * fade,
            );
        }
    }

    /// A steady tone that swells and fades within a few hundredths of a second.
    pub fn blow(&mut self, at: f32, hertz: f32, seconds: f32, gain: f32) {
        let start = (at * RATE) as usize;
        for index in 0..(seconds * RATE) as usize {
            let time = index as f32 / RATE;
            let envelope = (time.min(seconds - time) * 25.0).clamp(0.0, 1.0);
            self.add(start + index, (TAU * hertz * time).sin() * envelope * gain);
        }
    }

    /// Noise that swells quickly and dies away. `brightness` runs from 0, a thud, to 1, a hiss.
    pub fn hiss(&mut self, at: f32, seconds: f32, brightness: f32, gain: f32) {
        let start = (at * RATE) as usize;
        let length = (seconds * RATE) as usize;
        let mut smooth = 0.0;
        let mut rumble = 0.0;
        for index in 0..length {
            smooth += (self.random() * 2.0 - 1.0 - smooth) * brightness;
            rumble += (smooth - rumble) * brightness * 0.3;
            let progress = index as f32 / length as f32;
            let envelope = (progress * 12.0).clamp(0.0, 1.0) * (1.0 - progress) * (1.0 - progress);
            self.add(start + index, (smooth - rumble) * envelope * gain);
        }
    }

    /// The next number of a fixed sequence, from 0 to 1.
    #[inline(always)]
    pub fn random(&mut self) -> f32 {
        self.noise = self
            .noise
            .wrapping_mul(1_664_525)
            .wrapping_add(1_013_904_223);
        (self.noise >> 8) as f32 / (1 << 24) as f32
    }

    /// The samples, with the loudest at `peak`.
    pub fn finish(mut self, peak: f32) -> Vec<f32> {
        // Positive floats sort as their bits do, and `f32::max` is a slow call in WebAssembly.
        let magnitudes = self.samples.iter().map(|sample| sample.abs().to_bits());
        let gain = peak / f32::from_bits(magnitudes.fold(f32::EPSILON.to_bits(), u32::max));
        for sample in &mut self.samples {
            *sample *= gain;
        }
        self.samples
    }

    #[inline(always)]
    fn add(&mut self, position: usize, value: f32) {
        let length = self.samples.len();
        self.samples[position % length] += value;
    }
}
