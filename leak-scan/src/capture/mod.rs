//! Checking what one viewer was really sent, by any host, against the finished match.

mod coverage;
mod frames;
mod framing;
mod har;
mod headers;
mod host;
mod ledger;
mod report;
mod totals;

use std::io::{self, BufRead, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use self::frames::Frames;
use self::framing::Piece;
pub(crate) use self::host::Host;
#[cfg(feature = "dominoes")]
pub(crate) use self::host::{Part, Reading, Sink, Total};
pub use self::report::CaptureReport;
use crate::{Game, Secret, Viewer};

/// The largest capture read, in bytes.
const LARGEST: u64 = 256 << 20;
/// The longest secret sought, in bytes. Each of its parts is sought in a dozen encodings.
const LONGEST_SECRET: usize = 2048;

/// The check of a capture: the JSON messages that a viewer received, as lines, an array or a HAR
/// file.
///
/// Each view is searched against what was hidden at its step, and compared with the view that the
/// rules give. The rest of a frame is searched against its own view, or else the last one received.
/// Once the match has ended, its record and secret may be sent outside a view.
///
/// The verdict is clean only if every field is in a view or under one of `host_keys`, and there is
/// a view at each of the viewer's turns (for a spectator, in each round) and at the end, in order.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Capture {
    /// Who received the messages.
    pub viewer: Viewer,
    /// The host's own secrets that this viewer must never see, such as other seats' tokens.
    pub secrets: Vec<Secret>,
    /// Keys whose values are the host's own, in a view or around it. Their text is searched, but
    /// they are not compared with the rules' view, and their numbers are not read as pieces.
    pub host_keys: Vec<String>,
}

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
    #[error("{0} is longer than {LONGEST_SECRET} bytes: give a part of it")]
    SecretTooLong(String),
    /// The record is damaged, or its match is not over.
    #[error("cannot use the record: {0}")]
    Record(String),
    /// The viewer holds a seat that the table does not have.
    #[error("viewer {0} is not at this table of {1} seats")]
    NoSuchSeat(Viewer, usize),
}

impl Capture {
    /// The check of what `viewer` received, with no secrets but the match's own.
    pub fn new(viewer: Viewer) -> Self {
        Self {
            viewer,
            secrets: Vec::new(),
            host_keys: Vec::new(),
        }
    }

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
    ) -> Result<CaptureReport, CaptureError> {
        self.check_from(None, game, history, lines)
    }

    pub(crate) fn check_from<'a, G: Game>(
        &'a self,
        host: Option<&'a mut dyn Host>,
        game: &'a G,
        history: &'a [G::State],
        lines: impl BufRead,
    ) -> Result<CaptureReport, CaptureError> {
        self.secrets.iter().try_for_each(check_secret)?;
        let empty = || CaptureError::Record("it has no steps".into());
        let seats = game.moment(history.first().ok_or_else(empty)?).seats;
        if self.viewer.seats().any(|seat| seat >= seats) {
            return Err(CaptureError::NoSuchSeat(self.viewer, seats));
        }
        let mut frames = Frames::new(self, game, history, host);
        let text = read_text(lines)?;
        let mut check = |line, piece: Piece| frames.check(line, piece);
        match har::split_har(&text, &mut check) {
            Some(read) => read.map_err(CaptureError::Har)?,
            None => framing::split(&text, &mut check),
        }
        Ok(frames.finish())
    }
}

fn check_secret(Secret { name, bytes }: &Secret) -> Result<(), CaptureError> {
    match bytes.trim_ascii().len() {
        0 => Err(CaptureError::EmptySecret(name.clone())),
        _ if bytes.len() > LONGEST_SECRET => Err(CaptureError::SecretTooLong(name.clone())),
        _ => Ok(()),
    }
}

/// UTF-8, or UTF-16 with its mark.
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
    match decoded.take(LARGEST + 1).read_to_end(&mut bytes) {
        Err(source) => Err(unreadable(&bytes, source)),
        Ok(length) if length as u64 > LARGEST => Err(CaptureError::TooLarge),
        Ok(_) => String::from_utf8(bytes).map_err(|cause| {
            let read = &cause.as_bytes()[..cause.utf8_error().valid_up_to()];
            unreadable(
                read,
                io::Error::new(io::ErrorKind::InvalidData, "it is not UTF-8"),
            )
        }),
    }
}
