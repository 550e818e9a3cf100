//! JSON text with a mark before each item of a list and each field of an object.
//!
//! A mark is a control character, which JSON never holds bare, and each depth has its own. A value
//! is therefore split by searching for one byte, and equal parts are found by comparing bytes. That
//! is several times quicker than reading the JSON, which a host would do for each viewer after each move.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use memchr::{memchr, memrchr};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::error::GameError;

/// The mark for each depth. A value that lies deeper has no marks, and so is only ever replaced whole.
const DEPTH_MARKS: RangeInclusive<u8> = 0x10..=0x1e;
/// The mark between a field's key and its value.
const VALUE_MARK: u8 = 0x1f;
/// Enough room for most views, so that the text is not moved as it grows.
const BUFFER_BYTES: usize = 2048;

/// Writes a value as JSON with marks. Raw JSON inside it is written as it is, with none.
pub(super) fn to_marked(value: &impl Serialize) -> Result<Box<str>, GameError> {
    let text = Vec::with_capacity(BUFFER_BYTES);
    let mut serializer = Serializer::with_formatter(text, Marker { depth: 0 });
    value
        .serialize(&mut serializer)
        .map_err(GameError::not_json)?;
    // The copy has no spare room, since a host keeps one for each viewer.
    let text = serializer.into_inner();
    str::from_utf8(&text)
        .map(Box::from)
        .map_err(GameError::not_json)
}

/// Appends marked text as plain JSON.
pub(super) fn push_unmarked(json: &mut String, text: &str) {
    json.extend(text.split(|char| u8::try_from(char).is_ok_and(is_mark)));
}

/// Whether marked text has at least so many bytes as plain JSON.
pub(super) fn is_at_least(text: &str, bytes: usize) -> bool {
    let plain = text.bytes().filter(|&byte| !is_mark(byte));
    plain.take(bytes).count() == bytes
}

/// The items of a list or the fields of an object, each of which begins with the same mark.
#[derive(Clone, Copy)]
pub(super) struct Parts<'a>(&'a str);

impl<'a> Parts<'a> {
    /// The items of a list. There are none of an empty list, or of one with no marks.
    pub fn of_list(text: &'a str) -> Option<Self> {
        Self::between(text.strip_prefix('[')?.strip_suffix(']')?)
    }

    /// The same for the fields of an object. Each is a key with its value.
    pub fn of_object(text: &'a str) -> Option<Self> {
        Self::between(text.strip_prefix('{')?.strip_suffix('}')?)
    }

    fn between(inside: &'a str) -> Option<Self> {
        let mark = inside.bytes().next();
        mark.is_some_and(is_mark).then_some(Self(inside))
    }

    /// Moves both past the parts that they begin with alike, but for the last of them.
    pub fn skip_common(&mut self, other: &mut Self) {
        let bytes = self.0.as_bytes();
        let common = &bytes[..common_prefix(bytes, other.0.as_bytes())];
        if let Some(start) = common.first().and_then(|&mark| memrchr(mark, common)) {
            (self.0, other.0) = (&self.0[start..], &other.0[start..]);
        }
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (&mark, after) = self.0.as_bytes().split_first()?;
        let part;
        (part, self.0) = self.0[1..].split_at(memchr(mark, after).unwrap_or(after.len()));
        Some(part.strip_suffix(',').unwrap_or(part))
    }
}

/// The key of an object's field, without its quotes, and the value.
pub(super) fn key_and_value(field: &str) -> Option<(&str, &str)> {
    let (key, value) = field.split_at(memchr(VALUE_MARK, field.as_bytes())?);
    Some((key.strip_prefix('"')?.strip_suffix("\":")?, &value[1..]))
}

/// How many bytes two texts begin with alike. Comparing sixteen at a time is much the quicker.
fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    let chunks = a.as_chunks::<16>().0.iter().zip(b.as_chunks().0);
    let start = 16 * chunks.take_while(|(a, b): &(_, &[u8; 16])| a == b).count();
    let bytes = a[start..].iter().zip(&b[start..]);
    start + bytes.take_while(|(a, b)| a == b).count()
}

fn is_mark(byte: u8) -> bool {
    (*DEPTH_MARKS.start()..=VALUE_MARK).contains(&byte)
}

struct Marker {
    /// How many lists and objects are open.
    depth: usize,
}

impl Marker {
    fn begin_part<W: ?Sized + Write>(&self, writer: &mut W, is_first: bool) -> io::Result<()> {
        if !is_first {
            writer.write_all(b",")?;
        }
        let mark = DEPTH_MARKS.clone().nth(self.depth - 1);
        mark.map_or(Ok(()), |mark| writer.write_all(&[mark]))
    }
}

impl Formatter for Marker {
    fn begin_array<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth += 1;
        writer.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth -= 1;
        writer.write_all(b"]")
    }

    fn begin_object<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth += 1;
        writer.write_all(b"{")
    }

    fn end_object<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth -= 1;
        writer.write_all(b"}")
    }

    fn begin_array_value<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        first: bool,
    ) -> io::Result<()> {
        self.begin_part(writer, first)
    }

    fn begin_object_key<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        first: bool,
    ) -> io::Result<()> {
        self.begin_part(writer, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, writer: &mut W) -> io::Result<()> {
        writer.write_all(&[b':', VALUE_MARK])
    }
}
