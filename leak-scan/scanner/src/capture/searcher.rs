//! Searching parts of a capture, and keeping what is found or left unexplained.

use std::{collections::HashSet, fmt::Display};

use super::settings::Capture;
use crate::json::{Node, Path};
use crate::scan::Leaks;
use crate::search::{Hit, Search, SecretFinder};
use crate::text::excerpt;
use crate::{Finding, Game, Hidden, Manifest, Vocabulary};

/// A broken host may have a fault on every line, so only this many gaps and findings are kept.
const MAX_KEPT: usize = 20;

#[derive(Clone, Copy)]
pub(super) enum SearchFor {
    /// Hidden pieces and every secret.
    Everything,
    /// The match's secrets and the host's.
    Secrets,
    /// Only the secrets that the capture names.
    HostSecrets,
}

pub(super) struct Searcher<'a, G: Game> {
    capture: &'a Capture,
    game: &'a G,
    history: &'a [G::State],
    vocabulary: Vocabulary,
    all_secrets: SecretFinder,
    host_secrets: SecretFinder,
    /// The paths that have a gap, without their numbers, so that each is named once.
    gap_paths: HashSet<String>,
    pub manifest: Manifest,
    /// The line that is being checked.
    pub line: usize,
    pub leaks: Leaks<Finding>,
    pub gaps: Vec<String>,
}

impl<'a, G: Game> Searcher<'a, G> {
    pub fn new(capture: &'a Capture, game: &'a G, history: &'a [G::State]) -> Self {
        let manifest = game.manifest();
        let mut secrets = game.hidden(&history[0], capture.viewer).secrets;
        secrets.extend_from_slice(&capture.secrets);
        Self {
            capture,
            game,
            history,
            vocabulary: Vocabulary::new(&manifest.pieces),
            all_secrets: SecretFinder::new(&secrets),
            host_secrets: SecretFinder::new(&capture.secrets),
            gap_paths: HashSet::new(),
            manifest,
            line: 0,
            leaks: Leaks::default(),
            gaps: Vec::new(),
        }
    }

    pub fn search(&mut self, node: &Node, path: &Path, step: usize, search_for: SearchFor) {
        let state = &self.history[step];
        let (hidden, secrets) = match search_for {
            SearchFor::Everything => (
                self.game.hidden(state, self.capture.viewer),
                &self.all_secrets,
            ),
            SearchFor::Secrets => (Hidden::default(), &self.all_secrets),
            SearchFor::HostSecrets => (Hidden::default(), &self.host_secrets),
        };
        let search = Search {
            manifest: &self.manifest,
            host_keys: &self.capture.host_keys,
            vocabulary: &self.vocabulary,
            secrets,
            hidden: &hidden,
            round: self.game.moment(state).round,
            mixes_rounds: false,
            is_excused: &|_| false,
        };
        if let Some(hit) = search.tree(node, path, "") {
            self.add_hit(hit, step);
        }
    }

    pub fn add_hit(&mut self, hit: Hit, step: usize) {
        if self.leaks.count() < MAX_KEPT {
            let record = self.game.record(&self.history[step]);
            let mut finding = hit.into_finding(self.capture.viewer, "capture", step, record);
            finding.line = Some(self.line);
            self.leaks.add_search_finding(finding);
        }
    }

    /// Notes that what lies at `place` is not accounted for.
    pub fn gap(&mut self, place: impl Display, why: impl Display) {
        let place = excerpt(&place.to_string(), 0);
        let shape = place.replace(|c: char| c.is_ascii_digit(), "");
        if self.gaps.len() < MAX_KEPT && self.gap_paths.insert(shape) {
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
