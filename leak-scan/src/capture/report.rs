//! The result of checking a capture.

use std::fmt;

use serde::Serialize;

use crate::{Declaration, Finding, Verdict, Viewer, report::section};

/// The result of a [`Capture`](crate::Capture) check. It prints as a report for people.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CaptureReport {
    /// The outcome. Inconclusive if no view was found, or one is not what the rules give.
    pub verdict: Verdict,
    /// Who received the messages.
    pub viewer: Viewer,
    /// The lines searched.
    pub lines: u64,
    /// The views of this match found in them.
    pub views: u64,
    /// The steps of the match, its start included.
    pub steps: usize,
    /// The steps of which the capture has a view.
    pub steps_seen: usize,
    /// The leaks, each at its first line.
    pub findings: Vec<Finding>,
    /// Why the capture cannot be called clean, leaks aside.
    pub gaps: Vec<String>,
    /// What is revealed on purpose.
    pub declared: Vec<Declaration>,
}

impl fmt::Display for CaptureReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Capture of viewer {}", self.viewer)?;
        section(f, "Declared", &self.declared)?;
        let limit = "Outside its views, a frame is only searched: a total or a hash would pass.";
        section(f, "Not covered", [limit])?;
        section(f, "Unexplained", &self.gaps)?;
        for finding in &self.findings {
            writeln!(f, "\nLEAK {finding}")?;
        }
        write!(
            f,
            "\n{}: {} lines, {} views, {} of {} steps",
            self.verdict, self.lines, self.views, self.steps_seen, self.steps
        )
    }
}
