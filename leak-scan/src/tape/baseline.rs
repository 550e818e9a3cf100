//! Findings that have been looked at and accepted.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// The places that do not fail a scan. It is stored as JSON, and the default accepts nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    format: Format,
    pub(super) accepted: BTreeSet<Place>,
}

/// Where a leak shows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Place {
    /// The channel and the path in its JSON, with `*` for each index and seat.
    pub path: String,
    /// The phase.
    pub phase: String,
}

/// The version of a stored baseline or reproducer: 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Format;

impl From<Format> for u32 {
    fn from(_: Format) -> Self {
        1
    }
}

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        let newer = || format!("it is in format {version}, and this release reads format 1");
        (version == 1).then_some(Self).ok_or_else(newer)
    }
}

impl FromIterator<Place> for Baseline {
    fn from_iter<I: IntoIterator<Item = Place>>(places: I) -> Self {
        Self {
            format: Format,
            accepted: places.into_iter().collect(),
        }
    }
}
