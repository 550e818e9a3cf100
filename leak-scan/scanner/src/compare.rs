//! Finding where the messages of two worlds differ.

use std::collections::BTreeSet;
use std::fmt;

use crate::json::{Node, Path};
use crate::text::excerpt;

/// A place where two messages differ, and what each has there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The JSON path, such as `$.players[1].pips`. In text that is not JSON, it is `$`.
    pub path: String,
    /// What the real world's message has there.
    pub real: String,
    /// What the twin's message has there.
    pub twin: String,
    /// The channel that carried the messages, if it is known.
    pub(crate) channel: String,
    /// The channel and the path, joined by dots, such as `view.players.1.pips`.
    pub(crate) dotted_path: String,
    /// The dotted path with `*` for each index and seat, such as `view.players.*.pips`. Baselines
    /// store it. It ends at a string, even if the string holds JSON.
    pub(crate) pattern: String,
}

impl Difference {
    /// The first place where two values differ. The order of an object's keys does not count.
    /// `path` is where the two values lie in their messages.
    pub fn between(real: &Node, twin: &Node, path: &Path) -> Option<Self> {
        let mut walk = Walk::new("", &[], Extent::FirstValue);
        walk.visit(Some(real), Some(twin), path);
        walk.found.pop()
    }

    /// Whether its pattern is `outer`, or lies inside it.
    pub(crate) fn is_within(&self, outer: &str) -> bool {
        let rest = self.pattern.strip_prefix(outer);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            path, real, twin, ..
        } = self;
        write!(f, "{path} is {real} in one world and {twin} in the other")
    }
}

/// Compares what one viewer was sent in two worlds, and gives the first difference. `None` means
/// that every byte is the same.
///
/// ```
/// use game_leak_scan::compare;
///
/// assert_eq!(compare(r#"{"held":[7,7]}"#, r#"{"held":[7,7]}"#), None);
/// let difference = compare(r#"{"pips":[31,40]}"#, r#"{"pips":[31,38]}"#).unwrap();
/// assert_eq!(difference.path, "$.pips[1]");
/// ```
pub fn compare(real: &str, twin: &str) -> Option<Difference> {
    let walk = Walk::new("", &[], Extent::FirstValue);
    walk.run(Some(real), Some(twin)).pop()
}

/// The first difference of each pattern between two messages on `channel`. `None` stands for a
/// message that was not sent. A key that is one of `seats` counts as an index.
pub(crate) fn differences(
    channel: &str,
    real: Option<&str>,
    twin: Option<&str>,
    seats: &[String],
) -> Vec<Difference> {
    if real == twin {
        return Vec::new();
    }
    Walk::new(channel, seats, Extent::EveryPattern).run(real, twin)
}

/// The part of each text that lies around their first difference.
pub(crate) fn excerpts(real: &str, twin: &str) -> [String; 2] {
    let pairs = real.bytes().zip(twin.bytes());
    let shared = pairs.take_while(|(real, twin)| real == twin).count();
    [excerpt(real, shared), excerpt(twin, shared)]
}

/// How much a walk looks for.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    /// It stops at the first value that differs.
    FirstValue,
    /// It finds one difference for each pattern, including objects whose keys are in another order.
    EveryPattern,
}

/// A walk through two messages side by side.
struct Walk<'a> {
    channel: &'a str,
    seats: &'a [String],
    extent: Extent,
    /// The pattern of the node being visited.
    pattern: String,
    found: Vec<Difference>,
}

impl<'a> Walk<'a> {
    fn new(channel: &'a str, seats: &'a [String], extent: Extent) -> Self {
        Self {
            channel,
            seats,
            extent,
            pattern: channel.to_owned(),
            found: Vec::new(),
        }
    }

    fn run(mut self, real: Option<&str>, twin: Option<&str>) -> Vec<Difference> {
        let [real_node, twin_node] = [real, twin].map(|text| text.map(Node::read));
        self.visit(real_node.as_ref(), twin_node.as_ref(), &Path::Root);
        // Equal JSON can still be spaced or escaped differently, and that could carry a signal.
        if self.found.is_empty() && real != twin {
            let [real, twin] = [real, twin].map(|text| text.map(|text| Node::Text(text.into())));
            self.add(leaf(real.as_ref(), twin.as_ref(), &Path::Root));
        }
        self.found
    }

    fn visit(&mut self, real: Option<&Node>, twin: Option<&Node>, path: &Path) {
        match (real, twin) {
            _ if real == twin => {}
            (Some(Node::Array(real)), Some(Node::Array(twin))) => {
                for index in 0..real.len().max(twin.len()) {
                    let path = Path::Index(path, index);
                    self.visit_child("*", real.get(index), twin.get(index), &path);
                }
            }
            (Some(real @ Node::Object(_)), Some(twin @ Node::Object(_))) => {
                self.visit_objects(real, twin, path);
            }
            _ => {
                let quoted = real.and_then(Node::unquoted);
                let quoted = quoted.zip(twin.and_then(Node::unquoted));
                let inside =
                    quoted.and_then(|(real, twin)| Difference::between(&real, &twin, path));
                self.add(inside.unwrap_or_else(|| leaf(real, twin, path)));
            }
        }
    }

    fn visit_objects(&mut self, real: &Node, twin: &Node, path: &Path) {
        let mut keys = BTreeSet::new();
        for key in real.keys().chain(twin.keys()) {
            if self.is_done() || !keys.insert(key) {
                continue;
            }
            let (real, twin) = (real.get(key), twin.get(key));
            // A key that only one world has may itself be a card, so the pattern leaves it out.
            let is_data = key.parse::<i64>().is_ok()
                || self.seats.iter().any(|seat| seat == key)
                || real.is_none()
                || twin.is_none();
            let segment = if is_data { "*" } else { key };
            self.visit_child(segment, real, twin, &Path::Key(path, key));
        }
        let has_same_keys = [real, twin].map(|node| node.fields().len()) == [keys.len(); 2];
        if self.extent == Extent::EveryPattern && has_same_keys && !real.keys().eq(twin.keys()) {
            self.add(leaf(Some(real), Some(twin), path));
        }
    }

    fn visit_child(
        &mut self,
        segment: &str,
        real: Option<&Node>,
        twin: Option<&Node>,
        path: &Path,
    ) {
        if self.is_done() {
            return;
        }
        let length = self.pattern.len();
        self.pattern.extend([".", segment]);
        self.visit(real, twin, path);
        self.pattern.truncate(length);
    }

    fn is_done(&self) -> bool {
        self.extent == Extent::FirstValue && !self.found.is_empty()
    }

    fn add(&mut self, mut difference: Difference) {
        if self.found.iter().all(|known| known.pattern != self.pattern) {
            difference.channel = self.channel.into();
            difference.dotted_path.insert_str(0, self.channel);
            difference.pattern.clone_from(&self.pattern);
            self.found.push(difference);
        }
    }
}

/// The difference between two whole values. The walk then adds the channel and the pattern.
fn leaf(real: Option<&Node>, twin: Option<&Node>, path: &Path) -> Difference {
    let [real, twin] = [real, twin].map(|node| node.map_or("nothing".into(), Node::to_string));
    let [real, twin] = excerpts(&real, &twin);
    Difference {
        path: path.to_string(),
        real,
        twin,
        channel: String::new(),
        dotted_path: path.dotted(),
        pattern: String::new(),
    }
}
