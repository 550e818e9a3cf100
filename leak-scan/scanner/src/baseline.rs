//! Leaks that somebody has looked at and accepted.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

/// The format whose entries name a viewer and a zone. The entries of format 1 name neither.
const FORMAT: u32 = 2;

/// The sites at which a difference between twins does not fail a scan. It is stored as JSON, and the
/// default accepts nothing. It never accepts a finding of the search or of the entropy check.
///
/// A baseline in format 1 names no viewer or zone, so a scan that relies on it is inconclusive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredBaseline")]
pub struct Baseline {
    format: u32,
    pub(crate) accepted: BTreeSet<LeakSite>,
}

/// A baseline whose entries are still unread, because a later format may give them another shape.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredBaseline {
    format: u32,
    accepted: serde_json::Value,
}

/// Where a leak shows, who is sent it, and which zone it reveals.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LeakSite {
    /// The channel and the path in its JSON, with `*` for each index and seat.
    pub path: String,
    /// The phase of the match.
    pub phase: String,
    /// Who is sent the leak. It is missing only in a baseline of format 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub viewer: Option<String>,
    /// The zone that the leak reveals. It is missing only in a baseline of format 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub zone: Option<String>,
}

impl fmt::Display for LeakSite {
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
        Self::from_iter([])
    }
}

impl TryFrom<StoredBaseline> for Baseline {
    type Error = String;

    fn try_from(StoredBaseline { format, accepted }: StoredBaseline) -> Result<Self, String> {
        let (names_both, rule) = match format {
            1 => (false, "no entry has a `viewer` or a `zone`"),
            FORMAT => (true, "each entry has a `viewer` and a `zone`"),
            _ => {
                return Err(format!(
                    "it is in format {format}, and this release reads formats 1 and {FORMAT}"
                ));
            }
        };
        let accepted: BTreeSet<LeakSite> =
            serde_json::from_value(accepted).map_err(|cause| cause.to_string())?;
        let breaks_rule = |site: &&LeakSite| {
            site.viewer.is_some() != names_both || site.zone.is_some() != names_both
        };
        match accepted.iter().find(breaks_rule) {
            Some(site) => Err(format!("in format {format} {rule}: see {}", site.path)),
            None => Ok(Self { format, accepted }),
        }
    }
}

/// Sites that name no viewer are left out.
impl FromIterator<LeakSite> for Baseline {
    fn from_iter<I: IntoIterator<Item = LeakSite>>(sites: I) -> Self {
        let named = sites.into_iter().filter(|site| site.viewer.is_some());
        Self {
            format: FORMAT,
            accepted: named.collect(),
        }
    }
}
