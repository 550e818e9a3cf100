//! What a host shows of a game before any match exists.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::GameError;
use crate::wire::{BotSeats, seat_of};

/// A game's entry in a host's catalog.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// Checks the number of seats, and each option alone, against this entry.
    ///
    /// ```
    /// let catalog = game_module_contract::Catalog::new("duel", "Duel", 2, 2);
    /// assert!(catalog.check_table(2, &[].into()).is_ok());
    /// assert_eq!(catalog.check_table(3, &[].into()).unwrap_err().code, "INVALID_PLAYER_COUNT");
    /// ```
    ///
    /// # Errors
    /// 400 `INVALID_PLAYER_COUNT` or `INVALID_TABLE_OPTION`.
    pub fn check_table(
        &self,
        seats: usize,
        options: &BTreeMap<String, Value>,
    ) -> Result<(), GameError> {
        let (name, least, most) = (&self.name, self.min_players, self.max_players);
        if !(least..=most).contains(&seats) {
            let cause = format!("{name} is for {least} to {most} players, not {seats}");
            return Err(GameError::new(400, "INVALID_PLAYER_COUNT", cause));
        }
        for (id, value) in options {
            let cause = match self.table_options.iter().find(|option| option.id == *id) {
                Some(option) if option.kind.takes(value) => continue,
                Some(_) => format!("the option {id:?} cannot be {value}"),
                None => format!("{name} has no option {id:?}"),
            };
            return Err(GameError::new(400, "INVALID_TABLE_OPTION", cause));
        }
        Ok(())
    }

    /// Checks that each bot has a seat at a table of so many, and one of this entry's levels.
    ///
    /// # Errors
    /// 404 `PLAYER_NOT_FOUND` or 400 `INVALID_DIFFICULTY`.
    pub fn check_bots(&self, seats: usize, bots: &BotSeats) -> Result<(), GameError> {
        for (id, level) in bots {
            seat_of(id, seats)?;
            self.check_level(level)?;
        }
        Ok(())
    }

    pub(crate) fn check_level(&self, level: &str) -> Result<(), GameError> {
        if self.bot_difficulties.iter().any(|known| known == level) {
            return Ok(());
        }
        let cause = format!("{} has no bot of the level {level:?}", self.name);
        Err(GameError::new(400, "INVALID_DIFFICULTY", cause))
    }
}

/// One thing that a table may choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl OptionKind {
    fn takes(&self, value: &Value) -> bool {
        match self {
            Self::Boolean { .. } => value.is_boolean(),
            Self::Choice { choices, .. } => choices.iter().any(|choice| *value == choice.value),
        }
    }
}

/// One value of a choice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
