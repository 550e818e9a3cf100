//! Splitting a file into the JSON text of each record, whatever game the records are of.

mod lookahead;
mod resume;

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::IgnoredAny;

use self::lookahead::{Lookahead, Peeker};
use crate::base::json::{JsonError, MAX_JSON_BYTES};

const BYTE_ORDER_MARK: &str = "\u{feff}";
const NOT_TEXT: &str = "the record is not UTF-8 text; save the file as UTF-8";

/// A record that is cut short can swallow the next ones, so its text is searched again. At most
/// this many times the file's length is searched again, which keeps the time linear.
const MAX_REREAD_FACTOR: u64 = 8;

/// Gives the text of each record in a file, or the reason why it is damaged.
pub(crate) struct RecordSplitter<'a> {
    input: Lookahead<'a>,
    in_array: bool,
    in_damage: bool,
    /// Whether damage may have hidden an array's `[`.
    was_damaged: bool,
    bytes_reread: u64,
}

/// What stands in one record's place in a file.
pub(crate) struct RecordText {
    /// The line that it starts on, from 1.
    pub(crate) line: usize,
    /// The JSON of one object, or the cause of the damage in words.
    pub(crate) json: Result<String, String>,
}

impl<'a> RecordSplitter<'a> {
    pub(crate) fn new(bytes: impl Read + 'a) -> Self {
        // UTF-8 is passed through so that damage in it is seen, and not replaced.
        let mut decoder = DecodeReaderBytesBuilder::new();
        Self::from_utf8(decoder.utf8_passthru(true).strip_bom(true).build(bytes))
    }

    pub(crate) fn from_utf8(bytes: impl Read + 'a) -> Self {
        Self {
            input: Lookahead::new(bytes),
            in_array: false,
            in_damage: false,
            was_damaged: false,
            bytes_reread: 0,
        }
    }

    pub(crate) fn next_record(&mut self) -> io::Result<Option<RecordText>> {
        if std::mem::take(&mut self.in_damage) && !resume::skip_damage(&mut self.input)? {
            self.in_array = false;
        }
        let next = self.skip_punctuation()?;
        let line = self.input.line;
        let json = match next {
            Some(b'{') => self.read_object()?,
            Some(b'[') => {
                Err(self.begin_damage(1, "expected a record, but found an array in an array"))
            }
            Some(b']') => {
                Err(self.begin_damage(1, "expected a record, but found a `]` with no `[`"))
            }
            Some(0) => Err(self.begin_damage(1, NOT_TEXT)),
            Some(_) => {
                Err(self.begin_damage(1, "expected a record, which is JSON that starts with `{`"))
            }
            None if std::mem::take(&mut self.in_array) => {
                Err("the file is cut short: its array of records has no `]`".to_owned())
            }
            None => return Ok(None),
        };
        Ok(Some(RecordText { line, json }))
    }

    /// Passes over what may stand between records, and gives the byte after it.
    fn skip_punctuation(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.input.peek(0)? {
                Some(b' ' | b'\t' | b'\r' | b'\n' | b',') => {}
                Some(b'[') if !self.in_array => self.in_array = true,
                Some(b']') if self.in_array || self.was_damaged => self.in_array = false,
                // Files that are joined keep their byte order marks.
                _ if self.input.has(0, BYTE_ORDER_MARK)? => {
                    self.input.skip(BYTE_ORDER_MARK.len() - 1)
                }
                other => return Ok(other),
            }
            self.input.skip(1);
        }
    }

    fn read_object(&mut self) -> io::Result<Result<String, String>> {
        let mut peeker = Peeker {
            input: &mut self.input,
            count: 0,
        };
        let parser =
            serde_json::Deserializer::from_reader((&mut peeker).take(MAX_JSON_BYTES as u64));
        let parsed = parser.into_iter::<IgnoredAny>().next();
        let count = peeker.count;
        let cause = match parsed {
            Some(Err(error)) if error.is_io() => return Err(error.into()),
            Some(Err(error)) => self.cause(&error, count)?,
            _ => {
                let text = String::from_utf8(self.input.take(count));
                return Ok(text.map_err(|_| NOT_TEXT.to_owned()));
            }
        };
        if self.bytes_reread + count as u64 > MAX_REREAD_FACTOR * self.input.length {
            let mut error = self.begin_damage(count - 1, &cause);
            error += &format!(". Any record up to line {} is unread", self.input.line);
            return Ok(Err(error));
        }
        self.bytes_reread += count as u64;
        Ok(Err(self.begin_damage(1, &cause)))
    }

    /// Why the parser stopped after `count` bytes, with the place counted from the file's start.
    fn cause(&mut self, error: &serde_json::Error, count: usize) -> io::Result<String> {
        let line = self.input.line + error.line() - 1;
        let column = error.column()
            + if error.line() == 1 {
                self.input.column
            } else {
                0
            };
        let message = error.to_string();
        let words = message.split(" at line ").next().unwrap_or_default();
        let invalid = format!("not valid JSON: {words} at line {line} column {column}");
        Ok(match self.input.peek(count - 1)? {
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
    fn begin_damage(&mut self, count: usize, cause: &str) -> String {
        self.input.skip(count.max(1));
        self.in_damage = true;
        self.was_damaged = true;
        cause.to_owned()
    }
}
