//! The model's inputs: lists of the features that hold for a turn and for each of its plays. They come
//! only from what `normal` also reads, which is one seat's tiles and the table.
//!
//! A feature's index is its row in the weights file, so any change here needs a new format there.

use dominoes_engine::{Arm, LINE_NUMBERS, MAX_LINE_SEATS, Seat, Tile, TileSet};

use crate::line::normal::terms::{self as normal_terms, Term, terms};
use crate::line::normal::{Evaluator, Weights};
use crate::line::observations::Observations;
use crate::line::per_suit::PerSuit;
use crate::line::plays::Play;

// Each cell of `normal`'s terms is a feature too, and comes before these. An "offset" names another
// seat, counting from the next to play. A number's "effect" is what the play does to it: covers it,
// opens it, leaves it open, or lays its double. "Held" and "unseen" are as in `normal`'s terms.
terms! {
    from normal_terms::WEIGHT_COUNT;
    /// Rows: each of `normal`'s terms that can count several times. Columns: how many times.
    TIMES: 4 x 20,
    /// Rows: an offset, and how many tiles that seat has. Columns: how many the seat on turn has.
    HAND_SIZES: 24 x 10,
    /// Rows: an offset. Columns: how many more tiles that seat might hold than it does hold.
    UNCERTAINTY: 3 x 12,
    /// Columns: how many tiles can be drawn.
    STOCK: 1 x 15,
    /// Columns: the mean pips of the unseen tiles.
    UNSEEN_PIPS: 1 x 14,
    /// Each suit in the hand. Rows: whether its double is held, and held. Columns: unseen.
    SUIT: 8 x 8,
    /// Columns: the pips that the play keeps, in threes.
    KEPT_PIPS: 1 x 20,
    /// Rows: an effect, and where the number's double is. Columns: the number.
    NUMBER: 12 x 10,
    /// Rows: an effect, and who last opened the number. Columns: how many of it the seat has laid.
    OPENER: 20 x 3,
    /// Rows: an effect, an offset, and how many of the number that seat has laid. Columns: how many
    /// it might hold.
    HOLDING: 48 x 7,
    /// Rows: an effect and an offset. Columns: that seat's interest in the number.
    INTEREST: 12 x 5,
    /// Each unseen tile that would fit. Rows: which seats might hold it, and whether it fits the opened
    /// number. Columns: held and unseen, for the number that it would open.
    REPLY: 16 x 16,
    /// Each of the seat's own tiles that would fit. Rows: whether it fits the opened number. Columns:
    /// as for `REPLY`.
    FOLLOW_UP: 2 x 16,
}

pub const FEATURE_COUNT: usize = WEIGHT_COUNT;

/// The rows above, and so the trained weights, have room for this many other seats.
const OFFSETS: usize = 3;
const _: () = assert!(OFFSETS + 1 == MAX_LINE_SEATS);

// The effects that a play can have on a number.
const COVERED: usize = 0;
const OPENED: usize = 1;
const LEFT_OPEN: usize = 2;
const DOUBLED: usize = 3;

#[derive(Clone, Copy, Default)]
struct OtherSeat {
    size: usize,
    may_hold: TileSet,
    may_hold_by_suit: PerSuit,
    laid: PerSuit,
    interest: PerSuit,
}

/// `normal`'s score of a play, in two parts.
pub struct NormalScore {
    /// The sum of the terms.
    pub tuned: i32,
    /// What `normal`'s overriding rules add.
    pub fixed: i32,
}

/// Lists the features of one seat's turn.
pub struct Features<'a> {
    observed: &'a Observations,
    evaluator: Evaluator<'a>,
    seat: Seat,
    hand: TileSet,
    hand_by_suit: PerSuit,
    unseen: TileSet,
    unseen_by_suit: PerSuit,
    others: [OtherSeat; OFFSETS],
    other_count: usize,
}

impl<'a> Features<'a> {
    #[inline]
    pub fn new(observed: &'a Observations, seat: Seat, hand: TileSet) -> Self {
        let rules = observed.public.rules();
        let unseen = observed.public.unplayed() - hand;
        let hand_by_suit = PerSuit::count(hand);
        let unseen_by_suit = observed.unplayed_by_suit - hand_by_suit;
        let other_count = rules.seat_count() - 1;
        let mut others = [OtherSeat::default(); OFFSETS];
        let mut other = seat;
        for entry in &mut others[..other_count] {
            other = rules.next_seat(other);
            *entry = OtherSeat {
                size: observed.public.hand_count(other),
                may_hold: unseen - observed.lacks.tiles(other),
                may_hold_by_suit: unseen_by_suit
                    - PerSuit::count(unseen & observed.lacks.tiles(other)),
                laid: observed.laid[other],
                interest: observed.interest[other],
            };
        }
        let evaluator = Evaluator::new(observed, seat, hand);
        Self {
            observed,
            evaluator,
            seat,
            hand,
            hand_by_suit,
            unseen,
            unseen_by_suit,
            others,
            other_count,
        }
    }

