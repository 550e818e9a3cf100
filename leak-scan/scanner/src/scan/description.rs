//! What a game says about itself, whether in a manifest or through an adapter.

use crate::{ChannelCoverage, Declaration};

/// A match that the scanner itself drives is cut off here, since some games never end.
pub(crate) const MAX_MOVES: usize = 400;

/// What a scan must reach, and what its report says beside the results. A list is empty where the
/// game does not know it in advance.
#[derive(Default)]
pub(crate) struct Description {
    pub game: String,
    /// Whether what each viewer may know was written from the rules. If not, the game's own view
    /// stands in for it, and the best verdict is `consistent`.
    pub is_declared: bool,
    /// The fewest matches that a scan plays when the user names no number.
    pub min_matches: usize,
    /// The viewers from whom something must be hidden, and who must have a twin.
    pub viewers: Vec<String>,
    /// The zones that must hide something.
    pub zones: Vec<String>,
    /// The phases that must be reached.
    pub phases: Vec<String>,
    /// The channels that must be compared, with counts of zero.
    pub channels: Vec<ChannelCoverage>,
    /// The variants. The report names those that were not played.
    pub variants: Vec<&'static str>,
    /// What the game reveals on purpose, and what is masked.
    pub declared: Vec<Declaration>,
    /// What no scan of this game covers, in sentences.
    pub limits: Vec<String>,
    /// What to do about a zone that was varied too little, in sentences.
    pub advice: &'static str,
}
