//! Whether a match goes on.

use serde::{Deserialize, Serialize};

/// Whether a match goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Status {
    /// A seat is on turn.
    Active,
    /// A side has won.
    Ended,
}
