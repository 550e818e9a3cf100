//! What a host keeps so that a reload changes nothing on the table.

use dominoes_engine::{Commitment, Tile, View};
use serde::{Deserialize, Serialize};

use super::Playhead;

/// More than the tiles of any set.
const MOST_TILES: usize = 64;

/// The moment of a match that a Board has shown, and the order of its rack, for a host to store and
/// hand back. It can name the player's tiles, so keep it as private as their view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    commitment: Commitment,
    at: Playhead,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rack: Option<RackOrder>,
}

/// A list of tiles that is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Tile>", into = "Vec<Tile>")]
struct RackOrder([Option<Tile>; MOST_TILES]);

impl From<Vec<Tile>> for RackOrder {
    fn from(tiles: Vec<Tile>) -> Self {
        // A stored list may have been damaged, and no tile must be drawn twice.
        let is_first = |&(index, tile): &(usize, &Tile)| !tiles[..index].contains(tile);
        let mut distinct = tiles.iter().enumerate().filter(is_first);
        Self(std::array::from_fn(|_| {
            distinct.next().map(|(_, &tile)| tile)
        }))
    }
}

impl From<RackOrder> for Vec<Tile> {
    fn from(order: RackOrder) -> Self {
        order.0.into_iter().flatten().collect()
    }
}

impl Bookmark {
    pub(crate) fn new(view: &View, at: Playhead, rack: Vec<Tile>) -> Self {
        Self {
            commitment: view.commitment,
            at,
            rack: (!rack.is_empty()).then(|| rack.into()),
        }
    }

    /// The bookmarked moment, if it is one of this view's.
    pub(crate) fn playhead(self, view: &View) -> Option<Playhead> {
        (self.commitment == view.commitment && self.at.is_in(view)).then_some(self.at)
    }

    /// The bookmarked hand and its tiles that were arranged, if it is of this view's match.
    pub(crate) fn rack_order(self, view: &View) -> Option<(u32, Vec<Tile>)> {
        Some((self.playhead(view)?.hand, self.rack?.into()))
    }
}

#[cfg(test)]
mod tests {
    use dominoes_engine::{Seat, Style};

    use super::*;
    use crate::line::testing::views;

    fn in_second_hand(seed: u64) -> View {
        let views = views(Style::Dominican.into(), seed, Seat::ALL[0]);
        views.into_iter().find(|it| it.hand_number == 1).unwrap()
    }

    #[test]
    fn a_bookmark_is_good_for_its_own_match_and_for_moments_that_were() {
        let (view, other) = (in_second_hand(1), in_second_hand(2));
        let resumed = |at, of: &View| Bookmark::new(of, at, Vec::new()).playhead(&view);
        for at in [Playhead::at(0, 5), Playhead::now(&view)] {
            assert_eq!((resumed(at, &view), resumed(at, &other)), (Some(at), None));
        }
        assert_eq!(resumed(Playhead::at(1, 5), &view), None);
    }

    #[test]
    fn the_order_of_the_rack_is_stored_and_a_bookmark_without_one_still_loads() {
        let view = in_second_hand(1);
        let tiles = ["6-1", "0-0", "6-1", "4-2"].map(|it| it.parse().unwrap());
        let mut json =
            serde_json::to_value(Bookmark::new(&view, Playhead::now(&view), tiles.into())).unwrap();
        let stored = Bookmark::deserialize(&json).unwrap();
        assert_eq!(
            stored.rack_order(&view),
            Some((1, vec![tiles[0], tiles[1], tiles[3]]))
        );
        assert_eq!(stored.rack_order(&in_second_hand(2)), None);

        json.as_object_mut().unwrap().remove("rack").unwrap();
        let stored = Bookmark::deserialize(&json).unwrap();
        assert_eq!(
            (stored.playhead(&view), stored.rack_order(&view)),
            (Some(Playhead::now(&view)), None)
        );
    }
}
