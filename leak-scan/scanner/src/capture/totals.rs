//! Comparing the numbers that a host has added to its views with the totals of what is hidden.

use std::collections::{BTreeMap, BTreeSet};

use super::host::HiddenTotal;
use crate::json::{Node, Path};

/// A number that has equalled one total at this many different values does not do so by chance.
const MIN_MATCHING_VALUES: usize = 3;

/// A number at a path that the rules' view does not have.
pub(super) struct AddedNumber {
    /// The totals that it has equalled every time so far.
    pub totals: Vec<HiddenTotal>,
    values: BTreeSet<u64>,
    /// The step at which it first came.
    pub step: usize,
    pub line: usize,
}

/// The added numbers, by path.
#[derive(Default)]
pub(super) struct AddedNumbers(BTreeMap<String, AddedNumber>);

impl AddedNumbers {
    /// Notes each number that `view` has beyond `expected`.
    pub fn add_view(
        &mut self,
        view: &Node,
        expected: &Node,
        totals: impl Fn() -> Vec<HiddenTotal>,
        step: usize,
        line: usize,
    ) {
        let mut added = Vec::new();
        collect_added(view, Some(expected), &Path::Root, &mut added);
        for (path, value) in added {
            let mut equal = totals();
            equal.retain(|total| total.value == value);
            let new = || AddedNumber {
                totals: equal.clone(),
                values: BTreeSet::new(),
                step,
                line,
            };
            let number = self.0.entry(path).or_insert_with(new);
            number
                .totals
                .retain(|known| equal.iter().any(|total| total.name == known.name));
            number.values.insert(value);
        }
    }

    /// Each path whose number reveals a total, with the number and that total.
    pub fn matching_totals(&self) -> impl Iterator<Item = (&String, &AddedNumber, &HiddenTotal)> {
        self.0.iter().filter_map(|(path, number)| {
            // One value is enough where the number stands beside the hand that it counts.
            let is_revealed = |total: &&HiddenTotal| {
                number.values.len() >= MIN_MATCHING_VALUES
                    || total.value > 0 && path.starts_with(&total.path_prefix)
            };
            Some((path, number, number.totals.iter().find(is_revealed)?))
        })
    }
}

fn collect_added(
    node: &Node,
    expected: Option<&Node>,
    path: &Path,
    added: &mut Vec<(String, u64)>,
) {
    if expected == Some(node) {
        return;
    }
    added.extend(
        node.as_number()
            .filter(|_| expected.is_none())
            .map(|value| (path.to_string(), value)),
    );
    for (index, item) in node.items().iter().enumerate() {
        collect_added(
            item,
            expected.and_then(|expected| expected.items().get(index)),
            &Path::Index(path, index),
            added,
        );
    }
    for (key, value) in node.fields() {
        collect_added(
            value,
            expected.and_then(|expected| expected.get(key)),
            &Path::Key(path, key),
            added,
        );
    }
}
