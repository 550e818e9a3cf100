//! Searching parts of a capture, and keeping what is found or left unexplained.

use std::{collections::HashSet, fmt::Display};

use super::Capture;
use crate::{
    Check, Finding, Game, Hidden, Manifest,
    json::{Node, Path, excerpt},
    search::{Search, SecretFinder, Vocabulary},
};

/// A broken host may spoil every line; this many gaps, and this many findings, are kept.
const MOST_KEPT: usize = 20;

#[derive(Clone, Copy)]
pub(super) enum Sought {
    Everything,
    Secrets,
    HostSecrets,
}

pub(super) struct Ledger<'a, G: Game> {
    capture: &'a Capture,
    game: &'a G,
    history: &'a [G::State],
    vocabulary: Vocabulary,
    all_secrets: SecretFinder,
    host_secrets: SecretFinder,
    /// The paths that have a gap, without their numbers, so that each is named once.
    named: HashSet<String>,
    pub manifest: Manifest,
    pub line: usize,
    pub findings: Vec<Finding>,
    pub gaps: Vec<String>,
}

impl<'a, G: Game> Ledger<'a, G> {
    pub fn new(capture: &'a Capture, game: &'a G, history: &'a [G::State]) -> Self {
        let mut manifest = game.manifest();
        manifest.number_keys.extend_from_slice(&capture.host_keys);
        let mut secrets = game.hidden(&history[0], capture.viewer).secrets;
        secrets.extend_from_slice(&capture.secrets);
        Self {
            capture,
            game,
            history,
            vocabulary: Vocabulary::new(&manifest.pieces),
            all_secrets: SecretFinder::new(&secrets),
            host_secrets: SecretFinder::new(&capture.secrets),
            named: HashSet::new(),
            manifest,
            line: 0,
            findings: Vec::new(),
            gaps: Vec::new(),
        }
    }

    pub fn search(&mut self, node: &Node, path: &Path, step: usize, sought: Sought) {
        let (state, viewer) = (&self.history[step], self.capture.viewer);
        let (hidden, secrets) = match sought {
            Sought::Everything => (self.game.hidden(state, viewer), &self.all_secrets),
            Sought::Secrets => (Hidden::default(), &self.all_secrets),
            Sought::HostSecrets => (Hidden::default(), &self.host_secrets),
        };
        let search = Search {
            manifest: &self.manifest,
            vocabulary: &self.vocabulary,
            secrets,
            hidden: &hidden,
            round: self.game.moment(state).round,
            mixes_rounds: false,
            passes_over: &|_| false,
        };
        if let Some(hit) = search.tree(node, path, "") {
            self.found(hit.path, step, hit.detail);
        }
    }

    pub fn found(&mut self, path: String, step: usize, detail: String) {
        let finding = Finding {
            check: Check::Search,
            viewer: self.capture.viewer,
            channel: "capture",
            path,
            step,
            line: Some(self.line),
            detail,
            records: vec![self.game.record(&self.history[step])],
        };
        let findings = &mut self.findings;
        if findings.len() < MOST_KEPT && !findings.iter().any(|f| f.is_same_leak(&finding)) {
            findings.push(finding);
        }
    }

    /// Notes that what lies at `place` is not accounted for.
    pub fn gap(&mut self, place: impl Display, why: impl Display) {
        let place = excerpt(&place.to_string(), 0);
        let shape = place.replace(|c: char| c.is_ascii_digit(), "");
        if self.gaps.len() < MOST_KEPT && self.named.insert(shape) {
            self.gaps.push(format!("line {}: {place} {why}", self.line));
        }
    }

    /// Only the first of two fields with one key is compared, so the second could hold anything.
    pub fn check_keys(&mut self, node: &Node, path: &Path) {
        let mut keys = HashSet::new();
        if let Some((key, _)) = node.fields().iter().find(|(key, _)| !keys.insert(key)) {
            self.gap(Path::Key(path, key), "is given twice");
        }
        node.each_child(path, |child, path| self.check_keys(child, path));
    }
}
