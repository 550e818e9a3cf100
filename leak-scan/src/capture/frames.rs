//! Following a capture frame by frame.

use std::collections::BTreeSet;

use super::{
    Capture, CaptureReport,
    coverage::Seen,
    framing::Piece,
    host::{Host, Part, Reading},
    ledger::{Ledger, Sought},
    totals::Suspects,
};
use crate::{
    Game, Verdict, Viewer,
    compare::in_nodes,
    json::{Node, Path, excerpt},
};

pub(super) struct Frames<'a, G: Game> {
    capture: &'a Capture,
    game: &'a G,
    history: &'a [G::State],
    /// With none, only a bare view is a known frame.
    host: Option<&'a mut dyn Host>,
    ledger: Ledger<'a, G>,
    /// The keys by which a view is known.
    view_keys: Vec<String>,
    seen: Seen,
    suspects: Suspects,
    /// The seats that the views say they are for.
    claimed: BTreeSet<usize>,
    /// The step of the last view received, which need not be the latest.
    step: Option<usize>,
    /// Whether this frame is of another match, whose pieces say nothing of this one's.
    is_foreign: bool,
    lines: u64,
    views: u64,
}

impl<'a, G: Game> Frames<'a, G> {
    pub fn new(
        capture: &'a Capture,
        game: &'a G,
        history: &'a [G::State],
        host: Option<&'a mut dyn Host>,
    ) -> Self {
        let mut frames = Self {
            capture,
            game,
            history,
            host,
            ledger: Ledger::new(capture, game, history),
            view_keys: Vec::new(),
            seen: Seen::default(),
            suspects: Suspects::default(),
            claimed: BTreeSet::new(),
            step: None,
            is_foreign: false,
            lines: 0,
            views: 0,
        };
        let first_view = frames.view_due(0);
        let first_view = Node::read(&first_view);
        let keys = first_view.fields().iter().map(|(key, _)| key.to_string());
        frames.view_keys = keys.collect();
        frames
    }

    pub fn check(&mut self, line: usize, piece: Piece) {
        self.lines += u64::from(line != self.ledger.line);
        self.ledger.line = line;
        match piece {
            Piece::Message(message) => self.check_message(message),
            Piece::Label(label) => self.check_label(label),
            Piece::Header(text) => self.search(
                &Node::Text(text.into()),
                &Path::Root,
                self.sought(Sought::Everything),
            ),
            Piece::Page(text) => self.search(
                &Node::Text(text.into()),
                &Path::Root,
                self.sought(Sought::Secrets),
            ),
            Piece::Unreadable(text, why) => self.check_unreadable(text, &why),
        }
    }