    /// Calls `add` with each feature that holds whichever play is made.
    #[inline(always)]
    pub fn of_turn(&self, add: &mut impl FnMut(usize)) {
        let own_size = self.observed.public.hand_count(self.seat);
        for (offset, other) in self.others[..self.other_count].iter().enumerate() {
            add(HAND_SIZES.cell(
                offset * 8 + other.size.clamp(1, 8) - 1,
                own_size.saturating_sub(1),
            ));
            add(UNCERTAINTY.cell(offset, other.may_hold.len().saturating_sub(other.size)));
        }
        add(STOCK.cell(0, self.observed.public.drawable()));
        add(UNSEEN_PIPS.cell(0, self.unseen.pips() as usize / self.unseen.len().max(1)));
        for number in LINE_NUMBERS {
            if let Some(more) = self.hand_by_suit.get(number).checked_sub(1) {
                let has_double = usize::from(self.double_of(number) == 1);
                add(SUIT.cell(
                    4 * has_double + more.min(3),
                    self.unseen_by_suit.get(number),
                ));
            }
        }
    }

    /// Calls `add` with each feature of a play. Gives `normal`'s score for the play.
    #[inline(always)]
    pub fn of_play(
        &self,
        play: Play,
        weights: &Weights,
        add: &mut impl FnMut(usize),
    ) -> NormalScore {
        let Play { tile, arm } = play;
        let mut tuned = 0;
        let fixed = self.evaluator.itemise(play, &mut |cell, times| {
            tuned += i32::from(weights[cell]) * times;
            match normal_terms::COUNTED
                .iter()
                .position(|term| (term.start..term.end()).contains(&cell))
            {
                Some(term) => add(TIMES.cell(term, times as usize)),
                None => add(cell),
            }
        });
        let kept = self.hand - tile.into();
        let mut ends = *self.observed.public.ends();
        ends.lay(tile, arm);
        add(KEPT_PIPS.cell(0, kept.pips() as usize / 3));
        let opened = arm.and_then(|arm| ends.number(arm)).unwrap_or(tile.high());
        if tile.is_double() {
            self.of_number(DOUBLED, opened, add);
        } else {
            self.of_number(OPENED, opened, add);
            if arm.is_some() {
                self.of_number(COVERED, tile.other_half(opened), add);
            }
        }
        let mut open = Arm::ALL
            .into_iter()
            .filter_map(|arm| ends.number(arm))
            .fold(0u16, |bits, number| bits | 1 << number);
        let held = self.hand_by_suit - tile.into();
        while open != 0 {
            let number = open.trailing_zeros() as u8;
            open &= open - 1;
            if number != opened {
                self.of_number(LEFT_OPEN, number, add);
            }
            let is_opened = usize::from(number == opened);
            let suit = TileSet::suit(number);
            let column = |tile: Tile| {
                let half = tile.other_half(number);
                let own = if half == number {
                    3
                } else {
                    held.get(half).min(2)
                };
                4 * own + self.unseen_by_suit.get(half).saturating_sub(1).min(3)
            };
            for reply in self.unseen & suit {
                let holders = self.others.iter().fold(0, |bits, other| {
                    2 * bits + usize::from(other.may_hold.contains(reply))
                });
                add(REPLY.cell(2 * holders + is_opened, column(reply)));
            }
            for own in kept & suit {
                add(FOLLOW_UP.cell(is_opened, column(own)));
            }
        }
        NormalScore { tuned, fixed }
    }

    #[inline(always)]
    fn of_number(&self, effect: usize, number: u8, add: &mut impl FnMut(usize)) {
        add(NUMBER.cell(3 * effect + self.double_of(number), number.into()));
        let seats = self.other_count + 1;
        let opener = match self.observed.opener.get(number).checked_sub(1) {
            Some(opener) if opener >= self.seat.index() => 1 + opener - self.seat.index(),
            Some(opener) => 1 + opener + seats - self.seat.index(),
            None => 0,
        };
        add(OPENER.cell(
            5 * effect + opener,
            self.observed.laid[self.seat].get(number),
        ));
        for (offset, other) in self.others[..self.other_count].iter().enumerate() {
            let row = effect * OFFSETS + offset;
            add(HOLDING.cell(
                4 * row + other.laid.get(number).min(3),
                other.may_hold_by_suit.get(number),
            ));
            add(INTEREST.cell(row, other.interest.get(number)));
        }
    }

    /// Where a number's double is: 0 if it is played, 1 if it is held, and 2 if it is unseen.
    #[inline(always)]
    fn double_of(&self, number: u8) -> usize {
        let is_in = |tiles: TileSet| {
            usize::from(!(tiles & TileSet::DOUBLES & TileSet::suit(number)).is_empty())
        };
        is_in(self.hand) + 2 * is_in(self.unseen)
    }
}
