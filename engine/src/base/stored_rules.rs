//! Rules as JSON has them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(inline))]
#[serde(expecting = "an object with `style`, `seats` and `settings`")]
pub(crate) struct StoredRules<Style> {
    /// The style that the table started from.
    pub style: Style,
    /// How many play.
    pub seats: usize,
    /// Every setting's id and value.
    pub settings: BTreeMap<String, String>,
}
