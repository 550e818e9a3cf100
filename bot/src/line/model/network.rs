//! The network that scores a play. Its one hidden layer reads the play's features, and its output is
//! added to `normal`'s score. It uses only integers, so it is the same on every platform.

use dominoes_engine::{Seat, TileSet};

use super::features::{FEATURE_COUNT, Features};
use crate::line::normal::{UNIT, Weights};
use crate::line::observations::Observations;
use crate::line::plays::Play;

/// How many units the hidden layer has.
pub const HIDDEN: usize = 32;
/// The integer that stands for 1 among the hidden layer's weights.
pub const HIDDEN_SCALE: i32 = 128;
/// The integer that stands for 1 among the other weights.
pub const OUTPUT_SCALE: i32 = 1024;

type Layer = [i16; HIDDEN];

pub struct Model {
    /// What each feature adds to the hidden layer.
    rows: Box<[Layer; FEATURE_COUNT]>,
    output: Layer,
    /// The weight of the tuned part of `normal`'s score.
    normal_weight: i16,
}

/// A model made ready for one turn, whose plays it scores.
pub struct Scorer<'a> {
    model: &'a Model,
    weights: &'a Weights,
    features: Features<'a>,
    /// The hidden layer's sums over the features that all the turn's plays share.
    turn_sums: Layer,
}

impl Model {
    /// Reads a signed byte for each weight of `rows`, and then a little-endian `i16` for each of the
    /// other weights. `None` if there are too few or too many bytes.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (hidden, rest) = bytes.split_at_checked(FEATURE_COUNT * HIDDEN)?;
        let ([output @ .., normal_weight], []) = rest.as_chunks::<2>() else {
            return None;
        };
        let output: [[u8; 2]; HIDDEN] = output.try_into().ok()?;
        let (rows, _) = hidden.as_chunks::<HIDDEN>();
        let widen = |row: &[u8; HIDDEN]| row.map(|byte| byte.cast_signed().into());
        let rows: Box<[Layer]> = rows.iter().map(widen).collect();
        Some(Self {
            rows: rows.try_into().ok()?,
            output: output.map(i16::from_le_bytes),
            normal_weight: i16::from_le_bytes(*normal_weight),
        })
    }

    #[inline]
    pub fn scorer<'a>(
        &'a self,
        observed: &'a Observations,
        seat: Seat,
        hand: TileSet,
        weights: &'a Weights,
    ) -> Scorer<'a> {
        let features = Features::new(observed, seat, hand);
        let mut turn_sums = [0; HIDDEN];
        features.of_turn(&mut |feature| self.add_row(feature, &mut turn_sums));
        Scorer {
            model: self,
            weights,
            features,
            turn_sums,
        }
    }

    #[inline(always)]
    fn add_row(&self, feature: usize, sums: &mut Layer) {
        for (sum, weight) in sums.iter_mut().zip(&self.rows[feature]) {
            *sum = sum.wrapping_add(*weight);
        }
    }
}

impl Scorer<'_> {
    /// The play's score, on the same scale as `normal`'s.
    pub fn score(&self, play: Play) -> i32 {
        // Listing the features before adding them lets the sums stay in registers.
        let mut listed = [0u16; 256];
        let mut count = 0u8;
        let normal = self.features.of_play(play, self.weights, &mut |feature| {
            listed[usize::from(count)] = feature as u16;
            count = count.wrapping_add(1);
        });
        let mut sums = self.turn_sums;
        for &feature in &listed[..count.into()] {
            self.model.add_row(feature.into(), &mut sums);
        }
        let units = sums.iter().zip(&self.model.output);
        let learned = units.fold(0i32, |total, (&sum, &weight)| {
            total.wrapping_add(i32::from(sum.max(0)) * i32::from(weight))
        });
        learned / (HIDDEN_SCALE * OUTPUT_SCALE / UNIT as i32)
            + normal.tuned.wrapping_mul(self.model.normal_weight.into()) / OUTPUT_SCALE
            + normal.fixed
    }

    /// The play with the highest score. Of equal plays, it is the first.
    #[inline]
    pub fn best(&self, plays: impl Iterator<Item = Play>) -> Option<Play> {
        plays.min_by_key(|&play| -self.score(play))
    }
}
