//! Answering a file of records, one after another.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use dominoes_engine::{Record, RecordError};
use encoding_rs_io::DecodeReaderBytes;
use serde::Serialize;

use super::split::Splitter;

/// Where records come from.
#[derive(clap::Args)]
pub struct Input {
    /// A file of records, one a line or indented; `-` is standard input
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
}

/// How a file's records fared.
#[derive(Default)]
pub struct Tally {
    pub records: usize,
    refused: usize,
}

impl Tally {
    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(u8::from(self.refused > 0))
    }
}

#[derive(Serialize)]
struct Refused {
    error: RecordError,
}

pub fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("replies have only string keys")
}

impl Input {
    /// Prints `answer` for each record, or why it is refused. Each is flushed before the next is
    /// read, so that another program can take turns through a pipe.
    pub fn answer_each(
        &self,
        audience: Audience,
        mut answer: impl FnMut(&Record) -> Result<String, RecordError>,
    ) -> anyhow::Result<Tally> {
        let cannot_read = || format!("cannot read {}", self.file.display());
        let source = self.open().with_context(cannot_read)?;
        let mut splitter = Splitter::new(BufReader::new(DecodeReaderBytes::new(source)));
        let (mut tally, mut out) = (Tally::default(), io::stdout().lock());
        while let Some(piece) = splitter.next_piece().with_context(cannot_read)? {
            let reply = piece
                .text
                .and_then(|text| answer(&Record::from_json(&text)?));
            tally.records += 1;
            tally.refused += usize::from(reply.is_err());
            let (number, line) = (tally.records, piece.line);
            match (audience, reply) {
                (Audience::Programs, Ok(text)) => writeln!(out, "{text}"),
                (Audience::Programs, Err(error)) => {
                    writeln!(out, "{}", json_line(&Refused { error }))
                }
                (Audience::People, Ok(text)) => writeln!(out, "Record {number}: {text}"),
                (Audience::People, Err(error)) => {
                    let code = error.code;
                    writeln!(
                        out,
                        "Record {number}, from line {line}, is refused ({code}): {error}"
                    )
                }
            }?;
            out.flush()?;
        }
        if tally.records == 0 {
            eprintln!("dominoes: {} holds no records", self.file.display());
        }
        Ok(tally)
    }

    fn open(&self) -> io::Result<Box<dyn Read>> {
        if self.file.as_os_str() == "-" {
            return Ok(Box::new(io::stdin().lock()));
        }
        Ok(Box::new(File::open(&self.file)?))
    }
}