    /// An event's name is a word or two, and its id a count.
    fn check_label(&mut self, label: &str) {
        const LONGEST: usize = 32;
        let is_count = label.parse::<u32>().is_ok_and(|count| count < 1_000_000);
        if !is_count && (label.len() > LONGEST || label.contains(char::is_numeric)) {
            self.ledger.gap(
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
            self.sought(Sought::Everything),
        );
    }

    fn check_message(&mut self, message: &Node) {
        let opened = message.opened();
        let message = opened.as_ref().unwrap_or(message);
        if !matches!(message, Node::Array(_)) {
            return self.check_frame(message, &Path::Root);
        }
        message.each_child(&Path::Root, |frame, path| self.check_frame(frame, path));
        // The array itself may be a piece, or a secret's bytes.
        if !message.items().iter().any(Node::is_object) {
            self.search_around_views(message, &Path::Root, true);
        }
    }

    pub fn finish(mut self) -> CaptureReport {
        for (path, suspect, total) in self.suspects.telling() {
            self.ledger.line = suspect.line;
            self.ledger.found(
                path.clone(),
                suspect.step,
                format!("this number in the view is always {}", total.name),
            );
        }
        let Ledger {
            manifest,
            mut findings,
            mut gaps,
            ..
        } = self.ledger;
        let moments: Vec<_> = self.history.iter().map(|it| self.game.moment(it)).collect();
        let viewer = self.capture.viewer;
        gaps.extend(self.seen.gaps(&moments, viewer, manifest.round_key));
        let owner = Viewer::of(self.claimed);
        if owner.seats().any(|seat| !viewer.holds(seat)) {
            let unless = format!("unless {viewer} was really sent it, pass --viewer {owner}");
            if viewer.seats().any(|seat| owner.holds(seat)) {
                gaps.insert(
                    0,
                    format!("it has views of {owner}, as a hot seat's does: {unless}"),
                );
            } else {
                // Every other line would say the same.
                gaps = vec![format!("This is {owner}'s capture: {unless}")];
                findings.truncate(1);
            }
        }
        CaptureReport {
            verdict: Verdict::of(&findings, &gaps),
            viewer,
            lines: self.lines,
            views: self.views,
            steps: self.history.len(),
            steps_seen: self.seen.steps(),
            findings,
            gaps,
            declared: manifest.declared,
        }
    }

    fn check_unreadable(&mut self, line: &str, why: &str) {
        self.ledger.gap("it", why);
        // A piece of JSON does not say which step or round its pieces belong to.
        let sought = match line.contains('"') {
            true => Sought::HostSecrets,
            false => self.sought(Sought::Everything),
        };
        self.search(&Node::Text(line.into()), &Path::Root, sought);
    }

    fn check_frame(&mut self, frame: &Node, path: &Path) {
        self.ledger.check_keys(frame, path);
        self.is_foreign = false;
        match self.host.as_mut().and_then(|host| host.expand(frame)) {
            Some(Ok(whole)) => self.check_whole_frame(&whole, path),
            Some(Err(why)) => {
                self.ledger.gap(path, why);
                self.search(frame, path, self.sought(Sought::HostSecrets));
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
            return self.check_part(frame, path, Part::Odd("is not a known frame"));
        }
        let Some(host) = self.host.take() else {
            return self.check_part(frame, path, Part::Strangers);
        };
        let step = self.step;
        host.sort(frame, path, step, &mut |node, path, part| {
            self.check_part(node, path, part);
        });
        self.host = Some(host);
    }

    fn check_views(&mut self, node: &Node, path: &Path, may_open: bool, steps: &mut Vec<usize>) {
        if let Some(step) = self.step_of_view(node) {
            return steps.extend(self.check_view(node, path, step));
        }
        if let Some(opened) = node.opened().filter(|_| may_open) {
            self.ledger.check_keys(&opened, path);
            return self.check_views(&opened, path, false, steps);
        }
        node.each_child(path, |child, path| {
            self.check_views(child, path, may_open, steps);
        });
    }

    /// Gives the step back, if the view is of this match.
    fn check_view(&mut self, view: &Node, path: &Path, step: usize) -> Option<usize> {
        let known_step = step.min(self.history.len() - 1);
        self.ledger.search(view, path, known_step, Sought::Secrets);
        if !self.is_of_this_match(view, step) {
            self.is_foreign = true;
            let why = "is a view of another match, or of a later step";
            self.ledger.gap(path, why);
            return None;
        }
        let reading = match &mut self.host {
            Some(host) => host.read_view(view, step),
            None => Reading {
                shown: self.capture.viewer,
                claimed: None,
                due: self.view_due(step),
                searched: view.clone(),
            },
        };
        self.views += 1;
        self.seen.add(step, reading.shown, self.ledger.line);
        self.claimed
            .extend(reading.claimed.into_iter().flat_map(Viewer::seats));
        if let Some(host) = self.host.as_ref().filter(|_| step + 1 < self.history.len()) {
            let (due, line) = (Node::read(&reading.due), self.ledger.line);
            self.suspects
                .note(view, &due, || host.totals(step), step, line);
        }
        let ledger = &mut self.ledger;
        ledger.search(&reading.searched, path, step, Sought::Everything);
        let host_keys = &self.capture.host_keys;
        let due = Node::read(&reading.due).without(host_keys);
        if let Some(found) = in_nodes(&view.clone().without(host_keys), &due, path) {
            let why = format!("is {}, where the rules give {}", found.real, found.twin);
            ledger.gap(found.path, why);
        }
        Some(step)
    }

    fn check_part(&mut self, node: &Node, path: &Path, part: Part) {
        let host_keys = &self.capture.host_keys;
        let is_hosts = path.passes_through(host_keys);
        match part {
            Part::View if self.step_of_view(node).is_some() => return,
            Part::View
                if node
                    .opened()
                    .is_some_and(|it| self.step_of_view(&it).is_some()) =>
            {
                return;
            }
            Part::Inert => return self.search(node, path, self.sought(Sought::Secrets)),
            Part::Typed | Part::TypedData if is_hosts => {
                return self.search(node, path, self.sought(Sought::Secrets));
            }
            Part::Text | Part::Typed => {}
            _ if is_hosts => {}
            Part::View => self.ledger.gap(path, "is not a view"),
            Part::TypedData => self.ledger.gap(path, "reads as data, not as words"),
            Part::Odd(why) => self.ledger.gap(path, why),
            Part::Strangers => node.each_child(path, |_, path| {
                if !path.passes_through(host_keys) {
                    self.ledger.gap(path, "is not a known field");
                }
            }),
        }
        self.search_around_views(node, path, true);
    }

    fn search_around_views(&mut self, node: &Node, path: &Path, may_open: bool) {
        if self.step_of_view(node).is_some() {
            return;
        }
        if self.holds_view(node, may_open) {
            if let Some(opened) = node.opened() {
                return self.search_around_views(&opened, path, false);
            }
            for (key, _) in node.fields() {
                self.search_around_views(&Node::Text(key.clone()), &Path::Key(path, key), false);
            }
            return node.each_child(path, |child, path| {
                self.search_around_views(child, path, may_open);
            });
        }
        // A host may announce a move just before the view that shows it, but nothing later.
        let step = self.step.unwrap_or(0);
        let is_next = |&named: &usize| named == step + 1 && named < self.history.len();
        let step = self.step_named(node).filter(is_next).unwrap_or(step);
        let sought = self.sought(Sought::Everything);
        self.ledger.search(node, path, step, sought);
    }

    fn search(&mut self, node: &Node, path: &Path, sought: Sought) {
        let step = self.step.unwrap_or(0);
        self.ledger.search(node, path, step, sought);
    }

    /// Once the match has ended, its pieces and its secret are public.
    fn sought(&self, in_play: Sought) -> Sought {
        match self.step {
            Some(step) if step + 1 == self.history.len() => Sought::HostSecrets,
            _ if self.is_foreign => Sought::Secrets,
            _ => in_play,
        }
    }

    fn view_due(&self, step: usize) -> String {
        let main = self.ledger.manifest.channels.first();
        let (state, channel) = (&self.history[step], main.map_or("", |main| main.name));
        let messages = self.game.sent(state, self.capture.viewer, channel);
        messages.into_iter().map(|message| message.body).collect()
    }

    fn step_named(&self, node: &Node) -> Option<usize> {
        let named = node.get(self.ledger.manifest.step_key)?;
        named.as_u64()?.try_into().ok()
    }

    /// A view gives its step, and has most of the keys that a view should have.
    fn step_of_view(&self, node: &Node) -> Option<usize> {
        let step = self.step_named(node)?;
        let present = self.view_keys.iter().filter(|key| node.get(key).is_some());
        (present.count() * 2 > self.view_keys.len()).then_some(step)
    }

    fn holds_view(&self, node: &Node, may_open: bool) -> bool {
        if let Some(opened) = node.opened() {
            return may_open && self.holds_view(&opened, false);
        }
        let mut holds = self.step_of_view(node).is_some();
        node.each_child(&Path::Root, |child, _| {
            holds = holds || self.holds_view(child, may_open);
        });
        holds
    }

    /// Masked text, such as a commitment, differs from one match to the next.
    fn is_of_this_match(&self, view: &Node, step: usize) -> bool {
        let Some(state) = self.history.get(step) else {
            return false;
        };
        let (view, due) = (view.to_string(), self.view_due(step));
        let marks = self.game.hidden(state, self.capture.viewer).masked;
        let mut marks = marks.iter().filter(|mark| due.contains(*mark));
        marks.all(|mark| view.contains(mark))
    }
}
