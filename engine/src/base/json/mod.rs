//! Reading JSON within limits, with errors in plain words.

#![allow(
    clippy::wildcard_enum_match_arm,
    reason = "JSON gains no new kinds of value"
)]

mod error;
mod mismatch;
mod tree;
mod typed;

use serde::de::DeserializeOwned;

pub use self::error::{JsonError, MAX_JSON_BYTES};
use self::tree::Tree;
use crate::base::text::quoted;

/// Reads a value from JSON, within [`MAX_JSON_BYTES`] and 128 levels of nesting. No object may
/// have a key twice.
///
/// ```
/// use dominoes_engine::{Tile, from_json};
///
/// assert_eq!(from_json(r#"["0-0"]"#), Ok([Tile::DOUBLE_BLANK]));
/// assert!(from_json::<Tile>(r#""six""#).is_err());
/// ```
///
/// # Errors
/// A [`JsonError`] that names the field and the cause in JSON's terms, never in Rust's.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, JsonError> {
    ParsedJson::new(json)?.read()
}

/// JSON that has been parsed once, and can then be read as more than one type.
pub(crate) struct ParsedJson(Tree);

impl ParsedJson {
    pub(crate) fn new(json: &str) -> Result<Self, JsonError> {
        Tree::parse(json).map(Self)
    }

    /// The value of the object's field `key`, or else the whole value.
    pub(crate) fn field_or_whole(mut self, key: &str) -> Self {
        if let Tree::Object(fields) = &mut self.0
            && let Some(index) = fields.iter().position(|(name, _)| name == key)
        {
            return Self(fields.swap_remove(index).1);
        }
        self
    }

    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, JsonError> {
        serde_path_to_error::deserialize(&self.0).map_err(|error| {
            let path = error.path();
            let cause = error.inner();
            JsonError::Damaged(match path.iter().next() {
                Some(_) => format!("in {}: {cause}", quoted(&path.to_string())),
                None => cause.to_string(),
            })
        })
    }
}
