//! Why tiles are not a deal.

use crate::base::seat::Seat;
use crate::base::tile::Tile;

/// Why tiles are not a deal under some rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// There are this many hands, which is not one for each seat.
    #[error("the deal has {0} hands, which is not one for each of the `seats`")]
    Hands(usize),
    /// This seat holds the first number of tiles, where the rules deal the second.
    #[error("seat {seat} is dealt {1} tiles, but these rules deal {2}", seat = .0.index())]
    HandSize(Seat, usize, usize),
    /// The tile is there twice.
    #[error("{0} is in the deal twice")]
    Duplicate(Tile),
    /// The tile is not in the set.
    #[error("{0} is not in this set")]
    NotInSet(Tile),
    /// The tile is in no hand and not in the stock.
    #[error("{0} is in no hand and not in the stock")]
    Missing(Tile),
    /// The stated leader, by number, is not at the table.
    #[error("the `leader` is seat {0}, which is not at the table (seats count from 0)")]
    NoSuchLeader(usize),
    /// No leader is stated, and the first-lead rule picks nobody from the tiles.
    #[error("the lead rule picks nobody, so the hand needs a `leader`")]
    NoLeader,
    /// A hand of a train game does not state its stock.
    #[error("the hand needs a `stock`, with every tile that is not dealt in the order it is drawn")]
    NoStock,
    /// The tile is the hand's engine, which the rules set aside (R44).
    #[error("{0} is this hand's engine and is set aside, so it cannot be in `deal` or `stock`")]
    EngineDealt(Tile),
    /// The match has only this many hands.
    #[error("the match is over after {0} hands")]
    PastLastHand(u32),
}
