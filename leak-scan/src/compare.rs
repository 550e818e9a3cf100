//! The first place where two worlds' messages differ.

use std::fmt;

use crate::json::{Node, Path, excerpt};

const ABSENT: &str = "nothing";

/// Where two messages first differ, and what each has there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The JSON path, such as `$.players[1].pips`. In text that is not JSON, `$`.
    pub path: String,
    /// What the real world's message has there.
    pub real: String,
    /// What the twin's message has there.
    pub twin: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { path, real, twin } = self;
        write!(f, "{path} is {real} in one world and {twin} in the other")
    }
}

/// Compares what one viewer was sent in two worlds. `None` means that every byte is the same.
///
/// ```
/// use dominoes_leak_scan::compare;
///
/// assert_eq!(compare(r#"{"held":[7,7]}"#, r#"{"held":[7,7]}"#), None);
/// let difference = compare(r#"{"pips":[31,40]}"#, r#"{"pips":[31,38]}"#).unwrap();
/// assert_eq!(difference.path, "$.pips[1]");
/// ```
pub fn compare(real: &str, twin: &str) -> Option<Difference> {
    if real == twin {
        return None;
    }
    // The same JSON can still be spaced or escaped differently, and that is a signal too.
    let in_values = in_nodes(&Node::read(real), &Node::read(twin), &Path::Root);
    Some(in_values.unwrap_or_else(|| in_text(real, twin, &Path::Root)))
}

pub(crate) fn in_nodes(real: &Node, twin: &Node, path: &Path) -> Option<Difference> {
    match (real, twin) {
        _ if real == twin => None,
        (Node::Array(real), Node::Array(twin)) => {
            (0..real.len().max(twin.len())).find_map(|index| {
                in_slots(real.get(index), twin.get(index), &Path::Index(path, index))
            })
        }
        (Node::Object(real_fields), Node::Object(twin_fields)) => {
            let mut keys = real_fields.iter().chain(twin_fields).map(|(key, _)| key);
            keys.find_map(|key| in_slots(real.get(key), twin.get(key), &Path::Key(path, key)))
        }
        (Node::Text(real), Node::Text(twin)) => {
            let quoted = Node::quoted(real).zip(Node::quoted(twin));
            let inside = quoted.and_then(|(real, twin)| in_nodes(&real, &twin, path));
            Some(inside.unwrap_or_else(|| in_text(real, twin, path)))
        }
        _ => Some(whole(Some(real), Some(twin), path)),
    }
}

fn in_slots(real: Option<&Node>, twin: Option<&Node>, path: &Path) -> Option<Difference> {
    match (real, twin) {
        (Some(real), Some(twin)) => in_nodes(real, twin, path),
        _ => Some(whole(real, twin, path)),
    }
}

fn whole(real: Option<&Node>, twin: Option<&Node>, path: &Path) -> Difference {
    let show = |node: Option<&Node>| node.map_or(ABSENT.into(), |n| excerpt(&n.to_string(), 0));
    Difference {
        path: path.to_string(),
        real: show(real),
        twin: show(twin),
    }
}

fn in_text(real: &str, twin: &str, path: &Path) -> Difference {
    let shared = real.bytes().zip(twin.bytes()).take_while(|(a, b)| a == b);
    let at = shared.count();
    Difference {
        path: path.to_string(),
        real: format!("`{}`", excerpt(real, at)),
        twin: format!("`{}`", excerpt(twin, at)),
    }
}
