//! Writing to what may be a terminal: text from a file must not be able to drive it.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::Context;
use serde::Serialize;
use unicode_width::UnicodeWidthChar;

/// Whether this is a control, a line break, or a `Bidi_Control`, which reorders the text around it.
fn is_terminal_control(letter: char) -> bool {
    letter.is_control()
        || matches!(
            letter,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        )
}

/// The text, with a space for each character that would act on a terminal.
pub fn sanitize(text: &str) -> String {
    text.replace(is_terminal_control, " ")
}

/// Whether the text would show nothing.
pub fn is_blank(text: &str) -> bool {
    // A Hangul filler and the empty Braille cell take up room, but show nothing.
    let is_empty_cell = |letter| matches!(letter, '\u{115f}' | '\u{2800}');
    text.chars().all(|letter| {
        letter.is_whitespace() || letter.width().unwrap_or(0) == 0 || is_empty_cell(letter)
    })
}

/// One line of JSON, with each terminal control escaped, which leaves its value the same.
pub fn json_line(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("replies have only string keys");
    let mut line = String::with_capacity(json.len());
    for letter in json.chars() {
        if is_terminal_control(letter) {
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

/// Writes to standard error. If that is closed, only the exit status reports the failure.
pub fn print_error(cause: impl Display) {
    let _ = writeln!(io::stderr(), "dominoes: {}", sanitize(&cause.to_string()));
}
