//! What a review holds.

use serde::{Deserialize, Serialize};

use super::grade::Grade;
use super::outlook::Outlook;
use crate::base::family::BotFamily;

const TURNING_POINTS: usize = 3;
/// A smaller change in the chance of winning would not show in whole percentages.
const LEAST_SWING: f32 = 0.01;

/// The review of a whole match. One record and one seed always give one review.
///
/// To show progress, have a [`Reviewer`](super::reviewer::Reviewer) make it a hand at a time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Review<F: BotFamily> {
    /// The hands, from the first.
    pub hands: Vec<HandReview<F>>,
}

/// The review of one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct HandReview<F: BotFamily> {
    /// What the deal and the lead were worth, before any choice.
    pub deal: Outlook,
    /// Each side's chance of winning the match: as dealt, then after each move.
    pub chances: Vec<Vec<f32>>,
    /// A grade for each move that was a choice.
    pub grades: Vec<Grade<F>>,
}

/// One of the moves that changed a side's chance of winning most.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TurningPoint {
    /// Which hand of the match, from 0.
    pub hand: usize,
    /// Which move of that hand, from 0.
    #[serde(rename = "move")]
    pub move_index: usize,
    /// The side's chance before the move.
    pub before: f32,
    /// The side's chance after the move.
    pub after: f32,
}

impl<F: BotFamily> Review<F> {
    /// Every grade, in the order played.
    pub fn grades(&self) -> impl Iterator<Item = &Grade<F>> {
        self.hands.iter().flat_map(|hand| &hand.grades)
    }

    /// The three moves that changed `side`'s chance most, in the order played. One that changed
    /// it by less than a percentage point is left out.
    pub fn turning_points(&self, side: F::Side) -> Vec<TurningPoint> {
        self.turning_points_at(F::side_index(side))
    }

    /// The turning points of the side at a place in the lists of chances.
    pub(super) fn turning_points_at(&self, side: usize) -> Vec<TurningPoint> {
        let swing = |point: &TurningPoint| (point.after - point.before).abs();
        let mut points: Vec<TurningPoint> = Vec::new();
        for (hand, review) in self.hands.iter().enumerate() {
            for (move_index, pair) in review.chances.windows(2).enumerate() {
                if let (Some(&before), Some(&after)) = (pair[0].get(side), pair[1].get(side)) {
                    points.push(TurningPoint {
                        hand,
                        move_index,
                        before,
                        after,
                    });
                }
                // The smallest swing is dropped. Of equal swings, that is the latest.
                let swings = points.iter().map(swing).enumerate().rev();
                let smallest = swings.min_by(|(_, one), (_, other)| one.total_cmp(other));
                if let Some((index, _)) = smallest.filter(|_| points.len() > TURNING_POINTS) {
                    points.remove(index);
                }
            }
        }
        points.retain(|point| swing(point) >= LEAST_SWING);
        points
    }
}
