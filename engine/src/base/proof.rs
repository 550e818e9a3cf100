//! The commitment to a table's rules, and the proof given after the match (R27).

use serde::{Deserialize, Serialize};

use crate::base::family::TableRules;
use crate::base::secret::{Commitment, Secret};

impl Commitment {
    /// Commits to `secret` under `rules`. A host can show it before players contribute.
    pub fn new(secret: Secret, rules: &impl TableRules) -> Self {
        Self::of_settings(secret, rules.seat_count(), rules.settings().into_iter())
    }
}

/// All that is needed to deal an ended match again (R21).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Proof"))]
#[non_exhaustive]
pub struct Proof<Rules> {
    /// The match's secret.
    pub secret: Secret,
    /// The randomness that the players added, in order.
    pub contributions: Vec<String>,
    /// The rules that were committed to.
    pub rules: Rules,
    /// The commitment that views carried.
    pub commitment: Commitment,
}
