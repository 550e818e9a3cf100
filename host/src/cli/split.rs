//! Cutting a stream into records. A JSON parser stops for good at the first damage; this finds the
//! next record, so that every good one still gets its answer.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use dominoes_engine::{JsonError, MAX_JSON_BYTES, RecordError};

/// The most of one line that is held at a time.
const CHUNK_BYTES: u64 = 1 << 16;

/// What should be one record, and the line that it starts on.
pub struct Piece {
    pub line: usize,
    pub text: Result<String, RecordError>,
}

pub struct Splitter<R> {
    reader: R,
    line: usize,
    mid_line: bool,
    open: Option<OpenPiece>,
    ready: VecDeque<Piece>,
}

/// A piece whose end has not come yet: an object, or else a line of something else.
#[derive(Default)]
struct OpenPiece {
    line: usize,
    bytes: Vec<u8>,
    too_large: bool,
    is_object: bool,
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl OpenPiece {
    /// Follows one byte, and tells whether it ends the piece.
    fn ends_at(&mut self, byte: u8) -> bool {
        let escaped = std::mem::take(&mut self.escaped);
        match byte {
            b'\n' if !self.is_object => return true,
            b'\n' => self.in_string = false,
            b'\\' if self.in_string => self.escaped = !escaped,
            b'"' if !escaped => self.in_string = !self.in_string,
            b'{' if !self.in_string => self.depth += 1,
            b'}' if !self.in_string && self.is_object => self.depth -= 1,
            _ => {}
        }
        self.is_object && self.depth == 0
    }

    /// Whether `line` starts another record, which leaves this one cut short.
    fn is_cut_by(&self, line: &[u8]) -> bool {
        const FIELD: &[u8] = b"\"style\"";
        let awaits_value = matches!(self.bytes.trim_ascii_end().last(), Some(b'[' | b',' | b':'));
        line.starts_with(b"{")
            && (!awaits_value || line.windows(FIELD.len()).any(|part| part == FIELD))
    }
}

impl<R: BufRead> Splitter<R> {
    pub const fn new(reader: R) -> Self {
        Self {
            reader,
            line: 1,
            mid_line: false,
            open: None,
            ready: VecDeque::new(),
        }
    }

    /// The next piece. It reads no further than the line that the piece ends on.
    pub fn next_piece(&mut self) -> io::Result<Option<Piece>> {
        let mut chunk = Vec::new();
        while self.ready.is_empty() {
            chunk.clear();
            if self
                .reader
                .by_ref()
                .take(CHUNK_BYTES)
                .read_until(b'\n', &mut chunk)?
                == 0
            {
                self.close();
                break;
            }
            if !self.mid_line
                && self
                    .open
                    .as_ref()
                    .is_some_and(|open| open.is_cut_by(&chunk))
            {
                self.close();
            }
            chunk.iter().for_each(|&byte| self.push(byte));
            self.mid_line = !chunk.ends_with(b"\n");
            self.line += usize::from(!self.mid_line);
        }
        Ok(self.ready.pop_front())
    }

    fn push(&mut self, byte: u8) {
        // Brackets and commas between records let a JSON array of them read like a list.
        if self.open.is_none() && (byte.is_ascii_whitespace() || b"[],".contains(&byte)) {
            return;
        }
        let (line, is_object) = (self.line, byte == b'{');
        let open = self.open.get_or_insert_with(|| OpenPiece {
            line,
            is_object,
            ..OpenPiece::default()
        });
        if open.bytes.len() < MAX_JSON_BYTES {
            open.bytes.push(byte);
        } else if !std::mem::replace(&mut open.too_large, true) {
            let text = Err(RecordError::bad(JsonError::TooLarge));
            self.ready.push_back(Piece {
                line: open.line,
                text,
            });
        }
        if open.ends_at(byte) {
            self.close();
        }
    }

    fn close(&mut self) {
        if let Some(open) = self.open.take().filter(|open| !open.too_large) {
            let not_text = |_| RecordError::bad("the record is not UTF-8 text");
            let text = String::from_utf8(open.bytes).map_err(not_text);
            self.ready.push_back(Piece {
                line: open.line,
                text,
            });
        }
    }
}
