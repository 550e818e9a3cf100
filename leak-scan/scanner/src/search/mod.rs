//! The search: no hidden piece or secret appears, in any spelling.

mod matcher;
mod pieces;
mod secrets;

use std::collections::HashMap;

use data_encoding::{BASE64_NOPAD, BASE64URL_NOPAD, HEXLOWER_PERMISSIVE};
use serde_json::Value;

pub use self::pieces::Vocabulary;
pub(crate) use self::secrets::SecretFinder;
use crate::json::{Node, Path};
use crate::report::in_reply_to;
use crate::text::excerpt;
use crate::{Channel, Check, Finding, Hidden, Manifest, Message, Viewer};

/// How many layers of quoting or encoding are opened.
const MAX_LAYERS: u8 = 4;
/// Shorter text is too likely to be valid base64 by chance.
const SHORTEST_ENCODED: usize = 4;

/// A list of this many pieces, all hidden in one place, is too unlikely to be a list of scores.
const SHORTEST_HAND: usize = 3;

/// Something hidden, found in a message.
pub(crate) struct Hit {
    pub path: String,
    pub detail: String,
    /// If it is a piece: how it was named, and in which round it is hidden.
    pub mention: Option<(Mention, u64)>,
}

impl Hit {
    /// `record` is the match up to `step`.
    pub fn into_finding(
        self,
        viewer: Viewer,
        channel: &str,
        step: usize,
        record: Value,
    ) -> Finding {
        Finding {
            step,
            records: vec![record],
            ..Finding::new(
                Check::Search,
                viewer.to_string(),
                channel,
                self.path,
                self.detail,
            )
        }
    }
}

/// A piece's name, in its phrase and at its path.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Mention {
    pub piece: usize,
    path: String,
    phrase: String,
}

/// The search of what one viewer is sent at one step.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub manifest: &'a Manifest,
    /// Keys that a capture's host vouches for. A few numbers under one are not read as a piece,
    /// unless they are plainly a hand, or are named as a piece's parts among other fields.
    pub host_keys: &'a [String],
    pub vocabulary: &'a Vocabulary,
    pub secrets: &'a SecretFinder,
    pub hidden: &'a Hidden,
    pub round: u64,
    pub mixes_rounds: bool,
    /// Tells whether a mention is known to be no leak.
    pub is_excused: &'a dyn Fn(&Mention) -> bool,
}

/// What the enclosing message says about the node being searched.
#[derive(Clone, Copy)]
struct Context<'a> {
    round: Option<u64>,
    request: &'a str,
    layers: u8,
}

impl Context<'_> {
    /// The context inside one more layer of quoting or encoding, if another may be opened.
    fn inside(self) -> Option<Self> {
        let layers = self.layers.checked_sub(1)?;
        Some(Self { layers, ..self })
    }
}

