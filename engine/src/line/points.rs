//! Points scored during play.

use crate::line::side::Side;

/// What one action scored during play. It all goes to the side that laid the last tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Points {
    /// The side that laid the last tile.
    pub side: Side,
    /// The points for the count (R8).
    pub count: u32,
    /// The bonus for a pass on the lead (R9).
    pub opening_pass: u32,
    /// The bonus for making every other seat pass (R10).
    pub all_pass: u32,
}

impl Points {
    /// The count and both bonuses, added up.
    #[inline]
    pub const fn total(&self) -> u32 {
        self.count + self.opening_pass + self.all_pass
    }
}
