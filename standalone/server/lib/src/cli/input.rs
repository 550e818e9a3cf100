//! Answering a file of records, one after another.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use dominoes_engine::family::{Family, Record, RecordFile};
use dominoes_engine::trains::TrainGames;
use dominoes_engine::{AnyRecord, LineGames};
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

/// What a command does with each record of the family `F`.
pub trait Answer<F: Family> {
    /// What [`Answer::accept`] finds out, and the answer is made from.
    type Accepted;

    /// Requires a record that can be answered. Any slow work belongs in [`Answer::answer`], which
    /// is not run once a reader such as `head` has left.
    fn accept(&self, record: &Record<F>) -> Result<Self::Accepted, AnswerError>;

    fn answer(&self, record: &Record<F>, accepted: Self::Accepted) -> Result<String, AnswerError>;
}

/// The answer to a record, which is empty if nobody is there to read it.
fn reply<F: Family>(
    command: &impl Answer<F>,
    record: &Record<F>,
    has_reader: bool,
) -> Result<String, AnswerError> {
    let accepted = command.accept(record)?;
    if !has_reader {
        return Ok(String::new());
    }
    command.answer(record, accepted)
}

impl Input {
    /// Prints the command's answer to each record, or why it is refused. Each answer is
    /// flushed before the next record is read, so a program can take turns through a pipe.
    ///
    /// The status is that of the whole file, even if a reader such as `head` leaves early.
    pub fn answer_each(
        &self,
        audience: Audience,
        command: &(impl Answer<LineGames> + Answer<TrainGames>),
    ) -> anyhow::Result<ExitCode> {
        let cannot_read = || format!("cannot read {}", self.file.display());
        let entries = RecordFile::new(self.open().with_context(cannot_read)?);
        let mut count = 0;
        let mut any_refused = false;
        let mut has_reader = true;
        for entry in entries {
            let entry = entry.with_context(cannot_read)?;
            let reply = match entry.record {
                Ok(AnyRecord::Line(record)) => reply(command, &record, has_reader),
                Ok(AnyRecord::Trains(record)) => reply(command, &record, has_reader),
                Err(error) => Err(error.into()),
            };
            count += 1;
            any_refused |= reply.is_err();
            has_reader = has_reader && print(&audience.text(count, entry.line, reply))?;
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
