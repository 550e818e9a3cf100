//! The tiles on the table, for drawing them.

use serde::{Deserialize, Serialize};

use crate::base::seat::Seat;
use crate::base::tile::Tile;
use crate::trains::action::{Action, Place};
use crate::trains::deal::HandStart;
use crate::trains::ends::{End, OpenDouble};
use crate::trains::log::LogEntry;
use crate::trains::public_hand::PublicHand;
use crate::trains::rules::Rules;

/// A tile on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Laid {
    /// The tile.
    pub tile: Tile,
    /// Its train, or in Chicken Foot the tile that it touches.
    pub on: Place,
    /// The half that points away from the engine.
    pub outer: u8,
}

/// All that lies on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Tableau {
    /// The double in the middle.
    pub engine: Tile,
    /// Every other tile, in the order it was laid.
    pub tiles: Vec<Laid>,
    /// Every end, whoever may play on it.
    pub ends: Vec<End>,
    /// The doubles that wait for tiles, oldest first.
    pub open_doubles: Vec<OpenDouble>,
    /// The seats whose trains are marked.
    pub markers: Vec<Seat>,
}

impl Tableau {
    /// The table that one hand's log makes, or any first part of that log, and the hand as it then
    /// stands. `None` if the rules refuse any of it.
    pub fn from_log<'a>(
        rules: &Rules,
        start: &HandStart,
        log: impl IntoIterator<Item = &'a LogEntry>,
    ) -> Option<(Self, PublicHand)> {
        let mut hand = PublicHand::new(rules, start)?;
        let mut tiles = Vec::new();
        for entry in log {
            if let Action::Play { tile, on } = entry.action {
                let end = hand.ends().iter().find(|end| end.on == on)?;
                let outer = tile.other_half(end.number);
                tiles.push(Laid { tile, on, outer });
            }
            hand.apply(entry.player_id, entry.action).ok()?;
        }
        let tableau = Self {
            engine: hand.engine(),
            tiles,
            ends: hand.ends().to_vec(),
            open_doubles: hand.open_doubles().to_vec(),
            markers: hand.markers().iter().collect(),
        };
        Some((tableau, hand))
    }

    /// The tiles of a train from the engine outward, or in Chicken Foot those that touch a tile.
    pub fn tiles_on(&self, place: Place) -> impl Iterator<Item = Laid> {
        self.tiles
            .iter()
            .copied()
            .filter(move |laid| laid.on == place)
    }
}
