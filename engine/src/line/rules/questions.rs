//! The questions that rules answer. Bots, the review and the Board ask these, and restate none.

use super::Rules;
use crate::base::seat::{Seat, SeatSet};
use crate::base::tile::Tile;
use crate::line::outcome::Outcome;
use crate::line::setting::{
    BlockRule, EndsRule, FirstLead, HandBonus, HandValue, NextLead, OpeningPassRule, Out, Pips,
    Redeal, Stock, Teams,
};
use crate::line::side::Side;
use crate::line::tile_set::TileSet;

impl Rules {
    /// How many sides keep a score.
    #[inline]
    pub const fn side_count(&self) -> usize {
        match self.teams() {
            Teams::Pairs => 2,
            Teams::Alone => self.seat_count(),
        }
    }

    /// The sides, in the order of their scores.
    #[inline]
    pub fn sides(&self) -> impl Iterator<Item = Side> + Clone + use<> {
        (0..self.side_count() as u8).map(Side)
    }

    /// The side that `seat` scores for. Partners sit opposite each other (R1).
    #[inline]
    pub const fn side_of(&self, seat: Seat) -> Side {
        match self.teams() {
            Teams::Pairs => Side(seat.side_among(2) as u8),
            Teams::Alone => Side(seat.0),
        }
    }

    /// The seats that score for `side`, in playing order.
    #[inline]
    pub fn seats_of(&self, side: Side) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(move |&seat| self.side_of(seat) == side)
    }

    /// The other seat on `seat`'s side, if there is one.
    #[inline]
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.seats_of(self.side_of(seat))
            .find(|&other| other != seat)
    }

    /// The seat that plays after `seat` (R1).
    #[inline]
    pub const fn next_seat(&self, seat: Seat) -> Seat {
        if seat.index() + 1 < self.seat_count() {
            Seat(seat.0 + 1)
        } else {
            Seat(0)
        }
    }

    /// Whether a seat that cannot play draws from the stock (R2).
    #[inline]
    pub const fn has_boneyard(&self) -> bool {
        match self.stock() {
            Stock::Asleep => false,
            Stock::Draw | Stock::DrawLive => true,
        }
    }

    /// Whether the boneyard is drawn to its end before a hand blocks, even if nothing in it fits (R12).
    #[inline]
    pub const fn draws_out_before_block(&self) -> bool {
        match self.stock() {
            Stock::Draw => true,
            Stock::Asleep | Stock::DrawLive => false,
        }
    }

    /// How many of a stock of this size can be drawn (R2, R29).
    #[inline]
    pub const fn drawable(&self, stock: usize) -> usize {
        if self.has_boneyard() {
            stock.saturating_sub(self.reserve() as usize)
        } else {
            0
        }
    }

    /// Whether the hand ends when `seat` lays its last tile (R11, R32).
    #[inline]
    pub fn last_tile_ends_hand(&self, seat: Seat, has_tiles: impl FnOnce(Seat) -> bool) -> bool {
        match self.out() {
            Out::First => true,
            Out::Both => !self.partner(seat).is_some_and(has_tiles),
        }
    }

    /// Whether a hand is worth the pips that are left (R34).
    #[inline]
    pub const fn counts_pips(&self) -> bool {
        matches!(self.hand_value(), HandValue::Pips)
    }

    /// Whether a block can have a winner (R34).
    #[inline]
    pub const fn blocks_are_won(&self) -> bool {
        !matches!(self.hand_value(), HandValue::ChipOut)
    }

    /// The seats whose pips are added up as `seat`'s weight when `blocker` blocks, or `None` if the block
    /// rule leaves `seat` out. The lowest weight wins (R13).
    #[inline]
    pub fn weighed_in_block(&self, blocker: Seat, seat: Seat) -> Option<SeatSet> {
        match self.block() {
            BlockRule::LightestHand => Some(seat.into()),
            BlockRule::LighterSide => Some(self.seats_of(self.side_of(seat)).collect()),
            BlockRule::BlockerVNext => {
                (seat == blocker || seat == self.next_seat(blocker)).then(|| seat.into())
            }
        }
    }

    /// What going out is worth, where a hand is won only by chipping out (R34).
    #[inline]
    pub const fn chip_out_points(&self) -> Option<u32> {
        match self.hand_value() {
            HandValue::ChipOut => Some(1),
            HandValue::Pips | HandValue::One | HandValue::Batida => None,
        }
    }

    /// The prize for each of the first hands of a match. Later hands have none (R17).
    pub const fn hand_bonuses(&self) -> &'static [u32] {
        match self.hand_bonus() {
            HandBonus::Off => &[],
            HandBonus::EveryHand | HandBonus::DominoOnly => &[100, 75, 50, 25],
        }
    }

    /// Whose pips the winner collects after this outcome (R14).
    pub fn pips_after(&self, outcome: Outcome) -> Pips {
        let for_a_block = self.block_pips().filter(|_| outcome == Outcome::Block);
        for_a_block.unwrap_or(self.pips())
    }

    /// Whether a seat that may lead any tile may hand the lead to its partner instead (R30).
    #[inline]
    pub const fn pair_chooses_leader(&self) -> bool {
        matches!(
            (self.next_lead(), self.teams()),
            (NextLead::WinningSide, Teams::Pairs)
        )
    }

    /// Whether the ends can score during play (R8).
    #[inline]
    pub const fn scores_ends(&self) -> bool {
        match self.ends() {
            EndsRule::Off => false,
            EndsRule::Fives | EndsRule::FivesAndThrees => true,
        }
    }

    /// What a count of the ends scores (R8, R31).
    #[inline]
    pub const fn count_points(&self, count: u32) -> u32 {
        self.ends().points(count)
    }

    /// What a pass on the lead is worth, where the lead was `mixed`, or else a double (R9, R33).
    #[inline]
    pub const fn opening_pass_points(&self, mixed: bool) -> u32 {
        let bonus = self.opening_pass() as u32;
        match self.opening_pass_rule() {
            OpeningPassRule::DoubleIfMixed if mixed => 2 * bonus,
            OpeningPassRule::Plain
            | OpeningPassRule::PartnerPlays
            | OpeningPassRule::DoubleIfMixed => bonus,
        }
    }

    /// Whether winning a hand earns the next lead (R5).
    #[inline]
    pub const fn winner_leads(&self) -> bool {
        match self.next_lead() {
            NextLead::Winner | NextLead::WinningSide => true,
            NextLead::Rotate => false,
        }
    }

    /// Whether a deal that gives somebody `hand` is thrown in (R3).
    #[inline]
    pub fn throws_in(&self, hand: TileSet) -> bool {
        match self.redeal() {
            Redeal::Off => false,
            Redeal::FiveDoubles => (hand & TileSet::DOUBLES).len() >= 5,
        }
    }

    /// Which of the `dealt` tiles must open under the first-lead rule (R4). `None` under `lot`, or
    /// where the rule needs a double and there is none.
    pub fn forced_lead(&self, dealt: TileSet) -> Option<Tile> {
        let mut doubles = (dealt & TileSet::DOUBLES).iter();
        let heaviest = || dealt.iter().max_by_key(|tile| (tile.pips(), tile.high()));
        match self.first_lead() {
            FirstLead::HighestDouble => doubles.last(),
            FirstLead::HighestTile => doubles.last().or_else(heaviest),
            FirstLead::LowestDouble => doubles.next(),
            FirstLead::Lot => None,
        }
    }
}
