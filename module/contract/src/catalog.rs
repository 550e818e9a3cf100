//! What a host shows of a game before any match exists.

use serde::Serialize;

/// A game's entry in a host's catalog.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Catalog {
    /// The game's lowercase id.
    pub id: String,
    /// Its name for people.
    pub name: String,
    /// The fewest seats.
    pub min_players: usize,
    /// The most seats.
    pub max_players: usize,
    /// A lowercase colour for each seat.
    pub colors: Vec<String>,
    /// The levels of its bots.
    pub bot_difficulties: Vec<String>,
    /// What a table may choose.
    pub table_options: Vec<TableOption>,
}

impl Catalog {
    /// An entry with no colours, bots or options yet.
    pub fn new(id: &str, name: &str, min_players: usize, max_players: usize) -> Self {
        Self {
            id: id.to_owned(),
            name: name.to_owned(),
            min_players,
            max_players,
            colors: Vec::new(),
            bot_difficulties: Vec::new(),
            table_options: Vec::new(),
        }
    }
}

/// One thing that a table may choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TableOption {
    /// Its key in a new game's options.
    pub id: String,
    /// Its name for people.
    pub label: String,
    /// A sentence that explains it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    /// The values that it takes.
    #[serde(flatten)]
    pub kind: OptionKind,
}

impl TableOption {
    /// An option with no help text yet.
    pub fn new(id: &str, label: &str, kind: OptionKind) -> Self {
        Self {
            id: id.to_owned(),
            label: label.to_owned(),
            help: None,
            kind,
        }
    }
}

/// The values that a table option takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "camelCase")]
#[non_exhaustive]
pub enum OptionKind {
    /// On or off.
    Boolean {
        /// Its value unless the table says otherwise.
        default: bool,
    },
    /// One of a list.
    Choice {
        /// Its value unless the table says otherwise.
        default: String,
        /// The list.
        choices: Vec<Choice>,
    },
}

/// One value of a choice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice {
    /// Its spelling on the wire. Numbers travel as strings.
    pub value: String,
    /// Its name for people.
    pub label: String,
}

impl Choice {
    /// A value and its name.
    pub fn new(value: &str, label: &str) -> Self {
        Self {
            value: value.to_owned(),
            label: label.to_owned(),
        }
    }
}
