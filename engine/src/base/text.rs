//! Reading text: its errors, and JSON for types that travel as one string.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{self, Visitor};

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

/// Makes a user's text short and printable, for an error message.
pub(crate) fn shortened(text: &str) -> String {
    const SHOWN: usize = 32;
    let start: String = text.chars().take(SHOWN).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("{}{more}", start.escape_debug())
}

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}

pub(crate) fn list(items: &[impl ToString]) -> String {
    let texts: Vec<String> = items.iter().map(ToString::to_string).collect();
    texts.join(", ")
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
                let visitor = $crate::base::text::TextVisitor($expected, std::marker::PhantomData);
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
