//! A file of records.

use std::io::{self, Read};
use std::marker::PhantomData;

use super::{Record, RecordError};
use crate::base::family::Family;
use crate::base::record_file::{RecordSplitter, RecordText};

/// Reads a file's records: one a line, indented or in a JSON array; in UTF-8, or in UTF-16 with a
/// byte order mark. It needs the `files` feature.
///
/// A damaged record gets its own error, and those after it are still read. No record waits for the
/// one after it, so a program can take turns through a pipe. After an [`io::Error`], stop.
///
/// ```
/// use dominoes_engine::RecordFile;
///
/// let file = br#"[{"format":1,"style":"cuban","hands":[], {"format":1,"style":"cuban","hands":[]}]"#;
/// let entries = RecordFile::new(&file[..]).collect::<Result<Vec<_>, _>>()?;
/// assert!(entries[0].record.is_err() && entries[1].record.is_ok());
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct RecordFile<'a, R>(RecordSplitter<'a>, PhantomData<R>);

/// What a [`RecordFile`] can read each record as.
pub trait FromRecordJson: Sized {
    /// Reads one record.
    ///
    /// # Errors
    /// As [`Record::from_json`].
    fn from_record_json(json: &str) -> Result<Self, RecordError>;
}

impl<F: Family> FromRecordJson for Record<F> {
    fn from_record_json(json: &str) -> Result<Self, RecordError> {
        Self::from_json(json)
    }
}

/// What stands in one record's place in a [`RecordFile`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileEntry<R> {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The record, or why it cannot be read.
    pub record: Result<R, RecordError>,
}

impl<'a, R> RecordFile<'a, R> {
    /// Starts on a file's bytes, which need no buffering.
    pub fn new(bytes: impl Read + 'a) -> Self {
        Self(RecordSplitter::new(bytes), PhantomData)
    }

    /// Starts on text that is already decoded. A browser's program that calls only this leaves out
    /// the decoder and its large tables.
    pub fn from_text(text: &'a str) -> Self {
        Self(RecordSplitter::from_utf8(text.as_bytes()), PhantomData)
    }
}

impl<R: FromRecordJson> Iterator for RecordFile<'_, R> {
    type Item = io::Result<FileEntry<R>>;

    fn next(&mut self) -> Option<Self::Item> {
        let parse = |RecordText { line, json }| {
            let json = json.map_err(RecordError::bad);
            let record = json.and_then(|json| R::from_record_json(&json));
            FileEntry { line, record }
        };
        Some(self.0.next_record().transpose()?.map(parse))
    }
}
