//! The right to write one thing, such as a room, which one server has at a time.

use std::fmt;
use std::sync::Arc;

use super::session::Session;

/// Names one session of one server. It is also the channel that the server listens on, so it is
/// never logged.
pub type ServerId = Arc<str>;

/// What a lease is on: a kind of thing and the name of one, written as `room/K9A3KK`.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// A word with no `/` in it.
    pub kind: String,
    pub name: String,
}

impl Key {
    pub fn new(kind: &str, name: &str) -> Self {
        Self {
            kind: kind.to_owned(),
            name: name.to_owned(),
        }
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (kind, name) = text.split_once('/')?;
        Some(Self::new(kind, name))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.kind, self.name)
    }
}

/// The right to write what a key names. It ends with its session, or when the key is leased again.
pub struct Lease {
    pub key: Key,
    pub session: Session,
    /// Tells this lease from every other that the same server has had.
    pub(super) fence: i64,
}
