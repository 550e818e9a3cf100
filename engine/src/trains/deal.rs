//! One hand's tiles, as they lie before anybody draws for the engine.

use serde::{Deserialize, Serialize};

use crate::base::deal_checks::{check_leader, check_no_tile_twice, check_same_tiles};
use crate::base::deal_error::DealError;
use crate::base::seat::Seat;
use crate::base::shuffle::Shuffler;
use crate::base::tile::Tile;
use crate::trains::limits::{MAX_SEATS, TILE_COUNT};
use crate::trains::rules::Rules;
use crate::trains::tile_set::{TileSet, distinct};

/// Each seat's tiles and the stock in the order it is drawn, with no tile twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredDeal", into = "StoredDeal")]
pub struct Deal {
    hands: [TileSet; MAX_SEATS],
    /// Padding of 0-0, and then the stock.
    stock: [Tile; TILE_COUNT],
    stock_start: u8,
    seats: u8,
    leader: Option<Seat>,
}

/// What everybody sees of how a hand begins (R44, R45).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct HandStart {
    /// Which hand of the match, from 0.
    pub hand: u32,
    /// The hand's leader.
    pub leader_id: Seat,
    /// Who held the engine and laid it; null where it is set aside.
    pub engine_holder_id: Option<Seat>,
    /// How many tiles were drawn to find the engine, one for each seat in turn from the leader.
    pub drawn_for_engine: usize,
}

impl HandStart {
    /// The seat that drew each of the tiles that were drawn for the engine.
    pub fn drawers(&self, rules: &Rules) -> impl Iterator<Item = Seat> + use<> {
        let from_leader = rules.seats().cycle().skip(self.leader_id.index());
        from_leader.take(self.drawn_for_engine)
    }
}

impl Deal {
    /// The deal of these hands, in seat order, and this stock.
    ///
    /// # Errors
    /// More than eight hands, or a tile that is there twice.
    pub fn new(hands: &[TileSet], stock: &[Tile]) -> Result<Self, DealError> {
        if hands.len() > MAX_SEATS {
            return Err(DealError::Hands(hands.len()));
        }
        let in_stock = distinct(stock.iter().copied()).map_err(DealError::Duplicate)?;
        check_no_tile_twice(hands, in_stock)?;
        let stock_start = TILE_COUNT - stock.len();
        let mut deal = Self {
            hands: [TileSet::EMPTY; MAX_SEATS],
            stock: [Tile::DOUBLE_BLANK; TILE_COUNT],
            stock_start: stock_start as u8,
            seats: hands.len() as u8,
            leader: None,
        };
        deal.hands[..hands.len()].copy_from_slice(hands);
        deal.stock[stock_start..].copy_from_slice(stock);
        Ok(deal)
    }

    /// The deal that the secret gives for a hand with this engine (R27).
    pub(crate) fn shuffled(shuffler: &Shuffler, rules: &Rules, hand: u32, engine: Tile) -> Self {
        let mut tiles = Vec::from_iter(rules.tiles_to_deal(engine));
        shuffler.shuffle_set(&mut tiles, hand, 0);
        let size = usize::from(rules.tiles());
        let (dealt, stock) = tiles.split_at(size * rules.seat_count());
        let hands = dealt
            .chunks(size)
            .map(|hand| hand.iter().copied().collect());
        Self::new(&Vec::from_iter(hands), stock).expect("a shuffled set has each tile once")
    }

    /// The same tiles, led by `leader`, or with `None` by the seat that R45 gives.
    #[must_use]
    pub const fn with_leader(self, leader: Option<Seat>) -> Self {
        Self { leader, ..self }
    }

    /// Each seat's tiles.
    #[inline]
    pub fn hands(&self) -> &[TileSet] {
        &self.hands[..self.seats.into()]
    }

    /// What is not dealt, in the order it is drawn.
    #[inline]
    pub fn stock(&self) -> &[Tile] {
        &self.stock[self.stock_start.into()..]
    }

    /// The seat stated to lead.
    pub const fn leader(&self) -> Option<Seat> {
        self.leader
    }

    #[inline]
    pub(crate) const fn hand(&self, seat: Seat) -> TileSet {
        self.hands[seat.index()]
    }

    #[inline]
    pub(crate) const fn take(&mut self, seat: Seat, tile: Tile) {
        self.hands[seat.index()].remove(tile);
    }

    /// Moves the first tile of the stock, which must have one, to a seat's hand.
    #[inline]
    pub(crate) const fn draw(&mut self, seat: Seat) {
        // The place becomes padding, so that equal positions compare as equal.
        let place = &mut self.stock[self.stock_start as usize];
        self.hands[seat.index()].insert(std::mem::replace(place, Tile::DOUBLE_BLANK));
        self.stock_start += 1;
    }

    /// Requires the tiles of hand number `hand`, each once, in hands of the right size, and gives
    /// that hand's engine.
    pub(crate) fn check(&self, rules: &Rules, hand: u32) -> Result<Tile, DealError> {
        let past_the_end = DealError::PastLastHand(rules.rounds().into());
        let engine = rules.engine_of(hand).ok_or(past_the_end)?;
        let tiles = rules.tiles_to_deal(engine);
        self.check_tiles(rules, tiles, |_| rules.tiles().into())
            .map_err(|error| {
                if error == DealError::NotInSet(engine) {
                    DealError::EngineDealt(engine)
                } else {
                    error
                }
            })?;
        check_leader(self.leader, rules.seat_count())?;
        Ok(engine)
    }

    /// Requires exactly these `tiles`, with as many in each seat's hand as `size` says.
    pub(crate) fn check_tiles(
        &self,
        rules: &Rules,
        tiles: TileSet,
        size: impl Fn(Seat) -> usize,
    ) -> Result<(), DealError> {
        if self.hands().len() != rules.seat_count() {
            return Err(DealError::Hands(self.hands().len()));
        }
        let mut present: TileSet = self.stock().iter().copied().collect();
        for (seat, &hand) in rules.seats().zip(self.hands()) {
            if hand.len() != size(seat) {
                return Err(DealError::HandSize(seat, hand.len(), size(seat)));
            }
            present = present | hand;
        }
        check_same_tiles(present, tiles)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a deal")]
struct StoredDeal {
    hands: Vec<TileSet>,
    stock: Vec<Tile>,
    leader: Option<Seat>,
}

impl From<Deal> for StoredDeal {
    fn from(deal: Deal) -> Self {
        Self {
            hands: deal.hands().to_vec(),
            stock: deal.stock().to_vec(),
            leader: deal.leader,
        }
    }
}

impl TryFrom<StoredDeal> for Deal {
    type Error = DealError;

    fn try_from(stored: StoredDeal) -> Result<Self, DealError> {
        Ok(Self::new(&stored.hands, &stored.stock)?.with_leader(stored.leader))
    }
}
