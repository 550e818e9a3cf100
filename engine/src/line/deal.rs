//! One hand's tiles, as they lie before the lead.

use serde::{Deserialize, Serialize};

use crate::base::deal_checks::{check_leader, check_no_tile_twice, check_same_tiles};
use crate::base::deal_error::DealError;
use crate::base::seat::Seat;
use crate::base::tile::Tile;
use crate::line::by_seat::BySeat;
use crate::line::limits::{LINE_TILE_COUNT, MAX_LINE_SEATS};
use crate::line::rules::Rules;
use crate::line::tile_set::{TileSet, distinct};

/// Each seat's tiles and the stock in the order it is drawn, with no tile twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredDeal", into = "StoredDeal")]
pub struct Deal {
    pub(crate) hands: BySeat<TileSet>,
    /// The stock, then 0-0 as padding.
    stock: [Tile; LINE_TILE_COUNT],
    pub(crate) stock_set: TileSet,
    stock_len: u8,
    seats: u8,
    leader: Option<Seat>,
    low_left: bool,
    stock_is_ordered: bool,
}

/// The error for a tile that [`distinct`] refused.
pub(crate) fn not_distinct(tile: Tile) -> DealError {
    if TileSet::ALL.contains(tile) {
        DealError::Duplicate(tile)
    } else {
        DealError::NotInSet(tile)
    }
}

impl Deal {
    /// The deal of these hands, in seat order, and this stock.
    ///
    /// # Errors
    /// More than four hands, or a tile that is there twice.
    #[inline]
    pub fn new(hands: &[TileSet], stock: &[Tile]) -> Result<Self, DealError> {
        if hands.len() > MAX_LINE_SEATS {
            return Err(DealError::Hands(hands.len()));
        }
        let stock_set = distinct(stock.iter().copied()).map_err(not_distinct)?;
        check_no_tile_twice(hands, stock_set)?;
        let mut deal = Self {
            hands: hands.iter().copied().collect(),
            stock: [Tile::DOUBLE_BLANK; LINE_TILE_COUNT],
            stock_set,
            stock_len: stock.len() as u8,
            seats: hands.len() as u8,
            leader: None,
            low_left: false,
            stock_is_ordered: true,
        };
        deal.stock[..stock.len()].copy_from_slice(stock);
        Ok(deal)
    }

    /// These hands and the rest of the rules' set, in an order that nobody knows.
    pub(crate) fn of_hands(rules: &Rules, hands: &[TileSet]) -> Result<Self, DealError> {
        let rest = hands
            .iter()
            .fold(rules.set().tiles(), |rest, &hand| rest - hand);
        Ok(Self {
            stock_is_ordered: rest.len() < 2,
            ..Self::new(hands, &rest.iter().collect::<Vec<_>>())?
        })
    }

    /// The same tiles, with the stock in the order that `shuffle` leaves it.
    pub(crate) fn with_stock_shuffled(mut self, shuffle: impl FnOnce(&mut [Tile])) -> Self {
        shuffle(&mut self.stock[..self.stock_len.into()]);
        self.stock_is_ordered = true;
        self
    }

    /// The same tiles, led by `leader` with any tile in place of the lead rules, or with `None`
    /// by those rules.
    #[must_use]
    pub const fn with_leader(self, leader: Option<Seat>) -> Self {
        Self { leader, ..self }
    }

    /// The same tiles, where the lead will lie with its low half to the left, or not (R25).
    #[must_use]
    pub const fn with_low_left(self, low_left: bool) -> Self {
        Self { low_left, ..self }
    }

    /// Each seat's tiles.
    #[inline]
    pub fn hands(&self) -> &[TileSet] {
        &self.hands.as_slice()[..self.seats.into()]
    }

    /// What is not dealt: in the order it is drawn, if [`Deal::stock_is_ordered`].
    #[inline]
    pub fn stock(&self) -> &[Tile] {
        &self.stock[..self.stock_len.into()]
    }

    /// Whether the stock's order is known. It is not for a record's hand with no `stock`, and a
    /// [`Match`](crate::Match) refuses to draw from such a deal.
    pub const fn stock_is_ordered(&self) -> bool {
        self.stock_is_ordered
    }

    /// The stock, if its order is known.
    pub(crate) fn stated_stock(&self) -> Option<&[Tile]> {
        self.stock_is_ordered.then(|| self.stock())
    }

    /// The seat stated to lead with any tile.
    pub const fn leader(&self) -> Option<Seat> {
        self.leader
    }

    /// Whether the lead will lie with its low half to the left.
    pub const fn low_left(&self) -> bool {
        self.low_left
    }

    /// The seat and the tile that must open under the first-lead rule (R4). `None` under `lot`,
    /// or where the rule needs a double and none is dealt.
    pub fn first_lead(&self, rules: &Rules) -> Option<(Seat, Tile)> {
        let tile = rules.forced_lead(self.dealt())?;
        let holder = Seat::ALL
            .into_iter()
            .find(|seat| self.hands[*seat].contains(tile));
        holder.zip(Some(tile))
    }

    #[inline]
    fn dealt(&self) -> TileSet {
        self.hands()
            .iter()
            .fold(TileSet::EMPTY, |all, &hand| all | hand)
    }

    /// Requires the rules' set, each tile once, in hands of the right size.
    #[inline]
    pub(crate) fn check(&self, rules: &Rules) -> Result<(), DealError> {
        if self.hands().len() != rules.seat_count() {
            return Err(DealError::Hands(self.hands().len()));
        }
        let size = usize::from(rules.tiles());
        for (seat, hand) in rules.seats().zip(self.hands()) {
            if hand.len() != size {
                return Err(DealError::HandSize(seat, hand.len(), size));
            }
        }
        check_same_tiles(self.dealt() | self.stock_set, rules.set().tiles())?;
        check_leader(self.leader, rules.seat_count())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a deal")]
struct StoredDeal {
    hands: Vec<TileSet>,
    stock: Vec<Tile>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unordered: bool,
    leader: Option<Seat>,
    low_left: bool,
}

impl From<Deal> for StoredDeal {
    fn from(deal: Deal) -> Self {
        Self {
            hands: deal.hands().to_vec(),
            stock: deal.stock().to_vec(),
            unordered: !deal.stock_is_ordered,
            leader: deal.leader,
            low_left: deal.low_left,
        }
    }
}

impl TryFrom<StoredDeal> for Deal {
    type Error = DealError;

    fn try_from(stored: StoredDeal) -> Result<Self, DealError> {
        Ok(Self {
            leader: stored.leader,
            low_left: stored.low_left,
            stock_is_ordered: !stored.unordered,
            ..Self::new(&stored.hands, &stored.stock)?
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_of_a_larger_set_is_told_apart_from_a_repeated_one() {
        let after_double_nine = Tile(LINE_TILE_COUNT as u8);
        assert!(TileSet::from(after_double_nine).is_empty());
        assert_eq!(
            Deal::new(&[], &[after_double_nine]),
            Err(DealError::NotInSet(after_double_nine))
        );
        assert_eq!(
            Deal::new(&[], &[Tile::DOUBLE_BLANK; 2]),
            Err(DealError::Duplicate(Tile::DOUBLE_BLANK))
        );
    }
}
