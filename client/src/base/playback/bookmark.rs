//! What a host keeps so that a reload changes nothing on the table.

use dominoes_engine::{Commitment, Tile};
use serde::{Deserialize, Serialize};

use super::position::{PlaybackPosition, Timeline};
use crate::base::runs::RackTile;

/// How many tiles the largest set has.
const MOST_TILES: usize = Tile::NUMBERS.end as usize * (Tile::NUMBERS.end as usize + 1) / 2;

/// The moment of a match that a Board has shown, and how its rack is arranged, for a host to store
/// and hand back. It can name the player's tiles, so keep it as private as their view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    commitment: Commitment,
    at: PlaybackPosition,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rack: Option<TileList>,
    /// The rack's tiles that have their low half first.
    #[serde(default, skip_serializing_if = "TileBits::is_empty")]
    flipped: TileBits,
    /// The rack's tiles that start a run.
    #[serde(default, skip_serializing_if = "TileBits::is_empty")]
    runs: TileBits,
}

/// A set of tiles, with a bit for each one's index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Tile>", into = "Vec<Tile>")]
struct TileBits(u128);

impl TileBits {
    fn is_empty(&self) -> bool {
        self.0 == 0
    }

    fn contains(self, tile: Tile) -> bool {
        self.0 >> tile.index() & 1 == 1
    }
}

impl From<Vec<Tile>> for TileBits {
    fn from(tiles: Vec<Tile>) -> Self {
        Self(tiles.iter().fold(0, |bits, tile| bits | 1 << tile.index()))
    }
}

impl From<TileBits> for Vec<Tile> {
    fn from(bits: TileBits) -> Self {
        let with_high = |high| (0..=high).filter_map(move |low| Tile::new(high, low));
        let tiles = Tile::NUMBERS.flat_map(with_high);
        tiles.filter(|&tile| bits.contains(tile)).collect()
    }
}

/// A list of tiles that is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Tile>", into = "Vec<Tile>")]
struct TileList([Option<Tile>; MOST_TILES]);

impl From<Vec<Tile>> for TileList {
    fn from(tiles: Vec<Tile>) -> Self {
        // A stored list may have been damaged, and no tile must be drawn twice.
        let is_first = |&(index, tile): &(usize, &Tile)| !tiles[..index].contains(tile);
        let mut distinct = tiles.iter().enumerate().filter(is_first);
        Self(std::array::from_fn(|_| {
            distinct.next().map(|(_, &tile)| tile)
        }))
    }
}

impl From<TileList> for Vec<Tile> {
    fn from(order: TileList) -> Self {
        order.0.into_iter().flatten().collect()
    }
}

impl Bookmark {
    pub(crate) fn new(timeline: &dyn Timeline, at: PlaybackPosition, rack: Vec<RackTile>) -> Self {
        let tiles = |is_wanted: fn(&&RackTile) -> bool| -> Vec<Tile> {
            rack.iter()
                .filter(is_wanted)
                .map(|held| held.tile)
                .collect()
        };
        Self {
            commitment: timeline.commitment(),
            at,
            rack: (!rack.is_empty()).then(|| tiles(|_| true).into()),
            flipped: tiles(|held| held.flipped).into(),
            runs: tiles(|held| held.starts_run).into(),
        }
    }

    /// The bookmarked moment, if it is one of this view's.
    pub(crate) fn position(self, timeline: &dyn Timeline) -> Option<PlaybackPosition> {
        (self.commitment == timeline.commitment() && self.at.is_in(timeline)).then_some(self.at)
    }

    /// The bookmarked hand and its tiles that were arranged, if the bookmark is of this view's
    /// match.
    pub(crate) fn rack_order(self, timeline: &dyn Timeline) -> Option<(u32, Vec<RackTile>)> {
        let tiles = Vec::from(self.rack?).into_iter().map(|tile| RackTile {
            tile,
            flipped: self.flipped.contains(tile),
            starts_run: self.runs.contains(tile),
        });
        Some((self.position(timeline)?.hand, tiles.collect()))
    }
}
