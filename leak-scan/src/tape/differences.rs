//! Every place at which what a viewer was sent differs between two worlds.

use std::collections::{BTreeMap, BTreeSet};

use crate::json::{Node, excerpt};

/// One place, such as `view.hands.1.0`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Difference {
    pub path: String,
    /// The path with `*` for each index and seat, such as `view.hands.*.*`.
    pub pattern: String,
    pub real: String,
    pub twin: String,
}

/// Whether `pattern` is `outer` or lies inside it.
pub(super) fn is_within(pattern: &str, outer: &str) -> bool {
    pattern
        .strip_prefix(outer)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

type Sent = Option<BTreeMap<String, String>>;

/// The first place of each pattern. A key that is one of `seats` counts as an index.
pub(super) fn differences(real: &Sent, twin: &Sent, seats: &[String]) -> Vec<Difference> {
    let mut walk = Walk {
        seats,
        keys: Vec::new(),
        found: Vec::new(),
    };
    let (Some(real), Some(twin)) = (real, twin) else {
        return walk.found;
    };
    for channel in BTreeSet::from_iter(real.keys().chain(twin.keys())) {
        let texts = [real, twin].map(|sent| sent.get(channel));
        if texts[0] == texts[1] {
            continue;
        }
        let before = walk.found.len();
        let [one, other] = texts.map(|text| text.map(|text| Node::read(text)));
        walk.enter(channel.clone(), false, one.as_ref(), other.as_ref());
        // The same JSON can still be spaced or escaped differently, and that is a signal too.
        if walk.found.len() == before {
            let [one, other] = texts.map(|text| text.map(|text| Node::Text(text.into())));
            walk.enter(channel.clone(), false, one.as_ref(), other.as_ref());
        }
    }
    walk.found
}

struct Walk<'a> {
    seats: &'a [String],
    /// The way here, each key with whether it is an index.
    keys: Vec<(String, bool)>,
    found: Vec<Difference>,
}

impl Walk<'_> {
    fn enter(&mut self, key: String, is_index: bool, real: Option<&Node>, twin: Option<&Node>) {
        if real == twin {
            return;
        }
        self.keys.push((key, is_index));
        match (real, twin) {
            (Some(Node::Array(real)), Some(Node::Array(twin))) => {
                for index in 0..real.len().max(twin.len()) {
                    self.enter(index.to_string(), true, real.get(index), twin.get(index));
                }
            }
            (Some(real @ Node::Object(_)), Some(twin @ Node::Object(_))) => {
                self.objects(real, twin)
            }
            _ => self.note(real, twin),
        }
        self.keys.pop();
    }

    fn objects(&mut self, real: &Node, twin: &Node) {
        let [own, others] =
            [real, twin].map(|it| Vec::from_iter(it.fields().iter().map(|(key, _)| key.as_ref())));
        let keys: BTreeSet<&str> = own.iter().chain(&others).copied().collect();
        for &key in &keys {
            let (real, twin) = (real.get(key), twin.get(key));
            let is_index = key.parse::<i64>().is_ok() || self.seats.iter().any(|seat| seat == key);
            // A key that only one world has may itself be a card.
            self.enter(
                key.to_owned(),
                is_index || real.is_none() || twin.is_none(),
                real,
                twin,
            );
        }
        if own != others && own.len() == keys.len() && others.len() == keys.len() {
            self.note(Some(real), Some(twin));
        }
    }

    fn note(&mut self, real: Option<&Node>, twin: Option<&Node>) {
        let spelled = |general: bool| {
            let keys = self
                .keys
                .iter()
                .map(|(key, is_index)| if general && *is_index { "*" } else { key });
            keys.collect::<Vec<_>>().join(".")
        };
        let pattern = spelled(true);
        if self.found.iter().all(|known| known.pattern != pattern) {
            let [real, twin] = [real, twin].map(|it| it.map_or("nothing".into(), Node::to_string));
            let (real, twin) = contrast(&real, &twin);
            self.found.push(Difference {
                path: spelled(false),
                pattern,
                real,
                twin,
            });
        }
    }
}

/// The part of each text around their first difference.
pub(super) fn contrast(real: &str, twin: &str) -> (String, String) {
    let at = real
        .bytes()
        .zip(twin.bytes())
        .take_while(|(a, b)| a == b)
        .count();
    (excerpt(real, at), excerpt(twin, at))
}
