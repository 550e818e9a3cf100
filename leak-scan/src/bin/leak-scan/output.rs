//! Printing to the terminal.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

/// A value, or an error that is printed for the user.
pub type CliResult<T> = Result<T, Box<dyn Error>>;
/// An exit status, or why there is no answer.
pub type Status = CliResult<u8>;

/// Does `work`, which reports each fraction that it gets done. A bar on standard error shows the
/// progress, if that is a terminal.
pub fn with_progress_bar<T>(work: impl FnOnce(&(dyn Fn(f64) + Sync)) -> T) -> T {
    const TICKS: f64 = 1e9;
    let style = ProgressStyle::with_template("auditing {wide_bar} {percent:>3}%, {eta} left");
    let bar = ProgressBar::new(TICKS as u64).with_style(style.expect("the template is valid"));
    bar.tick();
    let result = work(&|fraction| bar.inc((fraction * TICKS) as u64));
    bar.finish_and_clear();
    result
}

pub fn print(report: &(impl Display + Serialize), json: bool) -> CliResult<()> {
    match json {
        true => print_text(&serde_json::to_string(report)?),
        false => print_text(&report.to_string()),
    }
}

/// A reader that has stopped reading is no error, so that the exit status is still the verdict's.
pub fn print_text(text: &str) -> CliResult<()> {
    match writeln!(io::stdout(), "{}", escape_controls(text)) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the report: {error}").into())
        }
        _ => Ok(()),
    }
}

/// Writes as a JSON escape each character that could steer a terminal or reorder a line. A game, a
/// capture or a record may have put any text in a report.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(
            character,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        );
        if reorders || (character.is_control() && character != '\n') {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
