//! The parts of a reply's headers and cookies in which a piece may be named.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::search::decoded;

/// HTTP fixes the form of these headers, whose dates, ranges and versions would be read as pieces.
const STANDARD_HEADERS: [&str; 8] = [
    "alt-svc",
    "content-range",
    "date",
    "expires",
    "last-modified",
    "server",
    "via",
    "x-timer",
];
/// A run this long, with this many letters, is an id or a hash. Some of those hold `6x3` by chance.
const MIN_TOKEN_LENGTH: usize = 12;
const MIN_TOKEN_LETTERS: usize = 4;

/// A header or a cookie.
#[derive(Deserialize, Serialize)]
pub(super) struct Header {
    name: String,
    #[serde(default)]
    value: String,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Header {
    /// The name and the value, if the host is free to choose what they say.
    pub fn free_text(&self) -> impl Iterator<Item = &String> {
        let is_standard = STANDARD_HEADERS
            .iter()
            .any(|name| self.name.eq_ignore_ascii_case(name));
        let texts = [&self.name, &self.value].into_iter();
        texts.filter(move |_| !is_standard)
    }
}

/// `text`, with each id or hash left out, or decoded where it stands for text.
pub(super) fn searchable(text: &str) -> String {
    let is_of_token = |c: char| c.is_ascii_alphanumeric() || "+/_-".contains(c);
    let mut kept = String::new();
    for part in text.split_inclusive(|c| !is_of_token(c)) {
        let run = part.trim_end_matches(|c| !is_of_token(c));
        let letters = run.bytes().filter(u8::is_ascii_alphabetic).count();
        if run.len() >= MIN_TOKEN_LENGTH && letters >= MIN_TOKEN_LETTERS {
            kept.extend(decoded(run));
        } else {
            kept.push_str(run);
        }
        kept.push_str(&part[run.len()..]);
    }
    kept
}
