//! The first check: no hidden piece or secret appears, in any spelling.

mod pieces;
mod secrets;

use aho_corasick::AhoCorasick;
use data_encoding::{BASE64_NOPAD, BASE64URL_NOPAD, HEXLOWER_PERMISSIVE};

pub(crate) use self::{pieces::Vocabulary, secrets::SecretFinder};
use crate::{
    Channel, Hidden, Manifest, Message, Place,
    json::{Node, Path, excerpt},
};

/// How many layers of quoting or encoding are opened.
const LAYERS: u8 = 4;
/// Shorter text is too likely to be valid base64 by chance.
const SHORTEST_ENCODED: usize = 4;

fn matcher<P: AsRef<[u8]>>(patterns: Vec<P>) -> AhoCorasick {
    let mut builder = AhoCorasick::builder();
    let built = builder.ascii_case_insensitive(true).build(patterns);
    built.expect("spellings are far below the matcher's limit of two billion states")
}

/// Something hidden, found in a message.
pub(crate) struct Hit {
    pub path: String,
    pub detail: String,
}

/// The search of what one viewer is sent at one step.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub manifest: &'a Manifest,
    pub vocabulary: &'a Vocabulary,
    pub secrets: &'a SecretFinder,
    pub hidden: &'a Hidden,
    pub round: u64,
    pub mixes_rounds: bool,
}

/// What the enclosing message says about the node being searched.
#[derive(Clone, Copy)]
struct Context<'a> {
    round: Option<u64>,
    request: &'a str,
    layers: u8,
}

impl Search<'_> {
    pub fn message(&self, message: &Message, channel: &Channel) -> Option<Hit> {
        let request = message.request.as_deref().unwrap_or_default();
        let readable = channel.readable.map(|read| read(&message.body));
        let body = readable.as_ref().unwrap_or(&message.body);
        self.tree(&Node::read(body), &Path::Root, request)
    }

    pub fn tree(&self, node: &Node, path: &Path, request: &str) -> Option<Hit> {
        let context = Context {
            round: None,
            request,
            layers: LAYERS,
        };
        self.node(node, path, context)
    }

    fn node(&self, node: &Node, path: &Path, context: Context) -> Option<Hit> {
        match node {
            Node::Null | Node::Bool(_) => None,
            Node::Integer(number) if number.unsigned_abs() < 1000 => None,
            Node::Integer(_) | Node::Float(_) => self.secret(&node.to_string(), path),
            Node::Text(text) => self.text(text, path, context),
            Node::Array(items) => {
                self.numbers(items.iter().map(Some), path, context)
                    .or_else(|| {
                        let mut items = items.iter().enumerate();
                        items.find_map(|(index, item)| {
                            self.node(item, &Path::Index(path, index), context)
                        })
                    })
            }
            Node::Object(_) => self.object(node, path, context),
        }
    }

    fn object(&self, object: &Node, path: &Path, mut context: Context) -> Option<Hit> {
        // A round that has not been dealt hides nothing yet, so it must not be a hiding place.
        let named = object.get(self.manifest.round_key).and_then(Node::as_u64);
        context.round = named.map(|round| round.min(self.round)).or(context.round);
        let in_parts =
            self.manifest.part_keys.iter().find_map(|keys| {
                self.numbers(keys.iter().map(|key| object.get(key)), path, context)
            });
        in_parts.or_else(|| {
            object.fields().iter().find_map(|(key, value)| {
                let path = Path::Key(path, key);
                let in_key = self.plain_text(key, &path, context);
                in_key.or_else(|| self.node(value, &path, context))
            })
        })
    }

    /// Reads a group of nothing but numbers as a piece, or as a secret's bytes.
    fn numbers<'n>(
        &self,
        nodes: impl Iterator<Item = Option<&'n Node<'n>>>,
        path: &Path,
        context: Context,
    ) -> Option<Hit> {
        let numbers: Vec<u64> = nodes.map(|node| node?.as_u64()).collect::<Option<_>>()?;
        let written = || format!("{numbers:?}");
        if numbers.len() > 4 {
            return self.secret(&written(), path);
        }
        let declared = |key: &str| self.manifest.number_keys.iter().any(|known| known == key);
        if path.key().is_some_and(declared) {
            return None;
        }
        self.piece(
            self.vocabulary.in_numbers(&numbers)?,
            path,
            context,
            written,
        )
    }

    fn text(&self, text: &str, path: &Path, context: Context) -> Option<Hit> {
        let Some(layers) = context.layers.checked_sub(1) else {
            return self.plain_text(text, path, context);
        };
        let inside = Context { layers, ..context };
        if let Some(quoted) = Node::quoted(text) {
            return self.node(&quoted, path, inside);
        }
        let in_plain = self.plain_text(text, path, context);
        in_plain.or_else(|| self.text(&decoded(text)?, path, inside))
    }

    fn plain_text(&self, text: &str, path: &Path, context: Context) -> Option<Hit> {
        self.secret(text, path).or_else(|| {
            let mut named = self.vocabulary.in_text(text);
            named.find_map(|(piece, at)| self.piece(piece, path, context, || excerpt(text, at)))
        })
    }

    fn secret(&self, text: &str, path: &Path) -> Option<Hit> {
        let detail = self.secrets.find(text)?;
        let path = path.to_string();
        Some(Hit { path, detail })
    }

    fn piece(
        &self,
        piece: usize,
        path: &Path,
        context: Context,
        written: impl Fn() -> String,
    ) -> Option<Hit> {
        let round = context.round.unwrap_or(self.round);
        let place = self.place(piece, round)?;
        let from_last_round = self.mixes_rounds && self.was_public_before(piece, round);
        let mut asked_about = self.vocabulary.in_text(context.request);
        if from_last_round || asked_about.any(|(asked, _)| asked == piece) {
            return None;
        }
        let (name, key) = (&self.manifest.pieces[piece].name, self.manifest.round_key);
        Some(Hit {
            path: path.to_string(),
            detail: format!("`{}` names {name}, {place} ({key} {round})", written()),
        })
    }

    fn place(&self, piece: usize, round: u64) -> Option<Place> {
        let mut hidden = self.hidden.pieces.iter().rev();
        let found = hidden.find(|hidden| (hidden.piece, hidden.round) == (piece, round));
        found.map(|hidden| hidden.place)
    }

    fn was_public_before(&self, piece: usize, round: u64) -> bool {
        round > 0 && self.place(piece, round - 1).is_none()
    }
}

/// The text that a hexadecimal or base64 string stands for.
fn decoded(text: &str) -> Option<String> {
    let encoded = text.trim_end_matches('=').as_bytes();
    if encoded.len() < SHORTEST_ENCODED {
        return None;
    }
    let encodings = [HEXLOWER_PERMISSIVE, BASE64_NOPAD, BASE64URL_NOPAD];
    encodings.iter().find_map(|encoding| {
        let text = String::from_utf8(encoding.decode(encoded).ok()?).ok()?;
        (!text.contains(|c: char| c.is_control() && !c.is_whitespace())).then_some(text)
    })
}
