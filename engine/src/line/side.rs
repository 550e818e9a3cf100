//! Sides: the seats that share a score.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::line::limits::MAX_LINE_SEATS;

/// A pair, or a seat that plays alone (R1). In JSON it is its number, from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "usize")]
pub struct Side(pub(crate) u8);

impl Side {
    /// The side with this number. `None` past the most that a table can have.
    pub fn new(index: usize) -> Option<Self> {
        (index < MAX_LINE_SEATS).then_some(Self(index as u8))
    }

    /// The side's number, from 0, which is its position in any list of scores.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every index its bounds check.
        self.0 as usize % MAX_LINE_SEATS
    }
}

impl TryFrom<usize> for Side {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Self, Self::Error> {
        Self::new(index).ok_or("no table has that many sides")
    }
}

impl fmt::Display for Side {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.index().fmt(formatter)
    }
}
