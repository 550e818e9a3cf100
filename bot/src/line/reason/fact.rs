//! A reason, and the kinds of fact that it can give.

use std::fmt;

use dominoes_engine::{Arm, End, Ends, LINE_NUMBERS, Seat, TileSet};
use serde::{Deserialize, Serialize};

/// A fact that is true of one move and false of another. It displays in English, as what the worse
/// move did wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// What tells the moves apart.
    pub fact: Fact,
    /// The tiles that the fact speaks of for the better move. Each [`Fact`] says which they are.
    pub better: TileSet,
    /// The tiles that the fact speaks of for the worse move.
    pub worse: TileSet,
}

/// What is true of one move and false of the other, whichever numbers are put in it: if one move
/// gives up the last of a suit, the other gives up the last of none.
///
/// "The tiles" are those of the [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Fact {
    /// The better move scores more at once. The tiles are those that are counted.
    Points {
        /// The ends after the better move.
        better: Count,
        /// The ends after the worse move.
        worse: Count,
    },
    /// The better move blocks, with what is likely to be the lighter hand. Its tiles are all those
    /// that are left.
    GoodBlock(Block),
    /// The worse move blocks, with what is likely to be the heavier hand. Its tiles are all those
    /// that are left.
    BadBlock(Block),
    /// The better move leaves only numbers that the next rival is out of. Its tiles are at those ends.
    ShutsOutRival(Lack),
    /// The worse move leaves only numbers that the partner is out of. Its tiles are at those ends.
    ShutsOutPartner(Lack),
    /// The better move leaves a number that the next rival is out of. Its tiles are at those ends.
    RivalLacks(Lack),
    /// The worse move leaves a number that the partner is out of. Its tiles are at those ends.
    PartnerLacks(Lack),
    /// The better move keeps open a number that the partner chose to lead. The tile is that lead.
    PartnersLead {
        /// The partner.
        seat: Seat,
        /// The number.
        number: u8,
    },
    /// The better move leaves fewer unseen tiles that the next rival could score with, which are
    /// the tiles.
    FewerScorers {
        /// The rival.
        seat: Seat,
        /// The ends after the better move.
        better: Count,
        /// The ends after the worse move.
        worse: Count,
    },
    /// The better move leaves the player something that fits, which are the tiles.
    FollowUp,
    /// The better move lays a double. The tiles are the ones laid.
    Double,
    /// The better move leaves open a number that the player holds most of. The tiles are those of
    /// that number that stay in hand.
    LongSuit {
        /// The number.
        number: u8,
    },
    /// The better move lays more pips. The tiles are the ones laid.
    Weight,
    /// More of the player's tiles fit after the better move, and those are the tiles.
    MoreToPlay,
    /// Fewer unseen tiles fit after the better move, and those are the tiles.
    FewerReplies,
    /// The worse move lays the player's last tile of a number, which is its tile.
    LastOfSuit {
        /// The number.
        number: u8,
    },
}

/// The two weights that would decide a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Block {
    /// The lightest holding that counts on the blocker's side.
    pub ours: Holding,
    /// The lightest holding that counts among the rivals.
    pub theirs: Holding,
}

/// What a seat, or a pair, would be left with in a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Holding {
    /// The seat.
    pub seat: Seat,
    /// Its partner, where their pips are added together.
    pub partner: Option<Seat>,
    /// How many tiles it would hold, including those to be drawn.
    pub tiles: usize,
    /// How many tiles it must draw first.
    pub draws: usize,
    /// Their pips. An unseen tile counts as the average of the unseen tiles.
    pub pips: u32,
    /// Whether the pips are known for certain.
    pub is_exact: bool,
}

/// The ends added up. It displays as the sum, such as `(5 + 5) + 2 = 12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Count {
    ends: [Option<End>; Arm::ALL.len()],
    /// What the ends add up to.
    pub total: u32,
    /// What the player scores for that.
    pub points: u32,
    /// Whether it would have scored, but for passing a target that must be met exactly.
    pub is_void: bool,
}

impl Count {
    /// Ends that are only added up, and score for nobody.
    pub fn of(ends: &Ends) -> Self {
        Self::new(ends, 0, false)
    }

    pub(super) fn new(ends: &Ends, points: u32, is_void: bool) -> Self {
        let mut open = ends.iter();
        Self {
            ends: Arm::ALL.map(|_| open.next()),
            total: ends.count(),
            points: if is_void { 0 } else { points },
            is_void,
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term = |end: &End| match end.counts? > end.number {
            true => Some(format!("({0} + {0})", end.number)),
            false => Some(end.number.to_string()),
        };
        let sum = Vec::from_iter(self.ends.iter().flatten().filter_map(term)).join(" + ");
        match sum.contains('+') {
            true => write!(f, "{sum} = {}", self.total),
            false => write!(f, "{}", self.total),
        }
    }
}

/// What a seat's passes and draws have shown, and how a move meets that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lack {
    /// The seat.
    pub seat: Seat,
    /// Every number that it is sure to be out of.
    pub numbers: Numbers,
    /// Those of the numbers that it passed on. It drew on the rest.
    pub passed: Numbers,
    /// Those of the numbers that the move leaves open.
    pub open: Numbers,
}

/// A set of the numbers on tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbers(u16);

impl Numbers {
    /// Whether `number` is one of them.
    pub fn contains(self, number: u8) -> bool {
        LINE_NUMBERS.contains(&number) && self.0 >> number & 1 == 1
    }

    /// The numbers, ascending.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        LINE_NUMBERS.filter(move |&number| self.contains(number))
    }
}

/// A number that no tile has is left out.
impl FromIterator<u8> for Numbers {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        let numbers = numbers
            .into_iter()
            .filter(|number| LINE_NUMBERS.contains(number));
        Self(numbers.fold(0, |bits, number| bits | 1 << number))
    }
}
