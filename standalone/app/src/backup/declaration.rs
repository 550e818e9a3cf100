//! What a backup needs to know about each kind of value, and the work that needs all the kinds.

use super::merge::Merge;
use crate::storage::{Format, JsonByName};

/// The message that counts values of a kind that this release does not know.
const OTHERS: &str = "backup-others";

/// One kind of stored value.
pub struct Declaration {
    pub format: Format,
    /// Whether this release can read the text of the value with this name.
    pub can_read: fn(name: &str, text: &str) -> bool,
    /// Merges a backup's values of this kind. It is called even if the backup has none.
    pub merge: fn(&mut Merge, &JsonByName),
    /// The message that counts these values in the report of a restore, unless it leaves them out.
    pub counted_as: Option<&'static str>,
    pub absorbs: Option<Absorbed>,
}

/// A value that earlier releases stored under a name of its own, and that is now part of another.
pub struct Absorbed {
    pub name: &'static str,
    /// Takes its text and the text of the value that absorbs it, as stored, and returns the latter's
    /// new text. It returns `None` if either cannot be read, or if anything would be lost.
    pub fold: fn(absorbed: &str, current: Option<&str>) -> Option<String>,
}

/// Every kind of stored value, in the order in which they are merged and reported.
#[derive(Clone, Copy)]
pub struct Declarations(pub &'static [Declaration]);

impl Declarations {
    /// The declaration of the value called `name`, unless only another release knows its kind.
    pub fn find(self, name: &str) -> Option<&'static Declaration> {
        self.0.iter().find(|kind| kind.format.owns(name))
    }

    /// Returns `values` in this release's formats. Whatever cannot be read stays as it is.
    pub fn upgrade(self, mut values: JsonByName) -> JsonByName {
        // A fold comes first, because it may need to know which release wrote the absorbing value.
        for kind in self.0 {
            let current = values.get(kind.format.name).map(String::as_str);
            if let Some(absorbed) = &kind.absorbs
                && let Some(text) = values.get(absorbed.name)
                && let Some(folded) = (absorbed.fold)(text, current)
            {
                values.insert(kind.format.name.to_owned(), folded);
                values.remove(absorbed.name);
            }
        }
        for (name, text) in &mut values {
            if let Some(kind) = self.find(name)
                && let Some(migrated) = kind.format.migrate(name, text)
                && (kind.can_read)(name, &migrated)
            {
                *text = migrated;
            }
        }
        values
    }

    /// Works out what a browser that holds `local` should take from `backup`.
    pub fn merge(self, local: JsonByName, backup: JsonByName) -> Merge {
        let mut merge = Merge::new(local);
        let mut rest = self.upgrade(backup);
        for kind in self.0 {
            let own;
            (own, rest) = rest
                .into_iter()
                .partition(|(name, _)| kind.format.owns(name));
            merge.counted_as = kind.counted_as;
            (kind.merge)(&mut merge, &own);
        }
        merge.counted_as = Some(OTHERS);
        merge.keep_ours(&rest);
        merge
    }
}
