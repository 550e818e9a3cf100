//! What the model is told of a turn and of each play, as a list of the features that hold. It is
//! told only what `normal` reads: one seat's tiles and the table.

use dominoes_engine::{Arm, Seat, Tile, TileSet};

use crate::clues::{Clues, Play};
use crate::normal::terms::{self as linear, Term, terms};
use crate::normal::{Evaluator, Weights};
use crate::suits::PerSuit;

// Each cell of `normal`'s terms is a feature too, and comes before these. A "place" is another seat,
// counted from the next. A "part" is what a number is to the play: covered, opened, left open, or
// the number of a double.
terms! {
    from linear::WEIGHT_COUNT;
    /// For each of `normal`'s terms that count: how many times.
    TIMES: 4 x 20,
    /// A place and its tiles, by the seat's own.
    SIZES: 24 x 10,
    /// A place, by how many more tiles it might hold than it does.
    SLACK: 3 x 12,
    /// The tiles that can be drawn.
    STOCK: 1 x 15,
    /// The mean pips of the unseen tiles.
    UNSEEN_PIPS: 1 x 14,
    /// Each suit of the hand: whether with its double and how many are held, by unseen.
    SUIT: 8 x 8,
    /// The pips that the play keeps, in threes.
    KEPT_PIPS: 1 x 20,
    /// A part and where its double is, by the number.
    NUMBER: 12 x 10,
    /// A part and who last opened it, by how many of it the seat has laid.
    OPENER: 20 x 3,
    /// A part, a place and how many of the number it has laid, by how many it might hold.
    HOLDING: 48 x 7,
    /// A part and a place, by what that place has shown about the number.
    SHOWN: 12 x 5,
    /// Each unseen tile that would fit: which places might hold it, on which end, and what it would
    /// open, by held and unseen.
    REPLY: 16 x 16,
    /// Each own tile that would fit, likewise.
    FOLLOW_UP: 2 x 16,
}

pub const FEATURE_COUNT: usize = WEIGHT_COUNT;

const PLACES: usize = Seat::COUNT - 1;
const COVERED: usize = 0;
const OPENED: usize = 1;
const LEFT_OPEN: usize = 2;
const DOUBLED: usize = 3;

#[derive(Clone, Copy, Default)]
struct Other {
    size: usize,
    may_hold: TileSet,
    may_hold_by_suit: PerSuit,
    laid: PerSuit,
    interest: PerSuit,
}

/// One seat on turn.
pub struct Features<'a> {
    clues: &'a Clues,
    evaluator: Evaluator<'a>,
    seat: Seat,
    hand: TileSet,
    hand_by_suit: PerSuit,
    unseen: TileSet,
    unseen_by_suit: PerSuit,
    others: [Other; PLACES],
    places: usize,
}

impl<'a> Features<'a> {
    #[inline]
    pub fn new(clues: &'a Clues, seat: Seat, hand: TileSet) -> Self {
        let (rules, unseen, hand_by_suit) = (
            clues.public.rules(),
            clues.public.unplayed() - hand,
            PerSuit::count(hand),
        );
        let unseen_by_suit = clues.unplayed_by_suit - hand_by_suit;
        let (mut others, mut other, places) =
            ([Other::default(); PLACES], seat, rules.seat_count() - 1);
        for place in &mut others[..places] {
            other = rules.next_seat(other);
            *place = Other {
                size: clues.public.hand_count(other),
                may_hold: unseen - clues.lacks[other],
                may_hold_by_suit: unseen_by_suit - PerSuit::count(unseen & clues.lacks[other]),
                laid: clues.laid[other],
                interest: clues.interest[other],
            };
        }
        let evaluator = Evaluator::new(clues, seat, hand);
        Self {
            clues,
            evaluator,
            seat,
            hand,
            hand_by_suit,
            unseen,
            unseen_by_suit,
            others,
            places,
        }
    }

