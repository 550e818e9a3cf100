//! Checking what one viewer was really sent, by any host, against the finished match.
//!
//! A capture is a file of the messages that a viewer received. A frame is one such message, which may
//! hold a view among fields of the host's own.

mod checker;
mod framing;
mod har;
mod headers;
mod host;
mod received_views;
mod searcher;
mod settings;
mod totals;

use std::io::{self, BufRead, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use self::checker::Checker;
use self::framing::Item;
pub use self::host::{ExpectedView, FramePart, HiddenTotal, HostFormat, PartVisitor};
pub use self::settings::Capture;
use crate::{Game, Report, Secret, Viewer};

/// The largest capture read, in bytes.
const MAX_CAPTURE_BYTES: u64 = 256 << 20;
/// The longest secret sought, in bytes. Each of its parts is sought in a dozen encodings.
const MAX_SECRET_BYTES: usize = 2048;

/// A capture that could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CaptureError {
    /// Reading failed.
    #[error("cannot read line {line} of the capture: {source}")]
    Unreadable {
        /// The line, counted from 1.
        line: usize,
        /// The cause.
        source: io::Error,
    },
    /// It is over 256 MiB.
    #[error("the capture is over 256 MiB")]
    TooLarge,
    /// It is a HAR file that cannot be read.
    #[error("cannot read the HAR file: {0}")]
    Har(String),
    /// A secret is blank, as an unset variable leaves it, so nothing would be sought.
    #[error("{0} is empty")]
    EmptySecret(String),
    /// A secret is longer than 2,048 bytes.
    #[error("{0} is longer than {MAX_SECRET_BYTES} bytes: give a part of it")]
    SecretTooLong(String),
    /// The record is damaged, or its match is not over.
    #[error("cannot use the record: {0}")]
    Record(String),
    /// The viewer holds a seat that the table does not have.
    #[error("viewer {0} is not at this table of {1} seats")]
    NoSuchSeat(Viewer, usize),
}

impl Capture {
    /// Checks `lines` against every state of the finished match, first to last.
    ///
    /// # Errors
    /// If the lines cannot be read, there are no states, the viewer is not at the table, or a
    /// secret is blank or too long.
    pub fn check<G: Game>(
        &self,
        game: &G,
        history: &[G::State],
        lines: impl BufRead,
    ) -> Result<Report, CaptureError> {
        self.check_frames(None, game, history, lines)
    }

    /// As [`Capture::check`], for a host whose frames `host` explains, so that their fields need not
    /// be in `host_keys`.
    ///
    /// # Errors
    /// As [`Capture::check`].
    pub fn check_with_host<G: Game>(
        &self,
        host: &mut dyn HostFormat,
        game: &G,
        history: &[G::State],
        lines: impl BufRead,
    ) -> Result<Report, CaptureError> {
        self.check_frames(Some(host), game, history, lines)
    }

    fn check_frames<'a, G: Game>(
        &'a self,
        host: Option<&'a mut dyn HostFormat>,
        game: &'a G,
        history: &'a [G::State],
        lines: impl BufRead,
    ) -> Result<Report, CaptureError> {
        self.secrets.iter().try_for_each(check_secret)?;
        let empty = || CaptureError::Record("it has no steps".into());
        let seats = game.moment(history.first().ok_or_else(empty)?).seats;
        if self.viewer.seats().any(|seat| seat >= seats) {
            return Err(CaptureError::NoSuchSeat(self.viewer, seats));
        }
        let mut checker = Checker::new(self, game, history, host);
        let text = read_text(lines)?;
        let mut check = |line, item: Item| checker.check(line, item);
        match har::split_har(&text, &mut check) {
            Some(read) => read.map_err(CaptureError::Har)?,
            None => framing::split(&text, &mut check),
        }
        Ok(checker.finish())
    }
}

fn check_secret(Secret { name, bytes }: &Secret) -> Result<(), CaptureError> {
    match bytes.trim_ascii().len() {
        0 => Err(CaptureError::EmptySecret(name.clone())),
        _ if bytes.len() > MAX_SECRET_BYTES => Err(CaptureError::SecretTooLong(name.clone())),
        _ => Ok(()),
    }
}

/// Reads UTF-8, or UTF-16 that starts with a byte order mark.
fn read_text(source: impl Read) -> Result<String, CaptureError> {
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source);
    let mut bytes = Vec::new();
    let unreadable = |read: &[u8], source| {
        let line = 1 + read.iter().filter(|&&byte| byte == b'\n').count();
        CaptureError::Unreadable { line, source }
    };
    match decoded.take(MAX_CAPTURE_BYTES + 1).read_to_end(&mut bytes) {
        Err(source) => Err(unreadable(&bytes, source)),
        Ok(length) if length as u64 > MAX_CAPTURE_BYTES => Err(CaptureError::TooLarge),
        Ok(_) => String::from_utf8(bytes).map_err(|cause| {
            let read = &cause.as_bytes()[..cause.utf8_error().valid_up_to()];
            unreadable(
                read,
                io::Error::new(io::ErrorKind::InvalidData, "it is not UTF-8"),
            )
        }),
    }
}
