//! The families of dominoes games that the app plays.

use serde::{Deserialize, Deserializer, Serialize};

/// A value whose type depends on the family of games.
///
/// It wraps `solo::SavedMatch`, `history::HistoryEntry` and the worker's `Job`. No match on it has a
/// wildcard arm, so the compiler names each place that a new variant must handle.
///
/// The JSON has no tag, because every match, record and view names its style, and a style belongs
/// to one family.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Game<Line> {
    /// The games in which everybody plays on one line of tiles.
    Line(Line),
}

/// A derived implementation would buffer the JSON, and so compile a second reader for every type
/// inside it. That would cost the first visit many bytes.
impl<'de, Line: Deserialize<'de>> Deserialize<'de> for Game<Line> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Line::deserialize(deserializer).map(Self::Line)
    }
}
