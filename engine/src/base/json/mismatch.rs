//! Error messages for valid JSON that does not have the expected shape.

use std::fmt::Display;

use serde::de::{self, Expected, Unexpected};

use crate::base::text::shortened;

/// How serde's own descriptions start, and what they mean in JSON. Ours pass through as they are.
const JSON_TERMS: [(&str, &str); 21] = [
    ("u8", "a whole number from 0 to 255"),
    ("u16", "a whole number from 0 to 65535"),
    ("u32", "a whole number from 0 to 4294967295"),
    ("u64", "a whole number from 0"),
    ("usize", "a whole number from 0"),
    ("i32", "a whole number"),
    ("i64", "a whole number"),
    ("f32", "a number"),
    ("f64", "a number"),
    ("a boolean", "true or false"),
    ("a sequence", "a list"),
    ("a tuple", "a list"),
    ("an array", "a list"),
    ("tuple ", "a list"),
    ("a map", "an object"),
    ("struct ", "an object"),
    ("internally tagged", "an object"),
    ("map with a single key", "a name"),
    ("string or map", "a name"),
    ("variant ", "a name"),
    ("unit", "null"),
];

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Mismatch(String);

impl Mismatch {
    pub(super) fn not_one_of(names: &[&str]) -> Self {
        Self(format!("expected just one of {}", list(names)))
    }
}

fn list(names: &[&str]) -> String {
    let names: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
    names.join(", ")
}

impl de::Error for Mismatch {
    fn custom<T: Display>(cause: T) -> Self {
        Self(cause.to_string())
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Unit => "null".to_owned(),
            Unexpected::Bool(value) => value.to_string(),
            Unexpected::Unsigned(value) => value.to_string(),
            Unexpected::Signed(value) => value.to_string(),
            Unexpected::Float(value) => format!("{value:?}"),
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Map => "an object".to_owned(),
            // A string is never quoted, since it may be a whole state encoded twice, with its secret.
            _ => "a string".to_owned(),
        };
        let expected = expected.to_string();
        let term = JSON_TERMS
            .iter()
            .find(|(start, _)| expected.starts_with(start));
        let expected = term.map_or(expected.as_str(), |(_, term)| term);
        Self(format!("expected {expected}, but found {found}"))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn invalid_length(length: usize, _: &dyn Expected) -> Self {
        Self(format!("a list of {length} is not the right length"))
    }

    fn unknown_variant(name: &str, names: &'static [&'static str]) -> Self {
        Self(format!(
            "`{}` is not one of {}",
            shortened(name),
            list(names)
        ))
    }

    fn unknown_field(name: &str, names: &'static [&'static str]) -> Self {
        let known = match names {
            [] => "none is expected".to_owned(),
            _ => format!("the fields are {}", list(names)),
        };
        Self(format!("unknown field `{}`; {known}", shortened(name)))
    }
}
