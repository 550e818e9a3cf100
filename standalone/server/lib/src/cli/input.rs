//! Answering a file of records, one after another.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use dominoes_engine::{Record, RecordFile};
use serde::Serialize;

use super::answer_error::{AnswerError, ErrorReply};
use super::terminal::{json_line, print, print_error};

/// Where records come from.
#[derive(clap::Args)]
pub struct Input {
    /// A file of records, one a line, indented or in an array; `-` is standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

/// Who reads the answers, which decides how a refusal is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// Each answer is one line, and a refusal is `{"error":{...}}`.
    Programs,
    /// Each answer or refusal follows the record's number.
    People,
}

impl Audience {
    pub const fn from_json_flag(json: bool) -> Self {
        if json { Self::Programs } else { Self::People }
    }

    fn text(self, number: usize, line: usize, reply: Result<String, AnswerError>) -> String {
        match (self, reply) {
            (Self::Programs, Ok(text)) => text,
            (Self::Programs, Err(error)) => json_line(&ErrorLine {
                error: error.into(),
            }),
            (Self::People, Ok(text)) => format!("Record {number}: {text}"),
            (Self::People, Err(error)) => {
                let code = error.code();
                format!("Record {number}, from line {line}, is refused ({code}): {error}")
            }
        }
    }
}

#[derive(Serialize)]
struct ErrorLine {
    error: ErrorReply,
}

impl Input {
    /// Prints `answer` for each record that `accept` takes, or why it is refused. Each answer is
    /// flushed before the next record is read, so a program can take turns through a pipe.
    ///
    /// The status is that of the whole file, even if a reader such as `head` leaves early. From
    /// then on only `accept` is run, so any slow work belongs in `answer`.
    pub fn answer_each<T>(
        &self,
        audience: Audience,
        accept: impl Fn(&Record) -> Result<T, AnswerError>,
        answer: impl Fn(&Record, T) -> Result<String, AnswerError>,
    ) -> anyhow::Result<ExitCode> {
        let cannot_read = || format!("cannot read {}", self.file.display());
        let entries = RecordFile::new(self.open().with_context(cannot_read)?);
        let mut count = 0;
        let mut any_refused = false;
        let mut has_reader = true;
        for entry in entries {
            let entry = entry.with_context(cannot_read)?;
            let record = entry.record.map_err(AnswerError::from);
            count += 1;
            if has_reader {
                let reply = record.and_then(|record| answer(&record, accept(&record)?));
                any_refused |= reply.is_err();
                has_reader = print(&audience.text(count, entry.line, reply))?;
            } else {
                any_refused |= record.and_then(|record| accept(&record)).is_err();
            }
            if any_refused && !has_reader {
                break;
            }
        }
        if count == 0 {
            print_error(format_args!("{} holds no records", self.file.display()));
        }
        Ok(ExitCode::from(u8::from(any_refused || count == 0)))
    }

    fn open(&self) -> io::Result<Box<dyn Read>> {
        if self.file.as_os_str() == "-" {
            return Ok(Box::new(io::stdin().lock()));
        }
        Ok(Box::new(File::open(&self.file)?))
    }
}
