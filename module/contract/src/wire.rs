//! The public facts that a host keeps about any game's match.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::error::GameError;

/// The seats that bots play: each player id with its bot's level.
pub type BotSeats = BTreeMap<String, String>;

/// The id of the player in a seat, counted from 0: `p1`, `p2` and so on.
pub fn player_id(seat: usize) -> String {
    format!("p{}", seat + 1)
}

/// The seat, from 0, that a player's id names at a table of so many.
///
/// ```
/// assert_eq!(game_module_contract::seat_of("p2", 2), Ok(1));
/// for id in ["p0", "p3", "p02", "p+2", "2"] {
///     assert!(game_module_contract::seat_of(id, 2).is_err());
/// }
/// ```
///
/// # Errors
/// 404 `PLAYER_NOT_FOUND`.
pub fn seat_of(id: &str, seats: usize) -> Result<usize, GameError> {
    let digits = id
        .strip_prefix('p')
        .filter(|digits| !digits.starts_with(['0', '+']));
    let number = digits.and_then(|digits| digits.parse::<usize>().ok());
    let seat = number.map(|number| number - 1).filter(|&seat| seat < seats);
    seat.ok_or_else(|| GameError::new(404, "PLAYER_NOT_FOUND", "no such player is at this table"))
}

/// Whether a match goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Status {
    /// A seat is on turn.
    Active,
    /// A side has won.
    Ended,
}

/// A match in a host's list. Anybody may read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameSummary {
    /// The id that the host gave it.
    pub id: String,
    /// How far it has come, from 1. In a game of hands, the number of the hand.
    pub turn: u32,
    /// Whether it goes on.
    pub status: Status,
    /// The player on turn; null once it has ended.
    pub active_player_id: Option<String>,
    /// The players in seat order.
    pub players: Vec<PlayerSummary>,
}

impl GameSummary {
    /// The summary of a match between `names`, as `p1`, `p2` and so on. It has ended when no seat
    /// is `active`.
    pub fn new(id: &str, turn: u32, names: &[String], active: Option<usize>) -> Self {
        let player = |(seat, name): (usize, &String)| PlayerSummary {
            id: player_id(seat),
            name: name.clone(),
        };
        Self {
            id: id.to_owned(),
            turn,
            status: active.map_or(Status::Ended, |_| Status::Active),
            active_player_id: active.map(player_id),
            players: names.iter().enumerate().map(player).collect(),
        }
    }
}

/// One player in a summary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlayerSummary {
    /// `p1`, `p2` and so on.
    pub id: String,
    /// The player's name.
    pub name: String,
}

/// One entry of a match's public log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MoveRecord {
    /// The match's version after it.
    pub seq: u32,
    /// What kind of action it was.
    #[serde(rename = "type")]
    pub kind: String,
    /// Who acted.
    pub player_id: String,
    /// The rest of what everybody saw.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub payload: Map<String, Value>,
}

impl MoveRecord {
    /// An entry with no payload yet.
    pub fn new(seq: u32, kind: &str, player_id: &str) -> Self {
        Self {
            seq,
            kind: kind.to_owned(),
            player_id: player_id.to_owned(),
            payload: Map::new(),
        }
    }
}
