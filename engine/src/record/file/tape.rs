//! A stream of text that can be looked into before it is taken.

use std::collections::VecDeque;
use std::io::{self, Read};

pub(super) struct Tape<'a> {
    source: Box<dyn Read + 'a>,
    has_ended: bool,
    /// Read from the source, and not yet taken.
    held: VecDeque<u8>,
    /// How many bytes the source has given.
    pub(super) length: u64,
    /// The line of the next byte, from 1.
    pub(super) line: usize,
    /// How many bytes of that line are taken.
    pub(super) column: usize,
    /// The last byte taken that was not white space.
    pub(super) last: u8,
}

impl<'a> Tape<'a> {
    pub(super) fn new(bytes: impl Read + 'a) -> Self {
        Self {
            source: Box::new(bytes),
            has_ended: false,
            held: VecDeque::new(),
            length: 0,
            line: 1,
            column: 0,
            last: b' ',
        }
    }

    /// The byte this far ahead. It waits for no more of the source than that.
    pub(super) fn peek(&mut self, ahead: usize) -> io::Result<Option<u8>> {
        while self.held.len() <= ahead && !self.has_ended {
            let mut chunk = [0; 8192];
            let count = self.source.read(&mut chunk)?;
            self.held.extend(&chunk[..count]);
            self.length += count as u64;
            self.has_ended = count == 0;
        }
        Ok(self.held.get(ahead).copied())
    }

    pub(super) fn has(&mut self, ahead: usize, text: &str) -> io::Result<bool> {
        for (place, byte) in (ahead..).zip(text.bytes()) {
            if self.peek(place)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Passes over bytes that have been peeked at.
    pub(super) fn skip(&mut self, count: usize) {
        for byte in self.held.drain(..count) {
            self.line += usize::from(byte == b'\n');
            self.column = if byte == b'\n' { 0 } else { self.column + 1 };
            if !byte.is_ascii_whitespace() {
                self.last = byte;
            }
        }
    }

    pub(super) fn take(&mut self, count: usize) -> Vec<u8> {
        let bytes = self.held.range(..count).copied().collect();
        self.skip(count);
        bytes
    }
}

/// Reads ahead on a tape, a byte at a time, and takes nothing from it.
pub(super) struct Ahead<'t, 'a> {
    pub(super) tape: &'t mut Tape<'a>,
    pub(super) count: usize,
}

impl Read for Ahead<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.tape.peek(self.count)?.as_slice().read(buffer)?;
        self.count += count;
        Ok(count)
    }
}
