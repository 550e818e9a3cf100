//! The result of checking a capture.

use std::fmt;

use serde::Serialize;

use crate::{Check, Declaration, Finding, Verdict, Viewer, report::section};

const LIMITS: [&str; 2] = [
    "Host keys, and what a host or a person is free to choose, such as a name, are only searched.",
    "When a message is sent, how it is spaced, its headers, and the order of its keys.",
];

/// The result of a [`Capture`](crate::Capture) check. It prints as a report for people.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CaptureReport {
    /// The outcome. Inconclusive if anything is not accounted for, or a view is missing.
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
        section(f, "Not covered", LIMITS)?;
        section(f, "Unexplained", &self.gaps)?;
        for finding in &self.findings {
            writeln!(f, "\nLEAK {finding}")?;
        }
        if self
            .findings
            .iter()
            .any(|finding| finding.check == Check::Search)
        {
            writeln!(
                f,
                "\nIf a field is your own and only looks like a tile, as a score does, name it with --host-key."
            )?;
        }
        write!(
            f,
            "\n{}: {} lines, {} views, {} of {} steps",
            self.verdict, self.lines, self.views, self.steps_seen, self.steps
        )
    }
}
