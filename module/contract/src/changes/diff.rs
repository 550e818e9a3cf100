//! The host's end: working out changes, and writing them as JSON.

use serde::Serialize;

use super::marked::{Parts, is_at_least, key_and_value, push_unmarked, to_marked};
use crate::error::{GameError, to_json};

/// Enough room for the changes that most moves make to a view.
const USUAL_BYTES: usize = 512;

/// The changes to the fields of one JSON object. They are made from its old and new values alone,
/// so they tell nothing that those do not.
///
/// A change is `[value]`, which replaces what was there, or an object of changes by key. For a list
/// the keys are indexes, or else `drop`, which says how many items go from its front, and `add`,
/// which lists those that join its end.
///
/// ```
/// use game_module_contract::{Changes, apply_change};
/// use serde_json::json;
///
/// let mut changes = Changes::default();
/// changes.compare("log", &vec!["the first move"], &vec!["the first move", "the second"])?;
/// changes.compare("turn", &1, &2)?;
/// let sent = changes.to_json();
/// assert_eq!(sent, r#"{"log":{"add":["the second"]},"turn":[2]}"#);
///
/// let mut view = json!({"log": ["the first move"], "turn": 1});
/// apply_change(&mut view, &serde_json::from_str(&sent)?)?;
/// assert_eq!(view, json!({"log": ["the first move", "the second"], "turn": 2}));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Changes(String);

impl Changes {
    /// Adds whatever turns the field `key` from `old` into `new`. The key must need no escapes.
    ///
    /// # Errors
    /// 500 `NOT_JSON`.
    pub fn compare<T>(&mut self, key: &str, old: &T, new: &T) -> Result<(), GameError>
    where
        T: PartialEq + Serialize,
    {
        if old != new {
            self.compare_marked(key, &to_marked(old)?, &to_marked(new)?);
        }
        Ok(())
    }

    /// Whether nothing has changed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The changes as a JSON object.
    pub fn to_json(&self) -> String {
        ["{", &self.0, "}"].concat()
    }

    /// Adds the changes to the object in the field `key`: those between two marked texts, and then
    /// those that `more` adds. If either cannot describe them, it adds nothing and gives `false`.
    pub(super) fn compare_objects(
        &mut self,
        key: &str,
        old: &str,
        new: &str,
        more: impl FnOnce(&mut Self) -> Result<bool, GameError>,
    ) -> Result<bool, GameError> {
        let before = self.0.len();
        self.0.reserve(USUAL_BYTES);
        self.push_key(key);
        self.0.push('{');
        let is_comparable = (old == new || self.compare_fields(old, new)) && more(self)?;
        match is_comparable && !self.0.ends_with('{') {
            true => self.0.push('}'),
            false => self.0.truncate(before),
        }
        Ok(is_comparable)
    }

    /// Adds the change to a list, and writes no item as JSON that is the same in both.
    pub(super) fn compare_lists<T>(
        &mut self,
        key: &str,
        old: &[T],
        new: &[T],
    ) -> Result<(), GameError>
    where
        T: PartialEq + Serialize,
    {
        if old == new {
            return Ok(());
        }
        self.push_key(key);
        if let Some((dropped, added)) = shift_between(old, new) {
            self.push_shift(dropped, &to_json(&added)?);
        } else if old.len() == new.len() {
            self.0.push('{');
            for (index, old, new) in changed_items(old, new) {
                self.compare(&index, old, new)?;
            }
            self.0.push('}');
        } else {
            self.0.extend(["[", &to_json(&new)?, "]"]);
        }
        Ok(())
    }

    /// Adds the changes inside a value, or else its replacement where they would not be shorter.
    fn compare_marked(&mut self, key: &str, old: &str, new: &str) {
        if old == new {
            return;
        }
        self.push_key(key);
        let start = self.0.len();
        let is_described = self.describe_object(old, new) || self.describe_list(old, new);
        if !(is_described && is_at_least(new, self.0.len() - start - 1)) {
            self.0.truncate(start);
            self.0.push('[');
            push_unmarked(&mut self.0, new);
            self.0.push(']');
        }
    }

    /// Adds an object of changes, and tells whether they are all that turns `old` into `new`.
    fn describe_object(&mut self, old: &str, new: &str) -> bool {
        old.starts_with('{') && self.in_braces(|changes| changes.compare_fields(old, new))
    }

    /// The same for a list. Its items may have shifted, or some of them may have changed.
    fn describe_list(&mut self, old: &str, new: &str) -> bool {
        let Some((old, new)) = Parts::of_list(old).zip(Parts::of_list(new)) else {
            return false;
        };
        let (old, new) = (Vec::from_iter(old), Vec::from_iter(new));
        if let Some((dropped, added)) = shift_between(&old, &new) {
            self.push_shift(dropped, &["[", &added.join(","), "]"].concat());
            return true;
        }
        old.len() == new.len()
            && self.in_braces(|changes| {
                for (index, old, new) in changed_items(&old, &new) {
                    changes.compare_marked(&index, old, new);
                }
                true
            })
    }

    /// Adds the change to each field, and tells whether both are objects with the same keys.
    fn compare_fields(&mut self, old: &str, new: &str) -> bool {
        let Some((mut old, mut new)) = Parts::of_object(old).zip(Parts::of_object(new)) else {
            return false;
        };
        loop {
            old.skip_common(&mut new);
            match (
                old.next().and_then(key_and_value),
                new.next().and_then(key_and_value),
            ) {
                (Some((key, old)), Some((new_key, new))) if key == new_key => {
                    self.compare_marked(key, old, new);
                }
                (old, new) => return old.is_none() && new.is_none(),
            }
        }
    }

    fn in_braces(&mut self, fill: impl FnOnce(&mut Self) -> bool) -> bool {
        self.0.push('{');
        let is_filled = fill(self);
        self.0.push('}');
        is_filled
    }

    fn push_key(&mut self, key: &str) {
        if !self.is_empty() && !self.0.ends_with('{') {
            self.0.push(',');
        }
        self.0.extend(["\"", key, "\":"]);
    }

    /// The list `added` may have marks.
    fn push_shift(&mut self, dropped: usize, added: &str) {
        self.0.push('{');
        if dropped > 0 {
            self.push_key("drop");
            self.0 += &dropped.to_string();
        }
        if added != "[]" {
            self.push_key("add");
            push_unmarked(&mut self.0, added);
        }
        self.0.push('}');
    }
}

/// How many items left the front of `old` and which joined its end, if `new` keeps any of it.
fn shift_between<'a, T: PartialEq>(old: &[T], new: &'a [T]) -> Option<(usize, &'a [T])> {
    let dropped = (0..old.len()).find(|&count| new.starts_with(&old[count..]))?;
    Some((dropped, &new[old.len() - dropped..]))
}

/// The items that differ between two lists of one length, each with its index as a key.
fn changed_items<'a, T: PartialEq>(
    old: &'a [T],
    new: &'a [T],
) -> impl Iterator<Item = (String, &'a T, &'a T)> {
    let pairs = old.iter().zip(new).enumerate();
    let changed = pairs.filter(|(_, (old, new))| old != new);
    changed.map(|(index, (old, new))| (index.to_string(), old, new))
}
