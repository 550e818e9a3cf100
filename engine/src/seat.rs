//! Seats, and the sets of them that view a match.

use std::fmt;
use std::str::FromStr;

use crate::text::{ParseError, json_as_text};

const EXPECTED: &str = "a player id from p1 to p4";

/// A place at the table, numbered from 0 in playing order (R1). In JSON, seat 0 is `"p1"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// How many seats a full table has.
    pub const COUNT: usize = 4;
    /// The seats of a full table, in playing order.
    pub const ALL: [Self; Self::COUNT] = [Self(0), Self(1), Self(2), Self(3)];

    /// The seat with this number. `None` past 3.
    pub fn new(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// Its number, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every index its bounds check.
        self.0 as usize % Self::COUNT
    }

    /// Its player id: `p1` to `p4`.
    pub const fn id(self) -> &'static str {
        ["p1", "p2", "p3", "p4"][self.index()]
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}

impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let seat = Self::ALL.into_iter().find(|seat| seat.id() == text);
        seat.ok_or_else(|| ParseError::new(text, EXPECTED))
    }
}

json_as_text!(Seat, EXPECTED, "^p[1-4]$", Seat::id);

/// A set of seats. As a viewer, the empty set is a spectator: no value means "everything".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SeatSet(u8);

impl SeatSet {
    /// No seats: a spectator.
    pub const NONE: Self = Self(0);

    /// Whether `seat` is one of them.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    /// The seats in playing order.
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::ALL
            .into_iter()
            .filter(move |&seat| self.contains(seat))
    }
}

impl From<Seat> for SeatSet {
    fn from(seat: Seat) -> Self {
        Self(1 << seat.index())
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(
            seats
                .into_iter()
                .fold(0, |bits, seat| bits | 1 << seat.index()),
        )
    }
}
