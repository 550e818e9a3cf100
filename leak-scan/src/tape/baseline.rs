//! Findings that have been looked at and accepted.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

/// The format whose entries name a viewer and a zone. Those of format 1 name neither.
const FORMAT: u32 = 2;

/// The places that do not fail a scan. It is stored as JSON, and the default accepts nothing.
///
/// One stored in format 1 names no viewer or zone, so a scan that relies on it is inconclusive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Baseline {
    format: u32,
    pub(super) accepted: BTreeSet<Place>,
}

/// Its entries are read once its format is known.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    format: u32,
    accepted: serde_json::Value,
}

/// Where a leak shows, to whom, and what it tells of.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Place {
    /// The channel and the path in its JSON, with `*` for each index and seat.
    pub path: String,
    /// The phase.
    pub phase: String,
    /// Who is sent it. Only an entry of a baseline in format 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub viewer: Option<String>,
    /// The zone that it tells of. Only an entry of a baseline in format 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub zone: Option<String>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, in phase {}", self.path, self.phase)?;
        match (&self.viewer, &self.zone) {
            (Some(viewer), Some(zone)) => write!(f, ": tells {viewer} about {zone}"),
            _ => Ok(()),
        }
    }
}

impl Baseline {
    /// Whether it is in format 1, whose entries name no viewer or zone.
    pub fn is_outdated(&self) -> bool {
        self.format < FORMAT
    }
}

impl Default for Baseline {
    fn default() -> Self {
        Self {
            format: FORMAT,
            accepted: BTreeSet::new(),
        }
    }
}

impl TryFrom<Stored> for Baseline {
    type Error = String;

    fn try_from(Stored { format, accepted }: Stored) -> Result<Self, String> {
        let (is_named, rule) = match format {
            1 => (false, "no entry has a `viewer` or a `zone`"),
            FORMAT => (true, "each entry has a `viewer` and a `zone`"),
            _ => {
                return Err(format!(
                    "it is in format {format}, and this release reads formats 1 and {FORMAT}"
                ));
            }
        };
        let accepted: BTreeSet<Place> =
            serde_json::from_value(accepted).map_err(|cause| cause.to_string())?;
        let is_odd = |it: &&Place| [it.viewer.is_some(), it.zone.is_some()] != [is_named; 2];
        match accepted.iter().find(is_odd) {
            Some(odd) => Err(format!("in format {format} {rule}: see {}", odd.path)),
            None => Ok(Self { format, accepted }),
        }
    }
}

/// Places that name no viewer are left out.
impl FromIterator<Place> for Baseline {
    fn from_iter<I: IntoIterator<Item = Place>>(places: I) -> Self {
        let named = places.into_iter().filter(|place| place.viewer.is_some());
        Self {
            format: FORMAT,
            accepted: named.collect(),
        }
    }
}
