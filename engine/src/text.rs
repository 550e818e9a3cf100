//! Reading text: its limits, its errors, and JSON for types that travel as one string.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{self, DeserializeOwned, Visitor};

/// The largest JSON text that the engine reads: 1 MiB, some hundred times a long match.
pub const MAX_JSON_BYTES: usize = 1 << 20;

/// Text that is not the tile, seat, move or other value that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found} is not {expected}")]
pub struct ParseError {
    found: String,
    expected: &'static str,
}

impl ParseError {
    pub(crate) fn new(found: &str, expected: &'static str) -> Self {
        let found = quoted(found);
        Self { found, expected }
    }

    /// An error that does not repeat the text, which may be most of a secret.
    pub(crate) fn unquoted(expected: &'static str) -> Self {
        let found = "the text".to_owned();
        Self { found, expected }
    }
}

/// Somebody's text, made short and printable for an error message.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 32;
    let start: String = text.chars().take(SHOWN).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", start.escape_debug())
}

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

/// Reads any of the engine's types from JSON, within [`MAX_JSON_BYTES`] and 128 levels of nesting.
///
/// ```
/// use dominoes_engine::{Action, from_json};
///
/// assert_eq!(from_json(r#"{"type":"draw"}"#), Ok(Action::Draw));
/// assert!(from_json::<Action>(r#"{"type":"cheat"}"#).is_err());
/// ```
///
/// # Errors
/// A [`JsonError`] that names the cause.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, JsonError> {
    serde_json::from_str(within_limit(json)?).map_err(|error| JsonError::Damaged(cause(&error)))
}

/// As [`from_json`], for text that people write: an error also names the field at fault.
pub(crate) fn from_written_json<T: DeserializeOwned>(json: &str) -> Result<T, JsonError> {
    let mut reader = serde_json::Deserializer::from_str(within_limit(json)?);
    let mut track = serde_path_to_error::Track::new();
    let value = T::deserialize(serde_path_to_error::Deserializer::new(
        &mut reader,
        &mut track,
    ));
    let whole = value.and_then(|value| reader.end().map(|()| value));
    whole.map_err(|error| {
        let path = track.path();
        JsonError::Damaged(if error.is_data() && path.iter().next().is_some() {
            format!("in {}: {}", quoted(&path.to_string()), cause(&error))
        } else {
            cause(&error)
        })
    })
}

fn within_limit(json: &str) -> Result<&str, JsonError> {
    if json.len() > MAX_JSON_BYTES {
        return Err(JsonError::TooLarge);
    }
    Ok(json)
}

/// serde repeats a string that stands where something else should. That string can be a whole
/// state encoded twice, secret and all.
fn cause(error: &serde_json::Error) -> String {
    const STRAY: &str = "invalid type: string";
    let message = error.to_string();
    match message.rsplit_once(", expected ") {
        Some((found, expected)) if found.starts_with(STRAY) => {
            format!("{STRAY}, expected {expected}")
        }
        _ if error.is_data() => message,
        _ => format!("not valid JSON: {message}"),
    }
}

pub(crate) struct TextVisitor<T>(pub(crate) &'static str, pub(crate) PhantomData<T>);

impl<T: FromStr<Err: Display>> Visitor<'_> for TextVisitor<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Sends a type as the string that `$write` gives, and reads it back with `FromStr`.
macro_rules! json_as_text {
    ($type:ident, $expected:expr, $pattern:literal, $write:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$write(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let visitor = $crate::text::TextVisitor($expected, std::marker::PhantomData);
                deserializer.deserialize_str(visitor)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({
                    "description": $expected,
                    "type": "string",
                    "pattern": $pattern,
                })
            }
        }
    };
}
pub(crate) use json_as_text;
