//! The seats whose view is being checked.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

/// A set of seats that share what they see. The empty set is a spectator.
///
/// ```
/// use game_leak_scan::Viewer;
///
/// let partners: Viewer = "p1,p3".parse()?;
/// assert_eq!(partners, Viewer::of([0, 2]));
/// assert_eq!("spectator".parse(), Ok(Viewer::SPECTATOR));
/// # Ok::<(), game_leak_scan::BadViewer>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Viewer(u32);

const MAX_SEATS: usize = u32::BITS as usize;

impl Viewer {
    /// Someone with no seat.
    pub const SPECTATOR: Self = Self(0);

    /// Whoever holds these seats, counted from 0.
    ///
    /// # Panics
    /// If a seat is 32 or more.
    pub fn of(seats: impl IntoIterator<Item = usize>) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| {
            assert!(seat < MAX_SEATS, "a table has at most {MAX_SEATS} seats");
            bits | 1 << seat
        }))
    }

    /// Everyone whom a scan follows at a table: a spectator, each seat and each pair of seats.
    pub fn all(seats: usize) -> Vec<Self> {
        let singles = (0..seats).map(|seat| Self::of([seat]));
        let pairs = (0..seats).flat_map(|a| (a + 1..seats).map(move |b| Self::of([a, b])));
        let spectator = [Self::SPECTATOR].into_iter();
        spectator.chain(singles).chain(pairs).collect()
    }

    /// Whether this viewer sees `seat`'s hand.
    pub fn holds(self, seat: usize) -> bool {
        seat < MAX_SEATS && self.0 & 1 << seat != 0
    }

    /// The seats held, in order.
    pub fn seats(self) -> impl Iterator<Item = usize> {
        (0..MAX_SEATS).filter(move |&seat| self.holds(seat))
    }
}

impl fmt::Display for Viewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::SPECTATOR {
            return f.pad("spectator");
        }
        let names: Vec<_> = self.seats().map(|seat| format!("p{}", seat + 1)).collect();
        f.pad(&names.join(","))
    }
}

impl Serialize for Viewer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Text that names no viewer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a seat: write p1, or p1,p3 for two seats, or spectator")]
pub struct BadViewer(String);

impl FromStr for Viewer {
    type Err = BadViewer;

    fn from_str(text: &str) -> Result<Self, BadViewer> {
        if text.trim().eq_ignore_ascii_case("spectator") {
            return Ok(Self::SPECTATOR);
        }
        let names = text
            .split(',')
            .map(str::trim)
            .filter(|name| !name.is_empty());
        let seats = names.map(|name| seat_named(name).ok_or_else(|| BadViewer(name.into())));
        Ok(Self::of(seats.collect::<Result<Vec<_>, _>>()?))
    }
}

fn seat_named(name: &str) -> Option<usize> {
    let number: usize = name.strip_prefix(['p', 'P'])?.parse().ok()?;
    (1..=MAX_SEATS).contains(&number).then(|| number - 1)
}
