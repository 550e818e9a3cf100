//! What every family requires of a deal. `Tiles` is the family's own `TileSet`.

use std::ops::{BitAnd, BitOr, Sub};

use crate::base::deal_error::DealError;
use crate::base::seat::Seat;
use crate::base::tile::Tile;

/// Requires that no tile is in two hands, or in a hand and in the stock.
#[inline]
pub(crate) fn check_no_tile_twice<Tiles>(hands: &[Tiles], stock: Tiles) -> Result<(), DealError>
where
    Tiles: Copy + IntoIterator<Item = Tile> + BitAnd<Output = Tiles> + BitOr<Output = Tiles>,
{
    let add = |seen: Tiles, &hand: &Tiles| match (seen & hand).into_iter().next() {
        Some(tile) => Err(DealError::Duplicate(tile)),
        None => Ok(seen | hand),
    };
    hands.iter().try_fold(stock, add).map(drop)
}

/// Requires that the tiles which are `present` are exactly the `expected` ones.
#[inline]
pub(crate) fn check_same_tiles<Tiles>(present: Tiles, expected: Tiles) -> Result<(), DealError>
where
    Tiles: Copy + IntoIterator<Item = Tile> + Sub<Output = Tiles>,
{
    if let Some(tile) = (present - expected).into_iter().next() {
        return Err(DealError::NotInSet(tile));
    }
    let missing = (expected - present).into_iter().next();
    missing.map_or(Ok(()), |tile| Err(DealError::Missing(tile)))
}

/// Requires that a stated leader is at a table of so many `seats`.
#[inline]
pub(crate) fn check_leader(leader: Option<Seat>, seats: usize) -> Result<(), DealError> {
    match leader.map(Seat::index) {
        Some(leader) if leader >= seats => Err(DealError::NoSuchLeader(leader)),
        _ => Ok(()),
    }
}
