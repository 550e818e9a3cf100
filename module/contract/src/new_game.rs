//! What a match starts from.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value;

/// What a host gives a game to start a match.
#[derive(Clone)]
#[non_exhaustive]
pub struct NewGame {
    /// The match's id.
    pub id: String,
    /// The players' names in seat order. They become `p1`, `p2` and so on.
    pub players: Vec<String>,
    /// Table options by id. One that is left out takes its default.
    pub options: BTreeMap<String, Value>,
    /// All the randomness that the match will ever have. Draw it afresh for every rematch,
    /// from a cryptographic generator.
    pub secret: [u8; 32],
    /// Randomness that the players added after the host committed to `secret`.
    pub contributions: Vec<String>,
}

impl NewGame {
    /// A match with the default options and no contributions.
    pub fn new(
        id: impl Into<String>,
        players: impl IntoIterator<Item: Into<String>>,
        secret: impl Into<[u8; 32]>,
    ) -> Self {
        Self {
            id: id.into(),
            players: players.into_iter().map(Into::into).collect(),
            options: BTreeMap::new(),
            secret: secret.into(),
            contributions: Vec::new(),
        }
    }

    /// Sets one table option.
    #[must_use]
    pub fn option(mut self, id: impl Into<String>, value: impl Into<Value>) -> Self {
        self.options.insert(id.into(), value.into());
        self
    }
}

/// Shows neither the secret nor the contributions, so that a host's logs hold no deal.
impl fmt::Debug for NewGame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("NewGame");
        fields.field("id", &self.id).field("players", &self.players);
        fields
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
