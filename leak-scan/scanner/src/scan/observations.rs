//! Everything that some matches have shown.

use std::collections::{BTreeMap, BTreeSet};

use super::leaks::Leaks;
use crate::coverage::Coverage;

/// The coverage and the leaks of one match, or the sum of several.
pub(crate) struct Observations<Example> {
    pub matches: u64,
    /// The matches that were cut off before their end.
    pub cut_off: u64,
    /// How many matches of each variant were played.
    pub variants: BTreeMap<&'static str, u64>,
    /// Those of the description's viewers who have had a twin in which more than a seed differed.
    pub viewers_with_twin: BTreeSet<String>,
    pub coverage: Coverage,
    pub leaks: Leaks<Example>,
}

impl<Example> Default for Observations<Example> {
    fn default() -> Self {
        Self {
            matches: 0,
            cut_off: 0,
            variants: BTreeMap::new(),
            viewers_with_twin: BTreeSet::new(),
            coverage: Coverage::default(),
            leaks: Leaks::default(),
        }
    }
}

impl<Example> Observations<Example> {
    pub(super) fn add(&mut self, other: Self) {
        self.matches += other.matches;
        self.cut_off += other.cut_off;
        for (variant, matches) in other.variants {
            *self.variants.entry(variant).or_default() += matches;
        }
        self.viewers_with_twin.extend(other.viewers_with_twin);
        self.coverage.add(other.coverage);
        self.leaks.add(other.leaks);
    }
}
