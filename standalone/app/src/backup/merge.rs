//! A restore while it is being worked out, and the rules that several kinds of value share.
//!
//! Throughout, "ours" is this browser's value and "theirs" is the backup's.

use std::cmp::Ordering;

use super::report::{Outcome, RestoreReport};
use crate::storage::{JsonByName, Storable, conflict_copy_name, original_name};

/// Compares the backup's text of the value with a name to this browser's.
type CompareTexts<'a> = &'a dyn Fn(&str, &str, &str) -> Option<Ordering>;

/// What a restore will store, delete and report.
#[derive(Default)]
pub struct Merge {
    /// What this browser holds, with `writes`.
    pub local: JsonByName,
    pub writes: JsonByName,
    pub removals: Vec<String>,
    pub report: RestoreReport,
    /// The name here of each of the backup's values that this browser has under another name.
    pub renamed: JsonByName,
    /// The message that counts the kind of value that is being merged.
    pub(super) counted_as: Option<&'static str>,
}

impl Merge {
    pub(super) fn new(local: JsonByName) -> Self {
        Self {
            local,
            ..Self::default()
        }
    }

    /// Plans to store `text` under `name`.
    pub fn write(&mut self, name: &str, text: String) {
        self.local.insert(name.to_owned(), text.clone());
        self.writes.insert(name.to_owned(), text);
    }

    /// Reports what became of one of the backup's values.
    pub fn count(&mut self, outcome: Outcome) {
        self.report.outcomes.push((self.counted_as, outcome));
    }

    /// The rule for values that have no later state: each is taken only if its name is free.
    pub fn keep_ours(&mut self, backup: &JsonByName) {
        for (name, theirs) in backup {
            self.take_if_free(name, theirs);
        }
    }

    /// Applies [`Merge::keep_ours`] to one value.
    pub fn take_if_free(&mut self, name: &str, theirs: &str) {
        match self.local.get(name) {
            Some(ours) if ours == theirs => {}
            Some(_) => self.count(Outcome::Left),
            None => {
                self.write(name, theirs.to_owned());
                self.count(Outcome::Taken);
            }
        }
    }

    /// The rule for values that are made of separate choices. `fill` adds theirs to ours, and
    /// returns what became of them.
    pub fn fill_gaps<T>(&mut self, backup: &JsonByName, fill: fn(&mut T, T) -> Vec<Outcome>)
    where
        T: Storable + Clone + Default + PartialEq,
    {
        for (name, text) in backup {
            let ours = match self.local.get(name) {
                Some(ours) => T::FORMAT.decode(name, ours),
                None => Some(T::default()),
            };
            let Some((ours, theirs)) = ours.zip(T::FORMAT.decode(name, text)) else {
                self.take_if_free(name, text);
                continue;
            };
            let mut filled = ours.clone();
            for outcome in fill(&mut filled, theirs) {
                self.count(outcome);
            }
            if filled != ours {
                self.write(name, T::FORMAT.encode(&filled));
            }
        }
    }

    /// The rule for values that move on with play. `compare` returns `Greater` if theirs is ours
    /// further on, and `None` if the two have gone different ways. Then theirs is kept as a copy.
    pub fn keep_later<T: Storable>(
        &mut self,
        backup: &JsonByName,
        compare: fn(theirs: &T, ours: &T) -> Option<Ordering>,
    ) {
        let compare_texts = |name: &str, theirs: &str, ours: &str| {
            let theirs = T::FORMAT.decode(name, theirs)?;
            compare(&theirs, &T::FORMAT.decode(name, ours)?)
        };
        for (name, theirs) in backup {
            let name_here = self.take_if_later(name, theirs, &compare_texts);
            if name_here != *name {
                self.renamed.insert(name.clone(), name_here);
            }
        }
    }

    /// Compares one value with ours and with each of our copies, and returns its name here.
    fn take_if_later(&mut self, name: &str, theirs: &str, compare: CompareTexts) -> String {
        let first = original_name(name);
        let candidates = self.local.range(first.to_owned()..);
        let comparisons: Vec<(&String, Option<Ordering>)> = candidates
            .take_while(|(other, _)| other.starts_with(first))
            .filter(|(other, _)| original_name(other) == first)
            .map(|(other, ours)| match ours == theirs {
                true => (other, Some(Ordering::Equal)),
                false => (other, compare(name, theirs, ours)),
            })
            .collect();
        let find = |wanted| {
            let found = comparisons.iter().find(|(_, order)| *order == Some(wanted));
            found.map(|&(other, _)| other.clone())
        };
        if let Some(same) = find(Ordering::Equal) {
            return same;
        }
        if let Some(later) = find(Ordering::Less) {
            self.count(Outcome::Behind);
            return later;
        }
        let (name_here, outcome) = match find(Ordering::Greater) {
            Some(earlier) => (earlier, Outcome::Taken),
            None if !self.local.contains_key(name) => (name.to_owned(), Outcome::Taken),
            None => {
                let mut copies = (2..).map(|number| conflict_copy_name(name, number));
                let free = copies.find(|copy| !self.local.contains_key(copy));
                (free.expect("the numbers never end"), Outcome::Copied)
            }
        };
        self.write(&name_here, theirs.to_owned());
        self.count(outcome);
        name_here
    }
}
