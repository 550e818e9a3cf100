//! Numbers that a host has added to its views, held against the totals of what is hidden.

use std::collections::{BTreeMap, BTreeSet};

use super::host::Total;
use crate::json::{Node, Path};

/// So many different values, each equal to one total, are no chance.
const TELLING: usize = 3;

/// What an added number has been equal to every time so far.
pub(super) struct Suspect {
    pub totals: Vec<Total>,
    values: BTreeSet<u64>,
    /// Where it first came.
    pub step: usize,
    pub line: usize,
}

/// The added numbers, by path.
#[derive(Default)]
pub(super) struct Suspects(BTreeMap<String, Suspect>);

impl Suspects {
    /// Notes each number that `view` has beyond `due`.
    pub fn note(
        &mut self,
        view: &Node,
        due: &Node,
        totals: impl Fn() -> Vec<Total>,
        step: usize,
        line: usize,
    ) {
        let mut added = Vec::new();
        collect(view, Some(due), &Path::Root, &mut added);
        for (path, value) in added {
            let mut equal = totals();
            equal.retain(|total| total.value == value);
            let new = || Suspect {
                totals: equal.clone(),
                values: BTreeSet::new(),
                step,
                line,
            };
            let suspect = self.0.entry(path).or_insert_with(new);
            suspect
                .totals
                .retain(|known| equal.iter().any(|total| total.name == known.name));
            suspect.values.insert(value);
        }
    }

    /// Each path that tells a total, with its first sight and that total's name.
    pub fn telling(&self) -> impl Iterator<Item = (&String, &Suspect, &Total)> {
        self.0.iter().filter_map(|(path, suspect)| {
            // One sight is enough where it stands beside the hand that it counts.
            let tells = |total: &&Total| {
                suspect.values.len() >= TELLING || total.value > 0 && path.starts_with(&total.home)
            };
            Some((path, suspect, suspect.totals.iter().find(tells)?))
        })
    }
}

fn collect(node: &Node, due: Option<&Node>, path: &Path, added: &mut Vec<(String, u64)>) {
    if due == Some(node) {
        return;
    }
    added.extend(
        node.as_number()
            .filter(|_| due.is_none())
            .map(|value| (path.to_string(), value)),
    );
    for (index, item) in node.items().iter().enumerate() {
        collect(
            item,
            due.and_then(|due| due.items().get(index)),
            &Path::Index(path, index),
            added,
        );
    }
    for (key, value) in node.fields() {
        collect(
            value,
            due.and_then(|due| due.get(key)),
            &Path::Key(path, key),
            added,
        );
    }
}
