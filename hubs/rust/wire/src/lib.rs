//! The JSON between the page and the server. Views and actions pass through it unread.

use std::collections::BTreeMap;

use game_module_contract::{BotSeats, GameError, Status};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// `POST /api/tables`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewTable {
    /// The game's id.
    pub game: String,
    /// How many play.
    pub seats: usize,
    /// The seats that bots take.
    #[serde(default)]
    pub bots: BotSeats,
    /// The game's own options.
    #[serde(default)]
    pub options: BTreeMap<String, Value>,
}

/// A table as anybody may see it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TableInfo {
    /// The table's id in URLs.
    pub id: String,
    /// The game's id.
    pub game: String,
    /// Who is in each seat. The match starts when none is free.
    pub names: Vec<Option<String>>,
    /// The seats that bots play.
    pub bots: BotSeats,
    /// The match's status, which is null until the match starts.
    pub status: Option<Status>,
}

/// `POST /api/tables/ID/seats`. The reply is the seat's token.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sit {
    /// The player's name.
    pub name: String,
}

/// What a page sends on a table's socket.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Request {
    /// The first request. The token is not in the socket's URL, because proxies log URLs.
    Hello {
        /// A seat's token, or null to watch.
        token: Option<String>,
    },
    /// A move.
    Act {
        /// The version of the view that it answers.
        version: u32,
        /// The game's own action.
        action: Value,
    },
}

/// What the server sends on a table's socket.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Frame {
    /// An update follows the hello, and each change to the table.
    Update(Update),
    /// A request was refused.
    Error(GameError),
}

/// A table as one viewer may know it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// What everybody sees.
    pub table: TableInfo,
    /// The viewer's player id.
    pub you: Option<String>,
    /// The match's version.
    pub version: u32,
    /// The game's own view, once the match has started.
    pub view: Option<Value>,
}
