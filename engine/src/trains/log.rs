//! The log: public facts only, so it needs no filtering.

use serde::{Deserialize, Serialize};

use crate::base::seat::Seat;
use crate::trains::action::Action;

/// One action, as everybody saw it. A draw does not say what was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LogEntry {
    /// The match's version after the action: 1 for the first.
    pub seq: u32,
    /// Which hand of the match it belongs to, from 0.
    pub hand: u32,
    /// Who acted.
    pub player_id: Seat,
    /// What they did.
    #[serde(flatten)]
    pub action: Action,
}
