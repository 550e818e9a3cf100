//! The parts of the messages that differ from game to game.

use std::fmt::Debug;
use std::sync::Arc;

use dominoes_engine::family::TableRules;
use dominoes_module::family::{Module, ModuleFamily, Reveal};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

/// The id of the game that is meant where a message names none.
pub const DEFAULT_GAME: &str = "dominoes";

/// What any part of a message can do.
pub trait Payload: Clone + Debug + PartialEq + Serialize + DeserializeOwned {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned> Payload for T {}

/// The types in which a program holds one game's parts of the messages.
pub trait GameTypes: Clone + Debug + PartialEq {
    /// A named way of playing.
    type Style: Payload;
    /// How well a bot plays.
    type Level: Payload;
    /// All that a table settles before a match.
    type Rules: Payload;
    /// One move.
    type Action: Payload;
    /// A match as one viewer may know it.
    type View: Payload;
    /// The proof and the record of an ended match.
    type Reveal: Payload;
}

impl<F: ModuleFamily> GameTypes for Module<F> {
    type Style = <F::Rules as TableRules>::Style;
    type Level = dominoes_bot::Level;
    type Rules = F::Rules;
    type Action = F::Action;
    type View = F::View;
    type Reveal = Reveal<F>;
}

/// Any game at all, with its parts left as JSON. The server holds every game in this way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnyGame;

impl GameTypes for AnyGame {
    /// A game that has no styles takes none.
    type Style = Option<String>;
    type Level = String;
    type Rules = RawJson;
    type Action = Value;
    type View = RawJson;
    type Reveal = RawJson;
}

/// JSON that is passed on byte for byte. It is cheap to clone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RawJson(Arc<RawValue>);

impl RawJson {
    /// Takes a game's JSON.
    ///
    /// # Errors
    /// The text is not JSON.
    pub fn new(json: String) -> serde_json::Result<Self> {
        RawValue::from_string(json).map(|raw| Self(raw.into()))
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        self.0.get()
    }
}

impl PartialEq for RawJson {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.as_str() == other.as_str()
    }
}
