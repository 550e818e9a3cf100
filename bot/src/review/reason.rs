//! Why one move was worse than another, in terms that a player can check on the table.

use std::fmt;

use dominoes_engine::{Seat, Tile};
use serde::{Deserialize, Serialize};

/// A fact of the position that tells the move played from the best one. It displays in English,
/// addressed to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reason {
    /// The best move scores more at once.
    MissedPoints {
        /// What the best move scores.
        points: u32,
    },
    /// The move left ends that no tile fits.
    Blocked {
        /// The pips that the player was left with.
        pips: u32,
    },
    /// The best move leaves ends that no tile fits.
    MissedBlock {
        /// The pips that the player would have been left with.
        pips: u32,
    },
    /// The move left more ends showing a number that the partner had passed on.
    PartnerPassed {
        /// The number.
        number: u8,
    },
    /// The best move leaves more ends showing a number that the next seat had passed on.
    OpponentPassed {
        /// The next seat.
        seat: Seat,
        /// The number.
        number: u8,
    },
    /// The best move leaves more ends showing a number that the next seat last had to draw on.
    OpponentDrew {
        /// The next seat.
        seat: Seat,
        /// The number.
        number: u8,
    },
    /// The move covered a number that the partner chose to lead, and the best move keeps it open.
    CoveredPartnersLead {
        /// The number.
        number: u8,
    },
    /// More of the unseen tiles would score after the move than after the best one.
    SetUpPoints {
        /// How many would score after the move.
        tiles: usize,
        /// How many would score after the best move.
        fewer: usize,
    },
    /// The move left the player nothing that fits, and the best move does not.
    NoFollowUp,
    /// The best move lays a double, and the move did not.
    KeptDouble {
        /// The double.
        tile: Tile,
    },
    /// The best move opens a number that the player holds more of than any that the move left.
    StrongSuit {
        /// The number.
        number: u8,
        /// How many of it the player holds after the best move.
        tiles: usize,
    },
    /// The best move lays a much heavier tile.
    KeptWeight {
        /// How many more pips it lays.
        pips: u32,
    },
    /// The move used up a number that the player still holds after the best one.
    LastOfSuit {
        /// The number.
        number: u8,
    },
    /// More of the player's tiles fit the ends after the best move.
    MoreToPlay {
        /// How many fit after the best move.
        tiles: usize,
        /// How many fit after the move.
        fewer: usize,
    },
    /// Fewer of the unseen tiles fit the ends after the best move.
    FewerReplies {
        /// How many fit after the move.
        tiles: usize,
        /// How many fit after the best move.
        fewer: usize,
    },
}

fn suit(number: u8) -> &'static str {
    const NAMES: [&str; 10] = [
        "blanks", "ones", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines",
    ];
    NAMES.get(usize::from(number)).unwrap_or(&"that number")
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MissedPoints { points } => write!(f, "you could have scored {points} at once"),
            Self::Blocked { pips } => write!(f, "you shut the line, still holding {pips} pips"),
            Self::MissedBlock { pips } => {
                write!(f, "you could have shut the line, holding {pips} pips")
            }
            Self::PartnerPassed { number } => {
                write!(f, "your partner had passed on {}", suit(number))
            }
            Self::OpponentPassed { number, .. } => {
                write!(f, "the next player had passed on {}", suit(number))
            }
            Self::OpponentDrew { number, .. } => {
                write!(f, "the next player had to draw on {}", suit(number))
            }
            Self::CoveredPartnersLead { number } => {
                write!(f, "you covered the {} that your partner led", suit(number))
            }
            Self::SetUpPoints { tiles, fewer } => {
                write!(f, "you left {tiles} unseen tiles that score, not {fewer}")
            }
            Self::NoFollowUp => write!(f, "you left yourself nothing that fits"),
            Self::KeptDouble { tile } => write!(f, "you kept a double, {tile}, that you could lay"),
            Self::StrongSuit { number, tiles } => {
                write!(f, "you had {tiles} more {} to play to", suit(number))
            }
            Self::KeptWeight { pips } => write!(f, "you could have shed {pips} more pips"),
            Self::LastOfSuit { number } => {
                write!(f, "you gave up the last of your {}", suit(number))
            }
            Self::MoreToPlay { tiles, fewer } => {
                write!(
                    f,
                    "{tiles} of your tiles could have fitted next, not {fewer}"
                )
            }
            Self::FewerReplies { tiles, fewer } => {
                write!(f, "you left {tiles} unseen tiles that fit, not {fewer}")
            }
        }
    }
}
