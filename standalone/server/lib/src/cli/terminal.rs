//! Writing to what may be a terminal: text from a file must not be able to drive it.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::Context;
use serde::Serialize;
use unicode_width::UnicodeWidthChar;

/// Controls, line breaks, and Unicode's `Bidi_Control`, which reorders the text around it.
fn is_active(letter: char) -> bool {
    letter.is_control()
        || matches!(
            letter,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        )
}

/// The text, with a space for each character that would act on a terminal.
pub fn inert(text: &str) -> String {
    text.replace(is_active, " ")
}

/// Whether the text would show nothing.
pub fn is_blank(text: &str) -> bool {
    // A Hangul filler and the empty Braille cell take up room, but have no ink.
    let is_empty_cell = |letter| matches!(letter, '\u{115f}' | '\u{2800}');
    text.chars().all(|letter| {
        letter.is_whitespace() || letter.width().unwrap_or(0) == 0 || is_empty_cell(letter)
    })
}

/// One line of JSON, with every active character as an escape: the same value to a program.
pub fn json_line(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("replies have only string keys");
    let mut line = String::with_capacity(json.len());
    for letter in json.chars() {
        if is_active(letter) {
            line += &format!("\\u{:04x}", u32::from(letter));
        } else {
            line.push(letter);
        }
    }
    line
}

/// Writes a line to standard output at once, and tells whether anybody is still reading.
pub fn print(line: &str) -> anyhow::Result<bool> {
    let mut out = io::stdout().lock();
    match writeln!(out, "{line}").and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).context("cannot write the answer"),
    }
}

/// Writes to standard error. If that is closed, the exit status is left to tell.
pub fn complain(cause: impl Display) {
    let _ = writeln!(io::stderr(), "dominoes: {}", inert(&cause.to_string()));
}
