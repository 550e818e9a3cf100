//! What everybody is told when a hand ends.

use serde::{Deserialize, Serialize};

use crate::base::seat::Seat;
use crate::base::tile::Tile;
use crate::trains::public_hand::Outcome;
use crate::trains::tile_set::TileSet;

/// A finished hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct HandResult {
    /// Which hand of the match, from 0.
    pub hand: u32,
    /// The `seq` of the action that ended it.
    pub seq: u32,
    /// The double that it started from.
    pub engine: Tile,
    /// What ended it.
    pub outcome: Outcome,
    /// Who went out first; null after a block.
    pub winner_id: Option<Seat>,
    /// What each seat had left (R49).
    pub showdown: Vec<Shown>,
    /// Each seat's total after the hand.
    pub scores: Vec<u32>,
}

/// What one seat had left when a hand ended (R49).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Shown {
    /// The seat.
    pub player_id: Seat,
    /// What it scored: its pips, with 0-0 as `double-blank` says.
    pub pips: u32,
    /// Its tiles.
    pub tiles: TileSet,
}
