//! One leak, with what it takes to see it again.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;
use serde_json::Value;

use crate::text::join;
use crate::{Difference, LeakSite, Viewer};

/// How many of a match's last moves are printed.
const MOVES_SHOWN: usize = 4;
/// How many of a finding's paths are printed.
const PATHS_SHOWN: usize = 4;

/// One of the scanner's checks.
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

/// A leak. The fields from `viewer` to `records` describe its earliest example, and the fields from
/// `fields` to `times` describe every time that it showed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The check that caught it.
    pub check: Check,
    /// Who was told.
    pub viewer: String,
    /// The channel that carried it.
    pub channel: String,
    /// Where in the message it was, as a JSON path.
    pub path: String,
    /// How many moves had been made.
    pub step: usize,
    /// In a capture, the line, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// What was seen, in words.
    pub detail: String,
    /// The real world and its twin side by side, if twins caught it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sight: Option<Sighting>,
    /// The real match, cut at `step`, and then its twin, if twins caught it.
    pub records: Vec<Value>,
    /// Each channel that carried it, with the field of that channel.
    pub fields: BTreeSet<String>,
    /// Everybody who was told.
    pub viewers: BTreeSet<String>,
    /// The entries that a baseline needs to accept it. Only a finding of twins has any.
    pub places: BTreeSet<LeakSite>,
    /// How many times it showed.
    pub times: u64,
    /// The file from which it can be replayed, once somebody has saved one.
    pub file: Option<String>,
}

impl Finding {
    /// A finding that the deal can be guessed, for the reason in `detail`. Even a spectator could
    /// guess it.
    pub fn guessable_deal(detail: impl Into<String>) -> Self {
        let spectator = Viewer::SPECTATOR.to_string();
        Self::new(Check::Entropy, spectator, "deal", "$".into(), detail.into())
    }

    /// A leak that has shown once, at step 0, and has no records.
    pub(crate) fn new(
        check: Check,
        viewer: String,
        channel: &str,
        path: String,
        detail: String,
    ) -> Self {
        Self {
            check,
            viewers: [viewer.clone()].into(),
            viewer,
            channel: channel.into(),
            path,
            step: 0,
            line: None,
            detail,
            sight: None,
            records: Vec::new(),
            fields: BTreeSet::new(),
            places: BTreeSet::new(),
            times: 1,
            file: None,
        }
    }

    /// The leak that `sight` shows. `records` are the real match and its twin.
    pub(crate) fn of_twins(sight: Sighting, records: [Value; 2]) -> Self {
        let Difference { channel, path, .. } = sight.difference.clone();
        let viewer = sight.viewer.clone();
        let reply = in_reply_to(sight.request.as_deref());
        let detail = format!("real: {}; twin: {}{reply}", sight.real, sight.twin);
        Self {
            step: sight.step,
            sight: Some(sight),
            records: records.into(),
            ..Self::new(Check::Twins, viewer, &channel, path, detail)
        }
    }

    /// Says in one line where the leak is, and who is told.
    pub fn title(&self) -> String {
        if self.places.is_empty() {
            let (check, viewer, channel) = (self.check, &self.viewer, &self.channel);
            let line = self.line.map(|line| format!(", line {line}"));
            return format!(
                "[{check}] viewer {viewer}, channel {channel}, path {}, step {}{}",
                self.path,
                self.step,
                line.unwrap_or_default()
            );
        }
        let zones = BTreeSet::from_iter(self.places.iter().flat_map(|site| &site.zone));
        let (fields, viewers) = (join(&self.fields), join(&self.viewers));
        format!("{fields}: tells {viewers} about {}", join(zones))
    }

    /// Says in a few lines what was seen.
    pub fn body(&self) -> String {
        let Some(sight) = &self.sight else {
            return self.detail.clone();
        };
        let phases = BTreeSet::from_iter(self.places.iter().map(|site| &site.phase));
        let paths = BTreeSet::from_iter(self.places.iter().map(|site| &site.path));
        let more = (paths.len() > PATHS_SHOWN).then_some("…");
        let paths = paths.into_iter().take(PATHS_SHOWN).map(String::as_str);
        let (times, phases, paths) = (self.times, join(phases), join(paths.chain(more)));
        let replay = self.file.iter();
        let replay = replay.map(|file| format!("\nTo see it again: leak-scan replay {file}"));
        format!(
            "{sight}\nSeen {times} times, in phase {phases}, at {paths}{}",
            String::from_iter(replay)
        )
    }
}

/// Prints the [title](Finding::title), and then the [body](Finding::body).
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.title(), self.body())
    }
}

/// What one viewer was sent in a match and in its twin. It prints as a few lines.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sighting {
    /// Who was sent it.
    pub viewer: String,
    /// How many moves had been made.
    pub step: usize,
    /// The phase of the match at that step.
    pub phase: String,
    /// The channel and the path in its JSON, joined by dots.
    pub path: String,
    /// What the viewer had asked, if the message is a reply.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<String>,
    /// What the real match has at that path.
    pub real: String,
    /// What the twin has at that path.
    pub twin: String,
    /// How the twin was made, in words that follow "The twin".
    pub change: String,
    /// Each hidden zone that differs: its name, what it really holds, and what it holds in the twin.
    pub zones: Vec<[String; 3]>,
    /// The moves of the match, each with its seat, if they are known.
    pub moves: Vec<String>,
    #[serde(skip)]
    pub(crate) difference: Difference,
}

impl Sighting {
    /// A sighting with no request, zones or moves.
    pub(crate) fn new(
        viewer: &str,
        step: usize,
        phase: &str,
        difference: Difference,
        change: &str,
    ) -> Self {
        Self {
            viewer: viewer.into(),
            step,
            phase: phase.into(),
            path: difference.dotted_path.clone(),
            request: None,
            real: difference.real.clone(),
            twin: difference.twin.clone(),
            change: change.into(),
            zones: Vec::new(),
            moves: Vec::new(),
            difference,
        }
    }
}

impl fmt::Display for Sighting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (viewer, path, change) = (&self.viewer, &self.path, &self.change);
        let reply = in_reply_to(self.request.as_deref());
        write!(f, "At step {}, in phase {}, ", self.step, self.phase)?;
        writeln!(f, "viewer {viewer} was sent {path}{reply}:")?;
        writeln!(f, "  real: {}\n  twin: {}", self.real, self.twin)?;
        write!(
            f,
            "The twin {change}. Should {viewer} be able to tell these apart?"
        )?;
        for [zone, real, twin] in &self.zones {
            write!(f, "\n  {zone}, real: {real}\n  {zone}, twin: {twin}")?;
        }
        if !self.moves.is_empty() {
            let omitted = self.moves.len().saturating_sub(MOVES_SHOWN);
            let ellipsis = if omitted > 0 { "…; " } else { "" };
            write!(f, "\nMoves: {ellipsis}{}", self.moves[omitted..].join("; "))?;
        }
        Ok(())
    }
}

/// The words that follow a message's description, if the message answers a request.
pub(crate) fn in_reply_to(request: Option<&str>) -> String {
    request.map_or_else(String::new, |request| format!(", in reply to {request}"))
}
