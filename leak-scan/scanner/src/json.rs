//! JSON exactly as it was sent. `serde_json::Value` would drop a repeated key, where a leak could hide.

#![allow(
    clippy::wildcard_enum_match_arm,
    reason = "JSON gains no new kinds of value"
)]

use std::{borrow::Cow, fmt};

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

/// A JSON value that keeps the order of its keys, and keys that repeat.
///
/// ```
/// use game_leak_scan::json::Node;
///
/// let node = Node::read(r#"{"b":1,"a":2,"b":3}"#);
/// assert!(node.keys().eq(["b", "a", "b"]));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Node<'a> {
    /// `null`.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A number with no fraction or exponent.
    Integer(i128),
    /// Any other number.
    Float(f64),
    /// A string.
    Text(Cow<'a, str>),
    /// An array.
    Array(Vec<Node<'a>>),
    /// An object's fields, in the order in which they were sent.
    Object(Vec<(Cow<'a, str>, Node<'a>)>),
}

impl<'a> Node<'a> {
    /// Reads a message. One that is not JSON is a single piece of text.
    pub fn read(message: &'a str) -> Self {
        serde_json::from_str(message).unwrap_or(Self::Text(message.into()))
    }

    /// The array or object that a string holds, as when a host's frame quotes a view.
    pub(crate) fn from_quoted(text: &'a str) -> Option<Self> {
        let nested = text.trim_start().starts_with(['{', '[']);
        nested.then(|| serde_json::from_str(text).ok()).flatten()
    }

    /// The value of the first field with this key.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let mut fields = self.fields().iter();
        fields.find(|(name, _)| name == key).map(|(_, node)| node)
    }

    /// As [`Node::get`], for changing the value.
    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Self::Object(fields) = self else {
            return None;
        };
        let found = fields.iter_mut().find(|(name, _)| name == key);
        found.map(|(_, node)| node)
    }

    /// A copy that does not borrow from the message.
    pub fn owned(&self) -> Node<'static> {
        let text = |text: &str| Cow::Owned(text.to_owned());
        match *self {
            Self::Null => Node::Null,
            Self::Bool(value) => Node::Bool(value),
            Self::Integer(value) => Node::Integer(value),
            Self::Float(value) => Node::Float(value),
            Self::Text(ref value) => Node::Text(text(value)),
            Self::Array(ref items) => Node::Array(items.iter().map(Self::owned).collect()),
            Self::Object(ref fields) => Node::Object(
                fields
                    .iter()
                    .map(|(key, value)| (text(key), value.owned()))
                    .collect(),
            ),
        }
    }

    /// Whether it is an object.
    pub fn is_object(&self) -> bool {
        matches!(self, Self::Object(_))
    }

    /// An array's items. Any other value has none.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::Array(items) => items,
            _ => &[],
        }
    }

    /// An object's fields. Any other value has none.
    pub fn fields(&self) -> &[(Cow<'a, str>, Self)] {
        match self {
            Self::Object(fields) => fields,
            _ => &[],
        }
    }

    /// An object's keys, in order.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.fields().iter().map(|(key, _)| key.as_ref())
    }

    /// Visits each item or field, with its path. `path` is this node's own.
    pub fn each_child(&self, path: &Path, mut visit: impl FnMut(&Self, &Path)) {
        for (index, item) in self.items().iter().enumerate() {
            visit(item, &Path::Index(path, index));
        }
        for (key, value) in self.fields() {
            visit(value, &Path::Key(path, key));
        }
    }

    /// The array or object that this node holds, if it is a string of JSON.
    pub fn unquoted(&self) -> Option<Node<'_>> {
        self.as_str().and_then(Node::from_quoted)
    }

    /// Drops `keys` wherever they occur.
    pub fn without(self, keys: &[String]) -> Self {
        match self {
            Self::Array(items) => {
                Self::Array(items.into_iter().map(|item| item.without(keys)).collect())
            }
            Self::Object(mut fields) => {
                fields.retain(|(name, _)| !keys.iter().any(|key| key == name));
                let fields = fields.into_iter();
                Self::Object(
                    fields
                        .map(|(key, value)| (key, value.without(keys)))
                        .collect(),
                )
            }
            _ => self,
        }
    }

    /// The text, if it is a string.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A whole number however it is written: `2`, `2.0` or `"2"`.
    pub fn as_number(&self) -> Option<u64> {
        match self {
            Self::Float(number) if number.fract() == 0.0 && *number >= 0.0 => Some(*number as u64),
            Self::Text(text) => text.parse().ok(),
            _ => self.as_u64(),
        }
    }

    /// The number, if it is written as a whole number that is not negative.
    pub fn as_u64(&self) -> Option<u64> {
        match *self {
            Self::Integer(number) => number.try_into().ok(),
            _ => None,
        }
    }
}

impl fmt::Display for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Integer(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Array(items) => {
                let items: Vec<_> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(","))
            }
            Self::Object(fields) => {
                let fields = fields.iter().map(|(key, node)| format!("{key:?}:{node}"));
                write!(f, "{{{}}}", fields.collect::<Vec<_>>().join(","))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Node<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_unit<E>(self) -> Result<Node<'de>, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node<'de>, E> {
        Ok(Node::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node<'de>, E> {
        Ok(Node::Integer(value.into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node<'de>, E> {
        Ok(Node::Integer(value.into()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node<'de>, E> {
        Ok(Node::Float(value))
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Node<'de>, E> {
        Ok(Node::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Node<'de>, E> {
        Ok(Node::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node<'de>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = access.next_element()? {
            items.push(item);
        }
        Ok(Node::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node<'de>, A::Error> {
        let mut fields = Vec::new();
        while let Some((Node::Text(key), value)) = access.next_entry()? {
            fields.push((key, value));
        }
        Ok(Node::Object(fields))
    }
}

/// Where a node lies in its message. Nothing is allocated until a finding prints it.
#[derive(Clone, Copy, Debug)]
pub enum Path<'a> {
    /// The whole message.
    Root,
    /// A field of the object at the first path.
    Key(&'a Path<'a>, &'a str),
    /// An item of the array at the first path.
    Index(&'a Path<'a>, usize),
}

impl Path<'_> {
    /// Whether any of `keys` is part of the path.
    pub(crate) fn passes_through(&self, keys: &[String]) -> bool {
        match self {
            Self::Root => false,
            Self::Key(parent, key) => {
                keys.iter().any(|wanted| wanted == key) || parent.passes_through(keys)
            }
            Self::Index(parent, _) => parent.passes_through(keys),
        }
    }

    /// Each key and index with a dot before it, such as `.players.1`.
    pub(crate) fn dotted(&self) -> String {
        match self {
            Self::Root => String::new(),
            Self::Key(parent, key) => format!("{}.{key}", parent.dotted()),
            Self::Index(parent, index) => format!("{}.{index}", parent.dotted()),
        }
    }

    /// The nearest key, looking outwards through arrays.
    pub(crate) fn key(&self) -> Option<&str> {
        match self {
            Self::Root => None,
            Self::Key(_, key) => Some(key),
            Self::Index(parent, _) => parent.key(),
        }
    }
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = |key: &str| !key.is_empty() && key.chars().all(char::is_alphanumeric);
        match self {
            Self::Root => f.write_str("$"),
            Self::Key(parent, key) if plain(key) => write!(f, "{parent}.{key}"),
            Self::Key(parent, key) => write!(f, "{parent}[{key:?}]"),
            Self::Index(parent, index) => write!(f, "{parent}[{index}]"),
        }
    }
}
