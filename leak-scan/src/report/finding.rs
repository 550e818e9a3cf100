//! One leak, with what it takes to see it again.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use crate::Viewer;

/// One of the audit's checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Check {
    /// A hidden piece or secret was written out.
    Search,
    /// Two worlds that the viewer cannot tell apart sent different bytes.
    Twins,
    /// The deal can be guessed.
    Entropy,
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Search => "search",
            Self::Twins => "twins",
            Self::Entropy => "entropy",
        })
    }
}

/// A leak.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The check that caught it.
    pub check: Check,
    /// Who was told. A guessable deal is open even to a spectator.
    pub viewer: Viewer,
    /// The channel that carried it.
    pub channel: &'static str,
    /// Where in the message, as a JSON path.
    pub path: String,
    /// How many moves had been made.
    pub step: usize,
    /// In a capture, the line, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// What was seen, in words.
    pub detail: String,
    /// The match, cut at `step`; from twins, also the twin that was sent something else.
    pub records: Vec<Value>,
}

impl Finding {
    pub(crate) fn entropy(detail: String) -> Self {
        Self {
            check: Check::Entropy,
            viewer: Viewer::SPECTATOR,
            channel: "deal",
            path: "$".into(),
            step: 0,
            line: None,
            detail,
            records: Vec::new(),
        }
    }

    /// Whether two findings are one leak, seen at different steps or seats.
    pub(crate) fn is_same_leak(&self, other: &Self) -> bool {
        let shape = |finding: &Self| finding.path.replace(|c: char| c.is_ascii_digit(), "");
        (self.check, self.channel) == (other.check, other.channel) && shape(self) == shape(other)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}] viewer {}, ", self.check, self.viewer)?;
        write!(f, "channel {}, path {}, ", self.channel, self.path)?;
        write!(f, "step {}", self.step)?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        write!(f, "\n  {}", self.detail)
    }
}
