//! Reading JSON within limits, with errors in plain words.

#![allow(
    clippy::wildcard_enum_match_arm,
    reason = "JSON gains no new kinds of value"
)]

mod mismatch;
mod tree;
mod typed;

use serde::de::DeserializeOwned;

use self::tree::Tree;
use crate::text::quoted;

/// The largest JSON text that the engine reads: 1 MiB, some hundred times a long match.
pub const MAX_JSON_BYTES: usize = 1 << 20;

/// JSON that is too large or damaged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JsonError {
    /// The text is longer than [`MAX_JSON_BYTES`].
    #[error("the JSON is over the limit of {MAX_JSON_BYTES} bytes")]
    TooLarge,
    /// The text is not JSON, or not what was expected; holds the cause in words.
    #[error("{0}")]
    Damaged(String),
}

/// Reads a value from JSON, within [`MAX_JSON_BYTES`] and 128 levels of nesting. No object may
/// have a key twice.
///
/// ```
/// use dominoes_engine::{Action, from_json};
///
/// assert_eq!(from_json(r#"{"type":"draw"}"#), Ok(Action::Draw));
/// assert!(from_json::<Action>(r#"{"type":"cheat"}"#).is_err());
/// ```
///
/// # Errors
/// A [`JsonError`] that names the field and the cause in JSON's terms, never in Rust's.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, JsonError> {
    serde_path_to_error::deserialize(&Tree::parse(json)?).map_err(|error| {
        let (path, cause) = (error.path(), error.inner());
        JsonError::Damaged(match path.iter().next() {
            Some(_) => format!("in {}: {cause}", quoted(&path.to_string())),
            None => cause.to_string(),
        })
    })
}
