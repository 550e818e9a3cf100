//! What changed between two JSON values, so that a host need not send a whole view after each move.

mod apply;
mod text;

use std::any::Any;

use serde::Serialize;

pub use self::apply::{Misfit, apply_change};
use self::text::{fields, items};
use crate::error::{GameError, to_json};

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
/// changes.compare("log", r#"["the first move"]"#, r#"["the first move","the second"]"#);
/// changes.compare("turn", "1", "2");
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

/// A view that is ready to be compared with a later one.
pub struct SplitView {
    /// The view's JSON, with each growing list empty.
    rest: String,
    lists: Vec<GrowingList>,
}

/// A list in a view that loses items only at its front and gains them only at its end. Any other
/// change to it is sent as the whole list.
pub struct GrowingList {
    field: &'static str,
    items: Box<dyn Items>,
}

trait Items: Any + Send {
    fn change_since(&self, old: &dyn Any) -> Result<Option<String>, GameError>;
}

impl GrowingList {
    /// Empties `list`, which is the field of this name at the top of the view's JSON. That field
    /// must be written even when it is empty.
    pub fn take<T>(field: &'static str, list: &mut Vec<T>) -> Self
    where
        T: PartialEq + Serialize + Send + 'static,
    {
        let items = Box::new(std::mem::take(list));
        Self { field, items }
    }
}

impl<T: PartialEq + Serialize + Send + 'static> Items for Vec<T> {
    fn change_since(&self, old: &dyn Any) -> Result<Option<String>, GameError> {
        let old = old.downcast_ref::<Self>();
        if old == Some(self) {
            return Ok(None);
        }
        Ok(Some(match old.and_then(|old| shift_between(old, self)) {
            Some((dropped, added)) => shift(dropped, &to_json(&added)?),
            None => replacement(&to_json(self)?),
        }))
    }
}

impl SplitView {
    /// Takes a view from which these lists have been taken.
    ///
    /// # Errors
    /// 500 `NOT_JSON`.
    pub fn new(view: &impl Serialize, lists: Vec<GrowingList>) -> Result<Self, GameError> {
        let rest = to_json(view)?;
        Ok(Self { rest, lists })
    }
}

impl Changes {
    /// Adds whatever turns the field `key` from `old` into `new`. Both must be valid JSON, and the
    /// key must need no escapes.
    pub fn compare(&mut self, key: &str, old: &str, new: &str) {
        if old != new {
            self.add(key, &change(old, new));
        }
    }

    /// The same for a field that holds a view. It tells whether it could: a view that has gained
    /// or lost a field must be sent whole.
    ///
    /// # Errors
    /// 500 `NOT_JSON`.
    pub fn compare_views(
        &mut self,
        key: &str,
        old: &SplitView,
        new: &SplitView,
    ) -> Result<bool, GameError> {
        let names = |view: &SplitView| Vec::from_iter(view.lists.iter().map(|list| list.field));
        let rest = Self::of_object(&old.rest, &new.rest);
        let Some(mut changes) = rest.filter(|_| names(old) == names(new)) else {
            return Ok(false);
        };
        for (old, new) in old.lists.iter().zip(&new.lists) {
            if let Some(change) = new.items.change_since(&*old.items)? {
                changes.add(new.field, &change);
            }
        }
        if !changes.is_empty() {
            self.add(key, &changes.to_json());
        }
        Ok(true)
    }

    /// Whether nothing has changed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The changes as a JSON object.
    pub fn to_json(&self) -> String {
        ["{", &self.0, "}"].concat()
    }

    /// There are none unless both are objects with the same keys.
    fn of_object(old: &str, new: &str) -> Option<Self> {
        let (mut old, mut new) = (fields(old)?, fields(new)?);
        let mut changes = Self::default();
        loop {
            match (old.next(), new.next()) {
                (Some((key, old)), Some((same_key, new))) if key == same_key => {
                    changes.compare(key, old, new);
                }
                (None, None) => return Some(changes),
                _ => return None,
            }
        }
    }

    fn add(&mut self, key: &str, change: &str) {
        let comma = if self.is_empty() { "" } else { "," };
        self.0.extend([comma, "\"", key, "\":", change]);
    }
}

/// The changes inside a value, or its replacement if that is no longer.
fn change(old: &str, new: &str) -> String {
    let inside = Changes::of_object(old, new).map(|changes| changes.to_json());
    let inside = inside.or_else(|| change_of_list(old, new));
    let shorter = inside.filter(|inside| inside.len() < new.len() + "[]".len());
    shorter.unwrap_or_else(|| replacement(new))
}

fn change_of_list(old: &str, new: &str) -> Option<String> {
    let (old, new) = (Vec::from_iter(items(old)?), Vec::from_iter(items(new)?));
    if let Some((dropped, added)) = shift_between(&old, &new) {
        return Some(shift(dropped, &["[", &added.join(","), "]"].concat()));
    }
    (old.len() == new.len()).then(|| {
        let mut changes = Changes::default();
        let pairs = old.iter().zip(&new).enumerate();
        for (index, (old, new)) in pairs.filter(|(_, (old, new))| old != new) {
            changes.compare(&index.to_string(), old, new);
        }
        changes.to_json()
    })
}

/// How many items left the front of `old` and which joined its end, if `new` keeps any of it.
fn shift_between<'a, T: PartialEq>(old: &[T], new: &'a [T]) -> Option<(usize, &'a [T])> {
    let dropped = (0..old.len()).find(|&count| new.starts_with(&old[count..]))?;
    Some((dropped, &new[old.len() - dropped..]))
}

fn shift(dropped: usize, added: &str) -> String {
    let mut changes = Changes::default();
    if dropped > 0 {
        changes.add("drop", &dropped.to_string());
    }
    if added != "[]" {
        changes.add("add", added);
    }
    changes.to_json()
}

fn replacement(value: &str) -> String {
    ["[", value, "]"].concat()
}

#[cfg(test)]
mod tests;