impl Search<'_> {
    pub fn message(&self, message: &Message, channel: &Channel) -> Option<Hit> {
        let request = message.request.as_deref().unwrap_or_default();
        let readable = channel.readable.map(|read| read(&message.body));
        let body = readable.as_ref().unwrap_or(&message.body);
        let mut hit = self.tree(&Node::read(body), &Path::Root, request)?;
        hit.detail += &in_reply_to(message.request.as_deref());
        Some(hit)
    }

    pub fn tree(&self, node: &Node, path: &Path, request: &str) -> Option<Hit> {
        let context = Context {
            round: None,
            request,
            layers: MAX_LAYERS,
        };
        self.node(node, path, context)
    }

    fn node(&self, node: &Node, path: &Path, context: Context) -> Option<Hit> {
        match node {
            Node::Null | Node::Bool(_) => None,
            Node::Integer(number) if number.unsigned_abs() < 1000 => None,
            Node::Integer(_) | Node::Float(_) => self.secret(&node.to_string(), path),
            Node::Text(text) => self.text(text, path, context),
            Node::Array(items) => self
                .numbers(items.iter().map(Some), path, context)
                .or_else(|| self.hand_under_host_key(items, path, context))
                .or_else(|| {
                    let mut items = items.iter().enumerate();
                    items.find_map(|(index, item)| {
                        self.node(item, &Path::Index(path, index), context)
                    })
                }),
            Node::Object(_) => self.object(node, path, context),
        }
    }

    fn object(&self, object: &Node, path: &Path, mut context: Context) -> Option<Hit> {
        // A round that has not been dealt hides nothing yet, so it must not be a hiding place.
        let named = object.get(self.manifest.round_key).and_then(Node::as_u64);
        context.round = named.map(|round| round.min(self.round)).or(context.round);
        let fields = object.fields();
        let in_parts = self.manifest.part_keys.iter().find_map(|keys| {
            let is_vouched =
                fields.len() == keys.len() || keys.iter().any(|key| self.is_host_key(key));
            let search = if is_vouched {
                *self
            } else {
                self.without_host_keys()
            };
            search.numbers(keys.iter().map(|key| object.get(key)), path, context)
        });
        // An object is also read as a list if it has two numbers under any keys, or if it is a typed
        // array, whose keys are its indexes.
        let is_counter = |key: &str| {
            [self.manifest.round_key, self.manifest.step_key].contains(&key)
                || self.is_number_key(key)
        };
        let is_pair = fields.len() == 2 && !fields.iter().any(|(key, _)| is_counter(key));
        let is_list = is_pair || fields.first().is_some_and(|(key, _)| key == "0");
        let in_values = || {
            is_list
                .then(|| self.numbers(fields.iter().map(|(_, value)| Some(value)), path, context))?
        };
        in_parts.or_else(in_values).or_else(|| {
            object.fields().iter().find_map(|(key, value)| {
                let path = Path::Key(path, key);
                let in_key = self.plain_text(key, &path, context);
                in_key.or_else(|| self.node(value, &path, context))
            })
        })
    }

    /// Finds a list under a host key whose items are different pieces, all hidden in one place.
    fn hand_under_host_key(&self, items: &[Node], path: &Path, context: Context) -> Option<Hit> {
        if items.len() < SHORTEST_HAND || !self.is_host_key(path.key()?) {
            return None;
        }
        let search = self.without_host_keys();
        let hit = |(index, item)| search.node(item, &Path::Index(path, index), context);
        let hits: Vec<Hit> = items.iter().enumerate().map(hit).collect::<Option<_>>()?;
        let placed = |hit: &Hit| {
            let (mention, round) = hit.mention.as_ref()?;
            Some((mention.piece, self.hidden.place(mention.piece, *round)?))
        };
        let places: HashMap<_, _> = hits.iter().map(placed).collect::<Option<_>>()?;
        let first = places.values().next()?;
        let is_hand = places.len() == hits.len() && places.values().all(|place| place == first);
        hits.into_iter().next().filter(|_| is_hand)
    }

    fn without_host_keys(&self) -> Self {
        Self {
            host_keys: &[],
            ..*self
        }
    }

    fn is_host_key(&self, key: &str) -> bool {
        self.host_keys.iter().any(|known| known == key)
    }

    /// Reads a group of nothing but numbers as a piece, or as a secret's bytes.
    fn numbers<'n>(
        &self,
        nodes: impl Iterator<Item = Option<&'n Node<'n>>>,
        path: &Path,
        context: Context,
    ) -> Option<Hit> {
        let numbers: Vec<u64> = nodes.map(|node| node?.as_number()).collect::<Option<_>>()?;
        let written = || format!("{numbers:?}");
        let in_bytes = || self.text(&printable(as_bytes(&numbers)?)?, path, context.inside()?);
        if numbers.len() > 4 {
            // A large table's scores may happen to be the bytes of a piece's name.
            let is_own_key = |key: &str| self.manifest.number_keys.iter().any(|own| own == key);
            let may_be_text = !path.key().is_some_and(is_own_key);
            let in_text = || may_be_text.then(in_bytes)?;
            return self.secret(&written(), path).or_else(in_text);
        }
        if path.key().is_some_and(|key| self.is_number_key(key)) {
            return None;
        }
        let piece = self.vocabulary.in_numbers(&numbers);
        piece.map_or_else(in_bytes, |piece| {
            self.piece(piece, path, context, &written(), 0)
        })
    }

    fn text(&self, text: &str, path: &Path, context: Context) -> Option<Hit> {
        let Some(inside) = context.inside() else {
            return self.plain_text(text, path, context);
        };
        if let Some(quoted) = Node::from_quoted(text) {
            return self.node(&quoted, path, inside);
        }
        let in_plain = self.plain_text(text, path, context);
        // A JWT is three parts of base64, with dots between.
        let in_encoded = || {
            text.splitn(4, '.')
                .find_map(|part| self.text(&decoded(part)?, path, inside))
        };
        let in_python = || self.node(&Node::from_quoted(&python_as_json(text)?)?, path, inside);
        in_plain.or_else(in_encoded).or_else(in_python)
    }

    fn is_number_key(&self, key: &str) -> bool {
        self.is_host_key(key) || self.manifest.number_keys.iter().any(|known| known == key)
    }

    fn plain_text(&self, text: &str, path: &Path, context: Context) -> Option<Hit> {
        self.secret(text, path).or_else(|| {
            let mut named = self.vocabulary.in_text(text);
            named.find_map(|(piece, at)| self.piece(piece, path, context, text, at))
        })
    }

    fn secret(&self, text: &str, path: &Path) -> Option<Hit> {
        let detail = self.secrets.find(text)?;
        Some(Hit {
            path: path.to_string(),
            detail,
            mention: None,
        })
    }

    fn piece(
        &self,
        piece: usize,
        path: &Path,
        context: Context,
        text: &str,
        at: usize,
    ) -> Option<Hit> {
        let round = context.round.unwrap_or(self.round);
        let place = self.hidden.place(piece, round)?;
        let from_last_round = self.mixes_rounds && self.was_public_before(piece, round);
        let mut asked_about = self.vocabulary.in_text(context.request);
        if from_last_round || asked_about.any(|(asked, _)| asked == piece) {
            return None;
        }
        let mention = Mention {
            piece,
            path: path.to_string(),
            phrase: phrase(text, at).to_owned(),
        };
        let (name, key) = (&self.manifest.pieces[piece].name, self.manifest.round_key);
        (!(self.is_excused)(&mention)).then(|| Hit {
            path: path.to_string(),
            detail: format!(
                "`{}` names {name}, {place} ({key} {round})",
                excerpt(text, at)
            ),
            mention: Some((mention, round)),
        })
    }

    fn was_public_before(&self, piece: usize, round: u64) -> bool {
        round > 0 && self.hidden.place(piece, round - 1).is_none()
    }
}

