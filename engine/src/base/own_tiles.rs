//! The part of a view that tells a seat which tiles came to it.

use serde::{Deserialize, Serialize};

use crate::base::seat::Seat;
use crate::base::tile::Tile;

/// The tiles that came to one of the viewer's own seats in a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "OwnTiles"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct OwnTiles<TileSet> {
    /// The seat.
    pub player_id: Seat,
    /// What it was dealt.
    pub dealt: TileSet,
    /// What it has drawn, in order.
    pub drawn: Vec<Tile>,
}

impl<TileSet> OwnTiles<TileSet> {
    /// A seat's tiles, where `drawers` is the seat that made each of the hand's draws from `stock`.
    pub(crate) fn new(
        seat: Seat,
        dealt: TileSet,
        drawers: impl Iterator<Item = Seat>,
        stock: &[Tile],
    ) -> Self {
        let own_draws = drawers.zip(stock).filter(|&(drawer, _)| drawer == seat);
        Self {
            player_id: seat,
            dealt,
            drawn: own_draws.map(|(_, &tile)| tile).collect(),
        }
    }
}
