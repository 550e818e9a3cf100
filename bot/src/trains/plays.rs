//! The distinct ways to lay a tile.

use dominoes_engine::Tile;
use dominoes_engine::trains::{Action, End, Place, PublicHand, TileSet};

/// A tile, and the end that it goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub tile: Tile,
    pub end: End,
}

impl Play {
    pub const fn action(self) -> Action {
        Action::Play {
            tile: self.tile,
            on: self.end.on,
        }
    }

    /// The number that the tile leaves showing.
    pub const fn outer(self) -> u8 {
        self.tile.other_half(self.end.number)
    }
}

/// Lists the plays of the seat on turn, if it holds `hand`, in place of what `plays` held. In
/// Chicken Foot, ends that show one number are alike, so only the first of them is used.
#[inline]
pub fn list_plays(public: &PublicHand, hand: TileSet, plays: &mut Vec<Play>) {
    plays.clear();
    let mut numbers_used = 0u16;
    for end in public.open_ends() {
        if let Place::Tile(_) = end.on {
            if numbers_used >> end.number & 1 == 1 {
                continue;
            }
            numbers_used |= 1 << end.number;
        }
        for tile in hand & TileSet::suit(end.number) {
            plays.push(Play { tile, end });
        }
    }
}

/// Whether two actions differ only in which of two alike ends they use.
pub fn is_same_move(public: &PublicHand, one: Action, other: Action) -> bool {
    let in_tree = |action| {
        let Action::Play {
            tile,
            on: on @ Place::Tile(_),
        } = action
        else {
            return None;
        };
        let end = public.ends().iter().find(|end| end.on == on)?;
        Some((tile, end.number))
    };
    one == other || in_tree(one).is_some_and(|play| Some(play) == in_tree(other))
}
