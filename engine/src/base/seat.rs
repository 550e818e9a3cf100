//! Seats, and the sets of them that view a match.

use std::fmt;
use std::str::FromStr;

use crate::base::text::{ParseError, json_as_text};

const EXPECTED: &str = "a player id from p1 to p8";
const IDS: [&str; 8] = ["p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8"];

/// A place at the table, numbered from 0 in playing order (R1). In JSON, seat 0 is `"p1"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// The most seats in any family of games. It grows when a family needs more, so size nothing
    /// stored by it.
    pub const COUNT: usize = IDS.len();

    /// The seat with this number, or `None` if no game has that many seats.
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    fn every() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The seat's number, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every index its bounds check.
        self.0 as usize % Self::COUNT
    }

    /// The number of its side, at a table of so many sides. The seats go to the sides in turn (R1).
    ///
    /// # Panics
    /// If `sides` is 0.
    #[inline]
    pub const fn side_among(self, sides: usize) -> usize {
        self.index() % sides
    }

    /// The seat's player id: `p1` to `p8`.
    pub const fn id(self) -> &'static str {
        IDS[self.index()]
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
        let seat = Self::every().find(|seat| seat.id() == text);
        seat.ok_or_else(|| ParseError::new(text, EXPECTED))
    }
}

json_as_text!(Seat, EXPECTED, "^p[1-8]$", Seat::id);

/// A set of seats. As a viewer, the empty set is a spectator: no value means "everything".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SeatSet(u8);

impl SeatSet {
    /// No seats: a spectator.
    pub const NONE: Self = Self(0);

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    /// Adds a seat.
    #[inline]
    pub const fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.index();
    }

    /// Takes a seat out.
    #[inline]
    pub const fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat.index());
    }

    /// The seats in playing order.
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::every().filter(move |&seat| self.contains(seat))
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
