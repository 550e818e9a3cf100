//! A file of records.

mod resume;
mod tape;

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::IgnoredAny;

use self::tape::{Ahead, Tape};
use super::{Record, RecordError};
use crate::json::{JsonError, MAX_JSON_BYTES};

const BYTE_ORDER_MARK: &str = "\u{feff}";
const NOT_TEXT: &str = "the record is not UTF-8 text; save the file as UTF-8";

/// A record that is cut short can swallow the next ones, so its text is searched again. This many
/// times the file's length may be, which keeps the time linear.
const REREADS: u64 = 8;

/// Reads a file's records: one a line, indented or in a JSON array; in UTF-8, or in UTF-16 with a
/// byte order mark. It needs the `files` feature.
///
/// A damaged record gets its own error, and those after it are still read. No record waits for the
/// one after it, so a program can take turns through a pipe. After an [`io::Error`], stop.
///
/// ```
/// use dominoes_engine::RecordFile;
///
/// let file = br#"[{"format":1,"style":"cuban","hands":[], {"format":1,"style":"cuban","hands":[]}]"#;
/// let entries = RecordFile::new(&file[..]).collect::<Result<Vec<_>, _>>()?;
/// assert!(entries[0].record.is_err() && entries[1].record.is_ok());
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct RecordFile<'a> {
    tape: Tape<'a>,
    in_array: bool,
    in_damage: bool,
    /// Whether damage may have hidden an array's `[`.
    was_damaged: bool,
    reread: u64,
}

/// What stands in one record's place in a [`RecordFile`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileEntry {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The record, or why it cannot be read.
    pub record: Result<Record, RecordError>,
}

impl<'a> RecordFile<'a> {
    /// Starts on a file's bytes. It buffers them itself.
    pub fn new(bytes: impl Read + 'a) -> Self {
        // UTF-8 is passed through so that damage in it is seen, and not replaced.
        let mut decoder = DecodeReaderBytesBuilder::new();
        Self::from_utf8(decoder.utf8_passthru(true).strip_bom(true).build(bytes))
    }

    /// Starts on text that is already decoded. A browser's program that calls only this leaves out
    /// the decoder and its large tables.
    pub fn from_text(text: &'a str) -> Self {
        Self::from_utf8(text.as_bytes())
    }

    fn from_utf8(bytes: impl Read + 'a) -> Self {
        Self {
            tape: Tape::new(bytes),
            in_array: false,
            in_damage: false,
            was_damaged: false,
            reread: 0,
        }
    }

    fn next_entry(&mut self) -> io::Result<Option<FileEntry>> {
        if std::mem::take(&mut self.in_damage) && !resume::skip_damage(&mut self.tape)? {
            self.in_array = false;
        }
        let next = self.skip_punctuation()?;
        let line = self.tape.line;
        let record = match next {
            Some(b'{') => self.read_object()?,
            Some(b'[') => Err(self.damage(1, "expected a record, but found an array in an array")),
            Some(b']') => Err(self.damage(1, "expected a record, but found a `]` with no `[`")),
            Some(0) => Err(self.damage(1, NOT_TEXT)),
            Some(_) => Err(self.damage(1, "expected a record, which is JSON that starts with `{`")),
            None if std::mem::take(&mut self.in_array) => Err(RecordError::bad(
                "the file is cut short: its array of records has no `]`",
            )),
            None => return Ok(None),
        };
        Ok(Some(FileEntry { line, record }))
    }

    /// Passes over what may stand between records, and gives the byte after it.
    fn skip_punctuation(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.tape.peek(0)? {
                Some(b' ' | b'\t' | b'\r' | b'\n' | b',') => {}
                Some(b'[') if !self.in_array => self.in_array = true,
                Some(b']') if self.in_array || self.was_damaged => self.in_array = false,
                // Files that are joined keep their marks.
                _ if self.tape.has(0, BYTE_ORDER_MARK)? => {
                    self.tape.skip(BYTE_ORDER_MARK.len() - 1)
                }
                other => return Ok(other),
            }
            self.tape.skip(1);
        }
    }

    fn read_object(&mut self) -> io::Result<Result<Record, RecordError>> {
        let mut ahead = Ahead {
            tape: &mut self.tape,
            count: 0,
        };
        let parser =
            serde_json::Deserializer::from_reader((&mut ahead).take(MAX_JSON_BYTES as u64));
        let (parsed, count) = (parser.into_iter::<IgnoredAny>().next(), ahead.count);
        let cause = match parsed {
            Some(Err(error)) if error.is_io() => return Err(error.into()),
            Some(Err(error)) => self.cause(&error, count)?,
            _ => {
                let text = String::from_utf8(self.tape.take(count));
                let text = text.map_err(|_| RecordError::bad(NOT_TEXT));
                return Ok(text.and_then(|text| Record::from_json(&text)));
            }
        };
        if self.reread + count as u64 > REREADS * self.tape.length {
            let mut error = self.damage(count - 1, &cause);
            error.message += &format!(". Any record up to line {} is unread", self.tape.line);
            return Ok(Err(error));
        }
        self.reread += count as u64;
        Ok(Err(self.damage(1, &cause)))
    }

    /// Why the parser stopped after `count` bytes, with the place counted from the file's start.
    fn cause(&mut self, error: &serde_json::Error, count: usize) -> io::Result<String> {
        let line = self.tape.line + error.line() - 1;
        let column = error.column()
            + if error.line() == 1 {
                self.tape.column
            } else {
                0
            };
        let message = error.to_string();
        let words = message.split(" at line ").next().unwrap_or_default();
        let invalid = format!("not valid JSON: {words} at line {line} column {column}");
        Ok(match self.tape.peek(count - 1)? {
            _ if error.is_eof() && count == MAX_JSON_BYTES => JsonError::TooLarge.to_string(),
            _ if error.is_eof() => "the record is cut short".to_owned(),
            Some(0) => NOT_TEXT.to_owned(),
            Some(b'\r' | b'\n') => {
                "the record is cut short: a line ends inside a string or a word".to_owned()
            }
            Some(b'{') => invalid + ". Is a `}` missing before it?",
            _ => invalid,
        })
    }

    /// Skips the first bytes of some damage. The rest is left for the next call, since it may have
    /// to be waited for.
    fn damage(&mut self, count: usize, cause: &str) -> RecordError {
        self.tape.skip(count.max(1));
        (self.in_damage, self.was_damaged) = (true, true);
        RecordError::bad(cause)
    }
}

impl Iterator for RecordFile<'_> {
    type Item = io::Result<FileEntry>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_entry().transpose()
    }
}