/// The text around byte `at`, as far as the nearest markup or end of a line.
fn phrase(text: &str, at: usize) -> &str {
    const BOUNDS: [char; 4] = ['<', '>', '"', '\n'];
    let start = text[..at].rfind(BOUNDS).map_or(0, |bound| bound + 1);
    let end = text[at..]
        .find(BOUNDS)
        .map_or(text.len(), |bound| at + bound);
    &text[start..end]
}

/// The text that a hexadecimal or base64 string stands for.
pub(crate) fn decoded(text: &str) -> Option<String> {
    let encoded = text.trim_end_matches('=').as_bytes();
    if encoded.len() < SHORTEST_ENCODED {
        return None;
    }
    let encodings = [HEXLOWER_PERMISSIVE, BASE64_NOPAD, BASE64URL_NOPAD];
    encodings
        .iter()
        .find_map(|encoding| printable(encoding.decode(encoded).ok()?))
}

fn printable(bytes: Vec<u8>) -> Option<String> {
    let text = String::from_utf8(bytes).ok()?;
    (!text.contains(|c: char| c.is_control() && !c.is_whitespace())).then_some(text)
}

/// Reads numbers as the bytes of a Node `Buffer`. Two bytes are too few to spell a piece.
fn as_bytes(numbers: &[u64]) -> Option<Vec<u8>> {
    (numbers.len() > 2).then(|| {
        numbers
            .iter()
            .map(|&number| number.try_into().ok())
            .collect()
    })?
}

/// The dictionaries that Python has printed in `text`, as a JSON array.
fn python_as_json(text: &str) -> Option<String> {
    let printed = text.get(text.find("{'")?..=text.rfind('}')?)?;
    let words = [
        ("'", "\""),
        ("None", "null"),
        ("True", "true"),
        ("False", "false"),
    ];
    Some(
        words
            .iter()
            .fold(format!("[{printed}]"), |json, (python, own)| {
                json.replace(python, own)
            }),
    )
}
