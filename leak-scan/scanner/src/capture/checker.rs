//! Checking a capture frame by frame.

use std::collections::BTreeSet;
use std::convert::Infallible;

use super::{
    framing::Item,
    host::{ExpectedView, FramePart, HostFormat},
    received_views::ReceivedViews,
    searcher::{SearchFor, Searcher},
    settings::Capture,
    totals::AddedNumbers,
};
use crate::json::{Node, Path};
use crate::search::Hit;
use crate::text::excerpt;
use crate::{CaptureCounts, Difference, Game, Report, Viewer};

const LIMITS: [&str; 3] = [
    "Host keys, and what a host or a person is free to choose, such as a name, are only searched.",
    "A pair of numbers under a host key, unless it is in a list that is plainly a hand.",
    "When a message is sent, how it is spaced, its headers, and the order of its keys.",
];

pub(super) struct Checker<'a, G: Game> {
    capture: &'a Capture,
    game: &'a G,
    history: &'a [G::State],
    /// Without a host's format, the only known frame is a bare view.
    host: Option<&'a mut dyn HostFormat>,
    searcher: Searcher<'a, G>,
    /// The top-level keys of a view, by which one is recognized.
    view_keys: Vec<String>,
    received: ReceivedViews,
    added_numbers: AddedNumbers,
    /// The seats that the views say they are for.
    claimed: BTreeSet<usize>,
    /// The step of the last view received, which need not be the latest.
    step: Option<usize>,
    /// Whether this frame is of another match, whose pieces say nothing of this one's.
    is_foreign: bool,
    lines: u64,
    views: u64,
}

impl<'a, G: Game> Checker<'a, G> {
    pub fn new(
        capture: &'a Capture,
        game: &'a G,
        history: &'a [G::State],
        host: Option<&'a mut dyn HostFormat>,
    ) -> Self {
        let mut checker = Self {
            capture,
            game,
            history,
            host,
            searcher: Searcher::new(capture, game, history),
            view_keys: Vec::new(),
            received: ReceivedViews::default(),
            added_numbers: AddedNumbers::default(),
            claimed: BTreeSet::new(),
            step: None,
            is_foreign: false,
            lines: 0,
            views: 0,
        };
        let first_view = checker.expected_view(0);
        let first_view = Node::read(&first_view);
        checker.view_keys = first_view.keys().map(String::from).collect();
        checker
    }

    pub fn check(&mut self, line: usize, item: Item) {
        self.lines += u64::from(line != self.searcher.line);
        self.searcher.line = line;
        match item {
            Item::Message(message) => self.check_message(message),
            Item::Label(label) => self.check_label(label),
            Item::Header(text) => self.search(
                &Node::Text(text.into()),
                &Path::Root,
                self.search_for(SearchFor::Everything),
            ),
            Item::Page(text) => self.search(
                &Node::Text(text.into()),
                &Path::Root,
                self.search_for(SearchFor::Secrets),
            ),
            Item::Unreadable(text, why) => self.check_unreadable(text, &why),
        }
    }

    /// An event's name must be a word or two, and its id must be a count.
    fn check_label(&mut self, label: &str) {
        const MAX_LENGTH: usize = 32;
        let is_count = label.parse::<u32>().is_ok_and(|count| count < 1_000_000);
        if !is_count && (label.len() > MAX_LENGTH || label.contains(char::is_numeric)) {
            self.searcher.gap(
                "its framing",
                format!(
                    "has `{}`, which is neither a name nor a count",
                    excerpt(label, 0)
                ),
            );
        }
        self.search(
            &Node::Text(label.into()),
            &Path::Root,
            self.search_for(SearchFor::Everything),
        );
    }

    fn check_message(&mut self, message: &Node) {
        let unquoted = message.unquoted();
        let message = unquoted.as_ref().unwrap_or(message);
        if !matches!(message, Node::Array(_)) {
            return self.check_frame(message, &Path::Root);
        }
        message.each_child(&Path::Root, |frame, path| self.check_frame(frame, path));
        // The array itself may be a piece, or a secret's bytes.
        if !message.items().iter().any(Node::is_object) {
            self.search_around_views(message, &Path::Root, true);
        }
    }

