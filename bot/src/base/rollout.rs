//! The result of a rollout, which is a hand that bots play to its end in order to judge a move.

/// What a point adds to a rollout's value. It is so little that points only break ties.
pub const POINT_VALUE: f32 = 1e-5;

/// How a rollout ended, for the side whose move is being judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rollout {
    /// The points that the side gained in the rollout, less the mean gain of the other sides.
    pub points: f32,
    /// The side's chance of winning the match afterwards.
    pub chance: f32,
    /// How many actions the rollout took.
    pub actions: u32,
}

impl Rollout {
    /// The number that the search, the review and the coach all try to make largest.
    pub fn value(&self) -> f32 {
        self.chance + POINT_VALUE * self.points
    }
}
