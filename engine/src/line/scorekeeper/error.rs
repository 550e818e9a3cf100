//! Why the scorekeeper refuses an entry.

use crate::base::seat::Seat;
use crate::line::side::Side;

/// Why an [`Entry`](crate::Entry) cannot be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    /// A side has already won.
    #[error("the match has ended")]
    MatchOver,
    /// The entry names a seat that the table lacks.
    #[error("{0} is not at this table")]
    NoSuchSeat(Seat),
    /// The entry gives each seat's pips but no leader, and earlier hands do not settle who led.
    #[error("this hand's leader must be named")]
    NoLeader,
    /// The entry lacks this seat's pips.
    #[error("the pips of {0} are needed")]
    NoPips(Seat),
    /// The entry's pips, or its count, are more than the whole set has, which is this many.
    #[error("the whole set has only {0} pips")]
    TooManyPips(u32),
    /// The entry could be scored, but no hand gives it.
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

/// Why no hand under these rules gives an [`Entry`](crate::Entry).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    /// One seat has more pips than its tiles could have, which is this many.
    #[error("one seat can be left with at most {0} pips")]
    SeatTooHeavy(u32),
    /// The first number of seats have more pips between them than their tiles could, the second.
    #[error("{0} seats can be left with at most {1} pips between them")]
    SeatsTooHeavy(usize, u32),
    /// Seats that each hold a tile have fewer pips than the lightest tiles.
    #[error("the pips are too few for seats that each hold a tile")]
    TooLight,
    /// The count is more than the ends can show, which is this (R8).
    #[error("the ends add up to at most {0}")]
    CountTooHigh(u32),
    /// The side has scored in play more often than it has tiles to lay in a hand (R8, R10).
    #[error("the side has too few tiles to score so often in one hand")]
    ScoresTooOften,
    /// The hand has had its opening pass (R9).
    #[error("a hand has only one opening pass")]
    SecondOpeningPass,
    /// The entry has an opening pass, where a seat that cannot answer the lead draws (R6, R9).
    #[error("nobody passes on the lead while there are tiles to draw")]
    OpeningPassWithBoneyard,
    /// The hand's opening pass was scored by this side, and its leader is of another (R9).
    #[error("the side that scored the opening pass must have led")]
    LeaderOfOtherSide(Side),
    /// The entry is paid for a mixed lead, in a hand that a double must open (R4, R33).
    #[error("this hand must be opened with a double")]
    MixedFirstLead,
    /// The entry ends the hand, and also earns a bonus that only a hand that goes on can pay (R9, R10).
    #[error("a pass that ends the hand earns no bonus")]
    PassEndsHand,
    /// No tile of the set is all that the last tile is said to be (R15, R16, R34).
    #[error("no tile goes out in all of those ways")]
    LastTile,
    /// Nobody is said to have won a hand that these rules always give to a side (R11, R13).
    #[error("these rules give this hand to a side")]
    MustBeWon,
    /// A side is said to have won a block, which these rules give to nobody (R34).
    #[error("nobody wins a block under these rules")]
    BlockIsNotWon,
}