    pub fn finish(mut self) -> Report {
        for (path, number, total) in self.added_numbers.matching_totals() {
            let hit = Hit {
                path: path.clone(),
                detail: format!("this number in the view is always {}", total.name),
                mention: None,
            };
            self.searcher.line = number.line;
            self.searcher.add_hit(hit, number.step);
        }
        let Searcher {
            manifest,
            mut leaks,
            mut gaps,
            ..
        } = self.searcher;
        let Ok(mut findings) = leaks.take_findings(|finding| Ok::<_, Infallible>(Some(finding)));
        let moments = Vec::from_iter(self.history.iter().map(|state| self.game.moment(state)));
        let viewer = self.capture.viewer;
        gaps.extend(self.received.gaps(&moments, viewer, manifest.round_key));
        let owner = Viewer::of(self.claimed);
        if owner.seats().any(|seat| !viewer.holds(seat)) {
            let unless = format!("unless {viewer} was really sent it, pass --viewer {owner}");
            if viewer.seats().any(|seat| owner.holds(seat)) {
                gaps.insert(
                    0,
                    format!("it has views of {owner}, as a hot seat's does: {unless}"),
                );
            } else {
                // Every other gap and finding would only repeat that the viewer is wrong.
                gaps = vec![format!("This is {owner}'s capture: {unless}")];
                findings.truncate(1);
            }
        }
        let mut report = Report {
            game: manifest.name.into(),
            matches: 1,
            views: self.views,
            capture: Some(CaptureCounts {
                viewer,
                lines: self.lines,
                steps: self.history.len(),
                steps_seen: self.received.steps(),
            }),
            findings,
            gaps,
            declared: manifest.declared,
            not_covered: LIMITS.map(String::from).into(),
            ..Report::default()
        };
        report.decide_verdict();
        report
    }

    fn check_unreadable(&mut self, line: &str, why: &str) {
        self.searcher.gap("it", why);
        // A fragment of JSON does not say which step or round its pieces belong to.
        let search_for = match line.contains('"') {
            true => SearchFor::HostSecrets,
            false => self.search_for(SearchFor::Everything),
        };
        self.search(&Node::Text(line.into()), &Path::Root, search_for);
    }

    fn check_frame(&mut self, frame: &Node, path: &Path) {
        self.searcher.check_keys(frame, path);
        self.is_foreign = false;
        match self.host.as_mut().and_then(|host| host.expand(frame)) {
            Some(Ok(whole)) => self.check_whole_frame(&whole, path),
            Some(Err(why)) => {
                self.searcher.gap(path, why);
                self.search(frame, path, self.search_for(SearchFor::HostSecrets));
            }
            None => self.check_whole_frame(frame, path),
        }
    }

    fn check_whole_frame(&mut self, frame: &Node, path: &Path) {
        let mut steps = Vec::new();
        self.check_views(frame, path, true, &mut steps);
        self.step = steps.into_iter().min().or(self.step);
        if self.step_of_view(frame).is_some() {
            return;
        }
        if !frame.is_object() {
            return self.check_part(frame, path, FramePart::Unexpected("is not a known frame"));
        }
        let Some(host) = self.host.take() else {
            return self.check_part(frame, path, FramePart::UnknownFields);
        };
        let step = self.step;
        host.classify(frame, path, step, &mut |node, path, part| {
            self.check_part(node, path, part);
        });
        self.host = Some(host);
    }

    fn check_views(&mut self, node: &Node, path: &Path, may_unquote: bool, steps: &mut Vec<usize>) {
        if let Some(step) = self.step_of_view(node) {
            return steps.extend(self.check_view(node, path, step));
        }
        if let Some(unquoted) = node.unquoted().filter(|_| may_unquote) {
            self.searcher.check_keys(&unquoted, path);
            return self.check_views(&unquoted, path, false, steps);
        }
        node.each_child(path, |child, path| {
            self.check_views(child, path, may_unquote, steps);
        });
    }

    /// Checks a view, and gives its step back if it is a view of this match.
    fn check_view(&mut self, view: &Node, path: &Path, step: usize) -> Option<usize> {
        let known_step = step.min(self.history.len() - 1);
        self.searcher
            .search(view, path, known_step, SearchFor::Secrets);
        if !self.is_of_this_match(view, step) {
            self.is_foreign = true;
            let why = "is a view of another match, or of a later step";
            self.searcher.gap(path, why);
            return None;
        }
        let expected = match &mut self.host {
            Some(host) => host.expected_view(view, step),
            None => ExpectedView {
                shown: self.capture.viewer,
                claimed: None,
                json: self.expected_view(step),
                searched: view.clone(),
            },
        };
        self.views += 1;
        self.received.add(step, expected.shown, self.searcher.line);
        self.claimed
            .extend(expected.claimed.into_iter().flat_map(Viewer::seats));
        if let Some(host) = self.host.as_ref().filter(|_| step + 1 < self.history.len()) {
            let totals = || host.hidden_totals(step);
            let expected = Node::read(&expected.json);
            self.added_numbers
                .add_view(view, &expected, totals, step, self.searcher.line);
        }
        let searcher = &mut self.searcher;
        searcher.search(&expected.searched, path, step, SearchFor::Everything);
        let host_keys = &self.capture.host_keys;
        let expected = Node::read(&expected.json).without(host_keys);
        if let Some(found) = Difference::between(&view.clone().without(host_keys), &expected, path)
        {
            let why = format!("is {}, where the rules give {}", found.real, found.twin);
            searcher.gap(found.path, why);
        }
        Some(step)
    }

