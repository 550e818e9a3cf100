//! Points scored during play.

use crate::side::Side;

/// What one action scored during play. It all goes to the side that laid the last tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Points {
    /// The side that laid the last tile.
    pub side: Side,
    /// For the count (R8).
    pub count: u32,
    /// For a pass on the lead (R9).
    pub opening_pass: u32,
    /// For making every other seat pass (R10).
    pub all_pass: u32,
}

impl Points {
    /// All of it.
    #[inline]
    pub const fn total(&self) -> u32 {
        self.count + self.opening_pass + self.all_pass
    }
}
