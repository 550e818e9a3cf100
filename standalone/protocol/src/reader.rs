//! Reading a socket whose hello asked for changes.

use std::marker::PhantomData;

use dominoes_module::apply_change;
use serde_json::Value;

use crate::game::GameTypes;
use crate::update::ServerMessage;

/// Reads one socket's messages in order, and gives each `changes` as the whole update that it makes.
/// [`Changes`](dominoes_module::Changes) describes their format.
///
/// ```
/// use dominoes_protocol::{Reader, ServerMessage, Unreadable};
///
/// let mut reader = Reader::default();
/// assert_eq!(reader.read(r#"{"pong":{}}"#), Ok(ServerMessage::Pong {}));
/// let early = r#"{"changes":{"view":{"version":[8]}}}"#;
/// assert_eq!(reader.read(early), Err(Unreadable::Gap));
/// ```
pub struct Reader<G> {
    /// The latest update, as a message.
    latest: Value,
    game: PhantomData<G>,
}

impl<G> Default for Reader<G> {
    fn default() -> Self {
        Self {
            latest: Value::Null,
            game: PhantomData,
        }
    }
}

/// Why a message was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// It is not one that this release knows. Ignore it.
    #[error("the message is not one that this release knows")]
    Unknown,
    /// Its changes do not fit the latest update. Reconnect, which brings a snapshot.
    #[error("the changes do not fit the latest update")]
    Gap,
}

impl<G: GameTypes> Reader<G> {
    /// The next message.
    ///
    /// # Errors
    /// See [`Unreadable`].
    pub fn read(&mut self, text: &str) -> Result<ServerMessage<G>, Unreadable> {
        let parse = |text: &str| serde_json::from_str(text).map_err(|_| Unreadable::Unknown);
        let message: Value = serde_json::from_str(text).map_err(|_| Unreadable::Unknown)?;
        if let Some(changes) = message.get("changes") {
            let update = self.latest.get_mut("update");
            if update.is_none_or(|update| apply_change(update, changes).is_err()) {
                self.latest = Value::Null;
                return Err(Unreadable::Gap);
            }
            // It goes by way of text, or the app would carry a second parser for every type.
            return parse(&self.latest.to_string());
        }
        if message.get("update").is_some() {
            self.latest = message;
        }
        parse(text)
    }
}