    fn check_part(&mut self, node: &Node, path: &Path, part: FramePart) {
        let host_keys = &self.capture.host_keys;
        let is_under_host_key = path.passes_through(host_keys);
        match part {
            FramePart::View if self.step_of_view(node).is_some() => return,
            FramePart::View
                if node
                    .unquoted()
                    .is_some_and(|inner| self.step_of_view(&inner).is_some()) =>
            {
                return;
            }
            FramePart::KnownValue => {
                return self.search(node, path, self.search_for(SearchFor::Secrets));
            }
            FramePart::UserText | FramePart::UserData if is_under_host_key => {
                return self.search(node, path, self.search_for(SearchFor::Secrets));
            }
            FramePart::HostText | FramePart::UserText => {}
            _ if is_under_host_key => {}
            FramePart::View => self.searcher.gap(path, "is not a view"),
            FramePart::UserData => self.searcher.gap(path, "reads as data, not as words"),
            FramePart::Unexpected(why) => self.searcher.gap(path, why),
            FramePart::UnknownFields => node.each_child(path, |_, path| {
                if !path.passes_through(host_keys) {
                    self.searcher.gap(path, "is not a known field");
                }
            }),
        }
        self.search_around_views(node, path, true);
    }

    fn search_around_views(&mut self, node: &Node, path: &Path, may_unquote: bool) {
        if self.step_of_view(node).is_some() {
            return;
        }
        if self.holds_view(node, may_unquote) {
            if let Some(unquoted) = node.unquoted() {
                return self.search_around_views(&unquoted, path, false);
            }
            for (key, _) in node.fields() {
                self.search_around_views(&Node::Text(key.clone()), &Path::Key(path, key), false);
            }
            return node.each_child(path, |child, path| {
                self.search_around_views(child, path, may_unquote);
            });
        }
        // A host may announce a move just before the view that shows it, but nothing later.
        let step = self.step.unwrap_or(0);
        let is_next = |&named: &usize| named == step + 1 && named < self.history.len();
        let step = self.step_named(node).filter(is_next).unwrap_or(step);
        let search_for = self.search_for(SearchFor::Everything);
        self.searcher.search(node, path, step, search_for);
    }

    fn search(&mut self, node: &Node, path: &Path, search_for: SearchFor) {
        let step = self.step.unwrap_or(0);
        self.searcher.search(node, path, step, search_for);
    }

    /// What to search for now, given what is searched for during play. Once the match has ended, its
    /// pieces and its secret are public.
    fn search_for(&self, in_play: SearchFor) -> SearchFor {
        match self.step {
            Some(step) if step + 1 == self.history.len() => SearchFor::HostSecrets,
            _ if self.is_foreign => SearchFor::Secrets,
            _ => in_play,
        }
    }

    fn expected_view(&self, step: usize) -> String {
        let main = self.searcher.manifest.channels.first();
        let channel = main.map_or("", |main| main.name);
        let messages = self
            .game
            .sent(&self.history[step], self.capture.viewer, channel);
        messages.into_iter().map(|message| message.body).collect()
    }

    fn step_named(&self, node: &Node) -> Option<usize> {
        let named = node.get(self.searcher.manifest.step_key)?;
        named.as_u64()?.try_into().ok()
    }

    /// The step of `node`, if it is a view: it gives a step, and has most of the keys of a view.
    fn step_of_view(&self, node: &Node) -> Option<usize> {
        let step = self.step_named(node)?;
        let present = self.view_keys.iter().filter(|key| node.get(key).is_some());
        (present.count() * 2 > self.view_keys.len()).then_some(step)
    }

    fn holds_view(&self, node: &Node, may_unquote: bool) -> bool {
        if let Some(unquoted) = node.unquoted() {
            return may_unquote && self.holds_view(&unquoted, false);
        }
        let mut holds = self.step_of_view(node).is_some();
        node.each_child(&Path::Root, |child, _| {
            holds = holds || self.holds_view(child, may_unquote);
        });
        holds
    }

    /// Masked text, such as a commitment, differs from one match to the next.
    fn is_of_this_match(&self, view: &Node, step: usize) -> bool {
        let Some(state) = self.history.get(step) else {
            return false;
        };
        let (view, expected) = (view.to_string(), self.expected_view(step));
        let marks = self.game.hidden(state, self.capture.viewer).masked;
        let mut marks = marks.iter().filter(|mark| expected.contains(*mark));
        marks.all(|mark| view.contains(mark))
    }
}
