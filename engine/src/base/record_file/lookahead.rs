//! A stream of bytes that can be peeked at before they are consumed.

use std::collections::VecDeque;
use std::io::{self, Read};

pub(super) struct Lookahead<'a> {
    source: Box<dyn Read + 'a>,
    has_ended: bool,
    /// The bytes that were read from the source and are not yet consumed.
    buffer: VecDeque<u8>,
    /// How many bytes the source has given.
    pub(super) length: u64,
    /// The line of the next byte, from 1.
    pub(super) line: usize,
    /// How many bytes of that line are consumed.
    pub(super) column: usize,
    /// The last byte consumed that was not white space.
    pub(super) last_visible: u8,
}

impl<'a> Lookahead<'a> {
    pub(super) fn new(bytes: impl Read + 'a) -> Self {
        Self {
            source: Box::new(bytes),
            has_ended: false,
            buffer: VecDeque::new(),
            length: 0,
            line: 1,
            column: 0,
            last_visible: b' ',
        }
    }

    /// The byte this far ahead. It waits for no more of the source than that.
    pub(super) fn peek(&mut self, ahead: usize) -> io::Result<Option<u8>> {
        while self.buffer.len() <= ahead && !self.has_ended {
            let mut chunk = [0; 8192];
            let count = self.source.read(&mut chunk)?;
            self.buffer.extend(&chunk[..count]);
            self.length += count as u64;
            self.has_ended = count == 0;
        }
        Ok(self.buffer.get(ahead).copied())
    }

    pub(super) fn has(&mut self, ahead: usize, text: &str) -> io::Result<bool> {
        for (offset, byte) in (ahead..).zip(text.bytes()) {
            if self.peek(offset)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Passes over bytes that have been peeked at.
    pub(super) fn skip(&mut self, count: usize) {
        for byte in self.buffer.drain(..count) {
            self.line += usize::from(byte == b'\n');
            self.column = if byte == b'\n' { 0 } else { self.column + 1 };
            if !byte.is_ascii_whitespace() {
                self.last_visible = byte;
            }
        }
    }

    pub(super) fn take(&mut self, count: usize) -> Vec<u8> {
        let bytes = self.buffer.range(..count).copied().collect();
        self.skip(count);
        bytes
    }
}

/// Reads ahead in the input, a byte at a time, and consumes nothing.
pub(super) struct Peeker<'t, 'a> {
    pub(super) input: &'t mut Lookahead<'a>,
    pub(super) count: usize,
}

impl Read for Peeker<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.input.peek(self.count)?.as_slice().read(out)?;
        self.count += count;
        Ok(count)
    }
}