    /// Calls `add` with each feature that holds whichever play is made.
    #[inline(always)]
    pub fn of_turn(&self, add: &mut impl FnMut(usize)) {
        let own_size = self.clues.public.hand_count(self.seat);
        for (place, other) in self.others[..self.places].iter().enumerate() {
            add(SIZES.cell(
                place * 8 + other.size.clamp(1, 8) - 1,
                own_size.saturating_sub(1),
            ));
            add(SLACK.cell(place, other.may_hold.len().saturating_sub(other.size)));
        }
        add(STOCK.cell(0, self.clues.public.drawable()));
        add(UNSEEN_PIPS.cell(0, self.unseen.pips() as usize / self.unseen.len().max(1)));
        for number in Tile::NUMBERS {
            if let Some(more) = self.hand_by_suit.get(number).checked_sub(1) {
                let has_double = usize::from(self.double_of(number) == 1);
                add(SUIT.cell(
                    4 * has_double + more.min(3),
                    self.unseen_by_suit.get(number),
                ));
            }
        }
    }

    /// Calls `add` with each feature of a play. Gives `normal`'s score: the tuned part, and the fixed.
    #[inline(always)]
    pub fn of_play(
        &self,
        (tile, arm): Play,
        weights: &Weights,
        add: &mut impl FnMut(usize),
    ) -> (i32, i32) {
        let mut tuned = 0;
        let fixed = self.evaluator.itemise((tile, arm), &mut |cell, times| {
            tuned += i32::from(weights[cell]) * times;
            match linear::COUNTED
                .iter()
                .position(|term| (term.start..term.end()).contains(&cell))
            {
                Some(term) => add(TIMES.cell(term, times as usize)),
                None => add(cell),
            }
        });
        let (kept, mut ends) = (self.hand - tile.into(), *self.clues.public.ends());
        ends.lay(tile, arm);
        add(KEPT_PIPS.cell(0, kept.pips() as usize / 3));
        let opened = arm.and_then(|arm| ends.number(arm)).unwrap_or(tile.high());
        if tile.is_double() {
            self.part(DOUBLED, opened, add);
        } else {
            self.part(OPENED, opened, add);
            if arm.is_some() {
                self.part(COVERED, tile.other_half(opened), add);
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
                self.part(LEFT_OPEN, number, add);
            }
            let (end, suit) = (usize::from(number == opened), TileSet::suit(number));
            let next = |tile: Tile| {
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
                add(REPLY.cell(2 * holders + end, next(reply)));
            }
            for own in kept & suit {
                add(FOLLOW_UP.cell(end, next(own)));
            }
        }
        (tuned, fixed)
    }

    #[inline(always)]
    fn part(&self, part: usize, number: u8, add: &mut impl FnMut(usize)) {
        add(NUMBER.cell(3 * part + self.double_of(number), number.into()));
        let seats = self.places + 1;
        let opener = match self.clues.opener.get(number).checked_sub(1) {
            Some(opener) if opener >= self.seat.index() => 1 + opener - self.seat.index(),
            Some(opener) => 1 + opener + seats - self.seat.index(),
            None => 0,
        };
        add(OPENER.cell(5 * part + opener, self.clues.laid[self.seat].get(number)));
        for (place, other) in self.others[..self.places].iter().enumerate() {
            let row = part * PLACES + place;
            add(HOLDING.cell(
                4 * row + other.laid.get(number).min(3),
                other.may_hold_by_suit.get(number),
            ));
            add(SHOWN.cell(row, other.interest.get(number)));
        }
    }

    /// 0 if it is played, 1 if it is held, and 2 if it is unseen.
    #[inline(always)]
    fn double_of(&self, number: u8) -> usize {
        let is_in = |tiles: TileSet| {
            usize::from(!(tiles & TileSet::DOUBLES & TileSet::suit(number)).is_empty())
        };
        is_in(self.hand) + 2 * is_in(self.unseen)
    }
}
