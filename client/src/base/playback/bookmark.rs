//! What a host keeps so that a reload changes nothing on the table.

use dominoes_engine::{Commitment, Tile};
use serde::{Deserialize, Serialize};

use super::position::{PlaybackPosition, Timeline};

/// How many tiles the largest set has.
const MOST_TILES: usize = Tile::NUMBERS.end as usize * (Tile::NUMBERS.end as usize + 1) / 2;

/// The moment of a match that a Board has shown, and the order of its rack, for a host to store and
/// hand back. It can name the player's tiles, so keep it as private as their view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    commitment: Commitment,
    at: PlaybackPosition,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rack: Option<TileList>,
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
    pub(crate) fn new(timeline: &dyn Timeline, at: PlaybackPosition, rack: Vec<Tile>) -> Self {
        Self {
            commitment: timeline.commitment(),
            at,
            rack: (!rack.is_empty()).then(|| rack.into()),
        }
    }

    /// The bookmarked moment, if it is one of this view's.
    pub(crate) fn position(self, timeline: &dyn Timeline) -> Option<PlaybackPosition> {
        (self.commitment == timeline.commitment() && self.at.is_in(timeline)).then_some(self.at)
    }

    /// The bookmarked hand and its tiles that were arranged, if the bookmark is of this view's
    /// match.
    pub(crate) fn rack_order(self, timeline: &dyn Timeline) -> Option<(u32, Vec<Tile>)> {
        Some((self.position(timeline)?.hand, self.rack?.into()))
    }
}
