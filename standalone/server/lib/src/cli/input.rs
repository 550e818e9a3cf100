//! Answering a file of records, one after another.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use dominoes_engine::{Record, RecordFile};
use serde::Serialize;

use super::refusal::{Refusal, Reply};
use super::terminal::{complain, json_line, print};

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

    fn text(self, number: usize, line: usize, reply: Result<String, Refusal>) -> String {
        match (self, reply) {
            (Self::Programs, Ok(text)) => text,
            (Self::Programs, Err(error)) => json_line(&Refused {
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
struct Refused {
    error: Reply,
}

impl Input {
    /// Prints `answer` for each record that `accept` takes, or why it is refused. Each is flushed
    /// before the next is read, so that another program can take turns through a pipe.
    ///
    /// The status is that of the whole file, even if a reader such as `head` leaves early. From
    /// then on only `accept` is run, so any slow work belongs in `answer`.
    pub fn answer_each<T>(
        &self,
        audience: Audience,
        accept: impl Fn(&Record) -> Result<T, Refusal>,
        answer: impl Fn(&Record, T) -> Result<String, Refusal>,
    ) -> anyhow::Result<ExitCode> {
        let cannot_read = || format!("cannot read {}", self.file.display());
        let entries = RecordFile::new(self.open().with_context(cannot_read)?);
        let (mut count, mut any_refused, mut is_heard) = (0, false, true);
        for entry in entries {
            let entry = entry.with_context(cannot_read)?;
            let record = entry.record.map_err(Refusal::from);
            count += 1;
            if is_heard {
                let reply = record.and_then(|record| answer(&record, accept(&record)?));
                any_refused |= reply.is_err();
                is_heard = print(&audience.text(count, entry.line, reply))?;
            } else {
                any_refused |= record.and_then(|record| accept(&record)).is_err();
            }
            if any_refused && !is_heard {
                break;
            }
        }
        if count == 0 {
            complain(format_args!("{} holds no records", self.file.display()));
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
