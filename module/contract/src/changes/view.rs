//! A view in the form that is compared with the next.

use std::any::Any;
use std::cell::Cell;

use serde::Serialize;

use super::diff::Changes;
use super::marked::{Parts, key_and_value, to_marked};
use super::omit::Omit;
use crate::error::GameError;

/// A view that is ready to be compared with a later one.
pub struct SplitView {
    /// The view's marked JSON, without its typed fields.
    rest: Box<str>,
    typed: Vec<TypedField>,
}

/// A field at the top of a view that is compared with `==`, so that only what changes in it is
/// written as JSON. That saves time where a field is large, and little of it changes in a move.
pub struct TypedField {
    name: &'static str,
    value: Box<dyn Compare>,
    /// Whether the view still holds the value too. If it is written with the view, it is compared there.
    is_copy: bool,
    /// Whether the field has been left out of the view's JSON.
    is_omitted: Cell<bool>,
}

trait Compare: Any + Send {
    /// Adds whatever turns the field `key` from `old` into this value, and tells whether it could.
    fn compare(&self, key: &str, old: &dyn Any, changes: &mut Changes) -> Result<bool, GameError>;
}

struct Whole<T>(T);

impl TypedField {
    /// Takes the items out of `list`, which is the field of this name in the view's JSON. That
    /// field must be written even when it is empty.
    pub fn list<T>(name: &'static str, list: &mut Vec<T>) -> Self
    where
        T: PartialEq + Serialize + Send + 'static,
    {
        let value = Box::new(std::mem::take(list));
        Self {
            name,
            value,
            is_copy: false,
            is_omitted: Cell::new(false),
        }
    }

    /// Takes a copy of the field of this name in the view's JSON. That field must always be written.
    pub fn value<T>(name: &'static str, value: T) -> Self
    where
        T: PartialEq + Serialize + Send + 'static,
    {
        let value = Box::new(Whole(value));
        Self {
            name,
            value,
            is_copy: true,
            is_omitted: Cell::new(false),
        }
    }
}

impl<T: PartialEq + Serialize + Send + 'static> Compare for Vec<T> {
    fn compare(&self, key: &str, old: &dyn Any, changes: &mut Changes) -> Result<bool, GameError> {
        let old = old.downcast_ref::<Self>();
        let compared = old.map(|old| changes.compare_lists(key, old, self));
        Ok(compared.transpose()?.is_some())
    }
}

impl<T: PartialEq + Serialize + Send + 'static> Compare for Whole<T> {
    fn compare(&self, key: &str, old: &dyn Any, changes: &mut Changes) -> Result<bool, GameError> {
        let old = old.downcast_ref::<Self>();
        let compared = old.map(|old| changes.compare(key, &old.0, &self.0));
        Ok(compared.transpose()?.is_some())
    }
}

impl SplitView {
    /// Takes a view, and the typed fields that have been taken from it.
    ///
    /// # Errors
    /// 500 `NOT_JSON`, or 500 `BAD_VIEW` if the view's JSON has no field of a typed field's name.
    pub fn new(view: &impl Serialize, mut typed: Vec<TypedField>) -> Result<Self, GameError> {
        let omit = |key: &str| {
            let field = typed.iter().find(|field| field.name == key);
            field.inspect(|field| field.is_omitted.set(true)).is_some()
        };
        let rest = to_marked(&Omit(view, omit))?;
        // A view that is no struct has been written whole.
        for field in typed.iter().filter(|field| !field.is_omitted.get()) {
            let written = Parts::of_object(&rest).into_iter().flatten();
            if !written
                .filter_map(key_and_value)
                .any(|(key, _)| key == field.name)
            {
                let cause = format!("the view's JSON has no field `{}` to compare", field.name);
                return Err(GameError::new(500, "BAD_VIEW", cause));
            }
        }
        typed.retain(|field| field.is_omitted.get() || !field.is_copy);
        Ok(Self { rest, typed })
    }

    /// Adds the change to each typed field, and tells whether both views have the same ones.
    fn compare_typed(&self, old: &Self, changes: &mut Changes) -> Result<bool, GameError> {
        for (old, new) in old.typed.iter().zip(&self.typed) {
            if old.name != new.name || !new.value.compare(new.name, &*old.value, changes)? {
                return Ok(false);
            }
        }
        Ok(old.typed.len() == self.typed.len())
    }
}

impl Changes {
    /// As [`Changes::compare`], for a field that holds a view. It tells whether it could: a view
    /// that has gained or lost a field must be sent whole.
    ///
    /// # Errors
    /// 500 `NOT_JSON`.
    pub fn compare_views(
        &mut self,
        key: &str,
        old: &SplitView,
        new: &SplitView,
    ) -> Result<bool, GameError> {
        self.compare_objects(key, &old.rest, &new.rest, |changes| {
            new.compare_typed(old, changes)
        })
    }
}
