//! Following a capture frame by frame.

use std::collections::BTreeSet;

use super::{Capture, CaptureReport};
use crate::{
    Check, Finding, Game, Hidden, Manifest, Verdict,
    compare::in_nodes,
    json::{Node, Path},
    search::{Search, SecretFinder, Vocabulary},
};

/// A broken host may spoil every line; this many gaps, and this many findings, are kept.
const MOST_KEPT: usize = 20;

pub(super) struct Frames<'a, G: Game> {
    capture: &'a Capture,
    game: &'a G,
    history: &'a [G::State],
    manifest: Manifest,
    vocabulary: Vocabulary,
    all_secrets: SecretFinder,
    host_secrets: SecretFinder,
    /// The keys by which a view is known.
    view_keys: Vec<String>,
    steps_seen: BTreeSet<usize>,
    line: usize,
    report: CaptureReport,
}

impl<'a, G: Game> Frames<'a, G> {
    pub fn new(capture: &'a Capture, game: &'a G, history: &'a [G::State]) -> Self {
        let mut manifest = game.manifest();
        manifest.number_keys.extend_from_slice(&capture.host_keys);
        let mut secrets = game.hidden(&history[0], capture.viewer).secrets;
        secrets.extend_from_slice(&capture.secrets);
        let mut frames = Self {
            capture,
            game,
            history,
            vocabulary: Vocabulary::new(&manifest.pieces),
            all_secrets: SecretFinder::new(&secrets),
            host_secrets: SecretFinder::new(&capture.secrets),
            view_keys: Vec::new(),
            steps_seen: BTreeSet::new(),
            line: 0,
            report: CaptureReport {
                verdict: Verdict::Inconclusive,
                viewer: capture.viewer,
                lines: 0,
                views: 0,
                steps: history.len(),
                steps_seen: 0,
                findings: Vec::new(),
                gaps: Vec::new(),
                declared: manifest.declared.clone(),
            },
            manifest,
        };
        let first_view = frames.expected_view(0);
        let first_view = Node::read(&first_view);
        let keys = first_view.fields().iter().map(|(key, _)| key.to_string());
        frames.view_keys = keys.collect();
        frames
    }

    pub fn check(&mut self, number: usize, line: &str) {
        self.line = number;
        self.report.lines += 1;
        let frame = Node::read(line);
        let frame = frame.unquoted();
        self.check_views(&frame, &Path::Root);
        self.check_around_views(&frame, &Path::Root);
    }

    pub fn finish(mut self) -> CaptureReport {
        if self.report.views == 0 {
            let gap = "the capture has no view of this match, one message to a line";
            self.report.gaps.push(gap.into());
        }
        self.report.steps_seen = self.steps_seen.len();
        self.report.verdict = Verdict::of(&self.report.findings, &self.report.gaps);
        self.report
    }

    fn check_views(&mut self, node: &Node, path: &Path) {
        match self.step_of_view(node) {
            Some(step) => self.check_view(node, path, step),
            None => node.each_child(path, |child, path| self.check_views(child, path)),
        }
    }

    fn check_view(&mut self, view: &Node, path: &Path, step: usize) {
        if !self.is_of_this_match(view, step) {
            self.gap(format!(
                "{path} is a view of another match, or of a later step"
            ));
            return self.search(view, path, 0, Sought::Secrets);
        }
        self.report.views += 1;
        self.steps_seen.insert(step);
        self.search(view, path, step, Sought::Everything);
        let expected = self.expected_view(step);
        let host_keys = &self.capture.host_keys;
        let expected = Node::read(&expected).without(host_keys);
        if let Some(found) = in_nodes(&view.clone().without(host_keys), &expected, path) {
            let (path, sent, due) = (found.path, found.real, found.twin);
            self.gap(format!("{path} is {sent}, where the rules give {due}"));
        }
    }

    fn check_around_views(&mut self, node: &Node, path: &Path) {
        if self.step_of_view(node).is_some() {
            return;
        }
        if self.holds_view(node) {
            for (key, _) in node.fields() {
                self.check_around_views(&Node::Text(key.clone()), &Path::Key(path, key));
            }
            return node.each_child(path, |child, path| self.check_around_views(child, path));
        }
        let latest = self.steps_seen.last().copied().unwrap_or(0);
        if latest + 1 == self.history.len() {
            return self.search(node, path, latest, Sought::HostSecrets);
        }
        // A host may announce a move just before the view that shows it, but nothing later.
        let announced = self.step_named(node).filter(|&step| step == latest + 1);
        self.search(node, path, announced.unwrap_or(latest), Sought::Everything);
    }

    fn search(&mut self, node: &Node, path: &Path, step: usize, sought: Sought) {
        let state = &self.history[step];
        let (hidden, secrets) = match sought {
            Sought::Everything => (self.hidden(step), &self.all_secrets),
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
        };
        let Some(hit) = search.tree(node, path, "") else {
            return;
        };
        let finding = Finding {
            check: Check::Search,
            viewer: self.capture.viewer,
            channel: "capture",
            path: hit.path,
            step,
            line: Some(self.line),
            detail: hit.detail,
            records: vec![self.game.record(state)],
        };
        let findings = &mut self.report.findings;
        if findings.len() < MOST_KEPT && !findings.iter().any(|f| f.is_same_leak(&finding)) {
            findings.push(finding);
        }
    }

    fn hidden(&self, step: usize) -> Hidden {
        self.game.hidden(&self.history[step], self.capture.viewer)
    }

    fn expected_view(&self, step: usize) -> String {
        let channel = self.manifest.channels.first().map_or("", |main| main.name);
        let messages = self
            .game
            .sent(&self.history[step], self.capture.viewer, channel);
        messages.into_iter().map(|message| message.body).collect()
    }

    fn step_named(&self, node: &Node) -> Option<usize> {
        node.get(self.manifest.step_key)?.as_u64()?.try_into().ok()
    }

    /// A view gives its step, and has most of the keys that a view should have.
    fn step_of_view(&self, node: &Node) -> Option<usize> {
        let step = self.step_named(node)?;
        let present = self.view_keys.iter().filter(|key| node.get(key).is_some());
        (present.count() * 2 > self.view_keys.len()).then_some(step)
    }

    fn holds_view(&self, node: &Node) -> bool {
        let mut holds = self.step_of_view(node).is_some();
        node.each_child(&Path::Root, |child, _| holds |= self.holds_view(child));
        holds
    }

    /// Masked text, such as a commitment, differs from one match to the next.
    fn is_of_this_match(&self, view: &Node, step: usize) -> bool {
        if step >= self.history.len() {
            return false;
        }
        let (view, expected) = (view.to_string(), self.expected_view(step));
        let marks = self.hidden(step).masked;
        let mut due = marks.iter().filter(|mark| expected.contains(*mark));
        due.all(|mark| view.contains(mark))
    }

    fn gap(&mut self, what: String) {
        if self.report.gaps.len() < MOST_KEPT {
            self.report.gaps.push(format!("line {}: {what}", self.line));
        }
    }
}

#[derive(Clone, Copy)]
enum Sought {
    Everything,
    Secrets,
    HostSecrets,
}
