//! The learned score of a play: one hidden layer over its features, beside `normal`'s own score. It is
//! all whole numbers, so it is the same on every platform.

use dominoes_engine::{Seat, TileSet};

use super::features::{FEATURE_COUNT, Features};
use crate::clues::{Clues, Play};
use crate::normal::{UNIT, Weights};

pub const HIDDEN: usize = 32;
/// What a weight of 1 is stored as: in the hidden layer, and after it.
pub const HIDDEN_SCALE: i32 = 128;
pub const OUTPUT_SCALE: i32 = 1024;

type Layer = [i16; HIDDEN];

pub struct Model {
    rows: Box<[Layer; FEATURE_COUNT]>,
    output: Layer,
    /// The weight of `normal`'s score.
    linear: i16,
}

/// A model at one seat's turn.
pub struct Scorer<'a> {
    model: &'a Model,
    weights: &'a Weights,
    features: Features<'a>,
    turn: Layer,
}

impl Model {
    /// A signed byte for each weight of the hidden layer, and then two for each of the rest.
    pub const BYTES: usize = FEATURE_COUNT * HIDDEN + 2 * (HIDDEN + 1);

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (hidden, rest) = bytes.split_at_checked(FEATURE_COUNT * HIDDEN)?;
        let rows = hidden
            .as_chunks::<HIDDEN>()
            .0
            .iter()
            .map(|row| row.map(|byte| byte.cast_signed().into()));
        let rest: Vec<i16> = rest
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(i16::from_le_bytes)
            .collect();
        let (&linear, output) = rest.split_last()?;
        Some(Self {
            rows: rows.collect::<Box<[_]>>().try_into().ok()?,
            output: output.try_into().ok()?,
            linear,
        })
    }

    #[inline]
    pub fn at<'a>(
        &'a self,
        clues: &'a Clues,
        seat: Seat,
        hand: TileSet,
        weights: &'a Weights,
    ) -> Scorer<'a> {
        let (features, mut turn) = (Features::new(clues, seat, hand), [0; HIDDEN]);
        features.of_turn(&mut |feature| self.add(feature, &mut turn));
        Scorer {
            model: self,
            weights,
            features,
            turn,
        }
    }

    #[inline(always)]
    fn add(&self, feature: usize, sums: &mut Layer) {
        for (sum, weight) in sums.iter_mut().zip(&self.rows[feature]) {
            *sum = sum.wrapping_add(*weight);
        }
    }
}

impl Scorer<'_> {
    /// In the [`UNIT`]s of `normal`'s.
    pub fn score(&self, play: Play) -> i32 {
        // Listed first and added after, so that the sums stay in registers.
        let (mut listed, mut count) = ([0u16; 256], 0u8);
        let (tuned, fixed) = self.features.of_play(play, self.weights, &mut |feature| {
            listed[usize::from(count)] = feature as u16;
            count = count.wrapping_add(1);
        });
        let mut sums = self.turn;
        for &feature in &listed[..count.into()] {
            self.model.add(feature.into(), &mut sums);
        }
        let weighed = sums.iter().zip(&self.model.output);
        let learned = weighed.fold(0i32, |total, (&sum, &weight)| {
            total.wrapping_add(i32::from(sum.max(0)) * i32::from(weight))
        });
        learned / (HIDDEN_SCALE * OUTPUT_SCALE / UNIT as i32)
            + tuned.wrapping_mul(self.model.linear.into()) / OUTPUT_SCALE
            + fixed
    }

    /// The play with the highest score; of equals, the first.
    #[inline]
    pub fn best(&self, plays: impl Iterator<Item = Play>) -> Option<Play> {
        plays.min_by_key(|&play| -self.score(play))
    }
}
