//! Finding the next record after damage, where a JSON parser stops for good.

use std::io;

use super::lookahead::Lookahead;
use crate::base::json::MAX_JSON_BYTES;

const KEYS_OF_A_HAND: [&str; 4] = ["deal", "stock", "leader", "moves"];
const LONGEST_KEY: usize = 32;

/// Passes over the rest of a damaged record, and tells whether anything follows it.
pub(super) fn skip_damage(input: &mut Lookahead<'_>) -> io::Result<bool> {
    while let Some(byte) = input.peek(0)? {
        let is_next = match byte {
            b'{' => opens_a_record(input)?,
            // A line that cannot be the rest of an indented record gets an error of its own.
            _ => input.column == 0 && byte.is_ascii_alphabetic(),
        };
        if is_next {
            return Ok(true);
        }
        input.skip(1);
    }
    Ok(false)
}

/// Every object inside a record is either a hand, or the value of a key.
fn opens_a_record(input: &mut Lookahead<'_>) -> io::Result<bool> {
    Ok(match first_key(input)?.as_deref() {
        Some(key) if KEYS_OF_A_HAND.contains(&key) => false,
        Some(key) if key == "format" || input.last_visible != b':' => true,
        _ => input.column == 0,
    })
}

/// The first key of the object that opens here, if it is a whole word.
fn first_key(input: &mut Lookahead<'_>) -> io::Result<Option<String>> {
    let mut start = 1;
    while start < MAX_JSON_BYTES
        && input
            .peek(start)?
            .is_some_and(|byte| byte.is_ascii_whitespace())
    {
        start += 1;
    }
    let mut key = String::new();
    while input.has(start, "\"")? && key.len() < LONGEST_KEY {
        match input.peek(start + 1 + key.len())? {
            Some(b'"') => return Ok(Some(key)),
            Some(byte) if byte.is_ascii_alphanumeric() || byte == b'_' => key.push(byte.into()),
            _ => break,
        }
    }
    Ok(None)
}
