//! The ways in which a hand can end.

use serde::{Deserialize, Serialize};

/// What ended a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// A seat laid its last tile (R11).
    Domino,
    /// Nobody could play (R12).
    Block,
    /// A side reached the target during play (R19).
    Target,
}
