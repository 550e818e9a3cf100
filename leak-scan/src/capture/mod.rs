//! Checking what one viewer was really sent, by any host, against the finished match.

mod frames;
mod report;

use std::io::{self, BufRead, Read};

use self::frames::Frames;
pub use self::report::CaptureReport;
use crate::{Game, Secret, Viewer};

/// The longest line read, in bytes.
const LONGEST_LINE: u64 = 16 << 20;

/// The check of a capture: JSON lines, one for each message that a viewer received.
///
/// Views may lie anywhere inside the host's own frames, as objects or as quoted JSON. Each is
/// searched against what was hidden at its step, and compared with the view that the rules give.
/// The rest of a frame is searched against the latest step seen. Once the last view has come, the
/// record and the match's secret may be sent outside a view.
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
    /// A line is longer than 16 MiB.
    #[error("line {0} of the capture is longer than 16 MiB")]
    LineTooLong(usize),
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
    /// If the lines cannot be read, there are no states, or the viewer is not at the table.
    pub fn check<G: Game>(
        &self,
        game: &G,
        history: &[G::State],
        mut lines: impl BufRead,
    ) -> Result<CaptureReport, CaptureError> {
        let empty = || CaptureError::Record("it has no steps".into());
        let seats = game.moment(history.first().ok_or_else(empty)?).seats;
        if self.viewer.seats().any(|seat| seat >= seats) {
            return Err(CaptureError::NoSuchSeat(self.viewer, seats));
        }
        let mut frames = Frames::new(self, game, history);
        for number in 1.. {
            let Some(line) = read_line(&mut lines, number)? else {
                break;
            };
            let line = line.trim_start_matches('\u{feff}').trim();
            if !line.is_empty() {
                frames.check(number, line);
            }
        }
        Ok(frames.finish())
    }
}

fn read_line(lines: &mut impl BufRead, line: usize) -> Result<Option<String>, CaptureError> {
    let mut text = String::new();
    match lines.take(LONGEST_LINE + 1).read_line(&mut text) {
        Err(source) => Err(CaptureError::Unreadable { line, source }),
        Ok(length) if length as u64 > LONGEST_LINE => Err(CaptureError::LineTooLong(line)),
        Ok(0) => Ok(None),
        Ok(_) => Ok(Some(text)),
    }
}
