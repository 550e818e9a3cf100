//! What one seat sees on its turn, and the score that it puts on each play.

use dominoes_engine::{Arm, Ends, EndsRule, Seat, Set, Tile, TileSet};

use super::block;
use super::terms::{self, Term, Weights};
use crate::clues::{Clues, Play};
use crate::suits::PerSuit;

/// More than the terms can add up to: for what is a rule and not a matter of degree.
const DECISIVE: i32 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Next,
    Opponent,
    PartnerBehind,
    PartnerAhead,
}

/// Another seat.
#[derive(Clone, Copy)]
struct Other {
    role: Role,
    size: usize,
    interest: PerSuit,
    may_hold: TileSet,
}

/// One seat's tiles and the table. It knows no other hand.
pub struct Evaluator<'a> {
    clues: &'a Clues,
    seat: Seat,
    hand: TileSet,
    unseen: TileSet,
    hand_by_suit: PerSuit,
    unseen_by_suit: PerSuit,
    others: [Other; Seat::COUNT - 1],
    shortest_opponent: usize,
    partner_ahead: bool,
    partners_last_tile: TileSet,
    /// 1 where suits are so long that unseen tiles are counted in twos, or else 0.
    coarse: usize,
}

impl<'a> Evaluator<'a> {
    #[inline]
    pub fn new(clues: &'a Clues, seat: Seat, hand: TileSet) -> Self {
        let rules = clues.public.rules();
        let unseen = clues.public.unplayed() - hand;
        let own_size = clues.public.hand_count(seat);
        let (mut shortest_opponent, mut partner_ahead) = (usize::MAX, false);
        let mut other = seat;
        let others = std::array::from_fn(|place| {
            other = rules.next_seat(other);
            let size = clues.public.hand_count(other);
            let role = match place {
                0 => Role::Next,
                _ if rules.side_of(other) != rules.side_of(seat) => Role::Opponent,
                _ if size < own_size => Role::PartnerAhead,
                _ => Role::PartnerBehind,
            };
            partner_ahead |= role == Role::PartnerAhead;
            if matches!(role, Role::Next | Role::Opponent) {
                shortest_opponent = shortest_opponent.min(size);
            }
            Other {
                role,
                size,
                interest: clues.interest[other],
                may_hold: if size == 0 {
                    TileSet::EMPTY
                } else {
                    unseen - clues.lacks[other]
                },
            }
        });
        let hand_by_suit = PerSuit::count(hand);
        Self {
            hand_by_suit,
            unseen_by_suit: clues.unplayed_by_suit - hand_by_suit,
            clues,
            seat,
            hand,
            unseen,
            others,
            shortest_opponent,
            partner_ahead,
            partners_last_tile: partners_last_tile(clues, &others),
            coarse: (rules.set() == Set::DoubleNine).into(),
        }
    }

    /// The play with the highest score; of equals, the first.
    #[inline]
    pub fn best(&self, plays: impl Iterator<Item = Play>, weights: &Weights) -> Option<Play> {
        let mut best = (None, i32::MIN);
        for play in plays {
            let score = self.score(play, weights);
            if score > best.1 {
                best = (Some(play), score);
            }
        }
        best.0
    }

    pub fn score(&self, play: Play, weights: &Weights) -> i32 {
        let mut sum = 0;
        let fixed = self.itemise(play, &mut |cell, times| {
            sum += i32::from(weights[cell]) * times
        });
        sum + fixed
    }

    /// Calls `add` with each weight that the play picks and how many times it counts. Gives the
    /// part of the score that is not tuned.
    #[inline(always)]
    pub fn itemise(&self, (tile, arm): Play, add: &mut impl FnMut(usize, i32)) -> i32 {
        let rules = self.clues.public.rules();
        let kept = self.hand - tile.into();
        let mut ends = *self.clues.public.ends();
        ends.lay(tile, arm);

        let hurry = self.shortest_opponent.saturating_sub(1);
        add(terms::PIPS.cell(0, hurry), tile.pips() as i32);
        if tile == Tile::DOUBLE_BLANK && rules.chuchazo() > 0 {
            add(terms::BLANK.cell(0, kept.len().saturating_sub(1)), 1);
        }
        match arm.and_then(|arm| ends.number(arm)) {
            Some(opened) => self.suits(tile, opened, &ends, add),
            None => {
                for half in [tile.high(), tile.low()] {
                    let held = (kept & TileSet::suit(half)).len();
                    add(terms::LEAD.cell(tile.is_double().into(), held), 1);
                }
            }
        }
        let blocks = self.answers(kept, &ends, add) && !kept.is_empty();
        if blocks {
            add(
                terms::BLOCK.cell(0, block::outlook(self.clues, self.seat, tile, kept)),
                1,
            );
        }
        if !rules.scores_ends() {
            return 0;
        }
        if self.count(kept, &ends, add) {
            2 * DECISIVE
        } else if blocks
            && rules.blocks_are_won()
            && !block::is_sure(self.clues, self.seat, tile, kept)
        {
            -DECISIVE
        } else {
            0
        }
    }

    #[inline(always)]
    fn others(&self) -> &[Other] {
        &self.others[..self.clues.public.rules().seat_count() - 1]
    }

    #[inline(always)]
    fn coarsely(&self, unseen: usize) -> usize {
        (unseen + self.coarse) >> self.coarse
    }

    /// Who is strong in the numbers that the tile covers, opens and leaves.
    #[inline(always)]
    fn suits(&self, tile: Tile, opened: u8, ends: &Ends, add: &mut impl FnMut(usize, i32)) {
        let held = self.hand_by_suit - tile.into();
        let strength = |term: Term, number: u8| {
            term.cell(
                held.get(number),
                self.coarsely(self.unseen_by_suit.get(number)),
            )
        };
        if tile.is_double() {
            add(strength(terms::DOUBLE, opened), 1);
        } else {
            add(strength(terms::COVERED, tile.other_half(opened)), 1);
            add(strength(terms::OPENED, opened), 1);
            let double = TileSet::DOUBLES & TileSet::suit(opened);
            let is_in = |tiles: TileSet| usize::from(!(tiles & double).is_empty());
            add(
                terms::ITS_DOUBLE.cell(0, is_in(self.hand) + 2 * is_in(self.unseen)),
                1,
            );
        }
        self.readings(terms::OPENED_FOR, opened, add);

        let open = Arm::ALL.into_iter().filter_map(|arm| ends.number(arm));
        let mut left = open.fold(0u16, |bits, number| bits | 1 << number) & !(1 << opened);
        if left == 0 {
            add(terms::SQUARED.cell(0, held.get(opened)), 1);
        }
        while left != 0 {
            let number = left.trailing_zeros() as u8;
            left &= left - 1;
            add(strength(terms::KEPT, number), 1);
            self.readings(terms::KEPT_FOR, number, add);
        }
    }

    /// What each other seat has shown about an open number.
    #[inline(always)]
    fn readings(&self, term: Term, number: u8, add: &mut impl FnMut(usize, i32)) {
        for other in self.others() {
            add(
                term.cell(other.role as usize, other.interest.get(number)),
                1,
            );
        }
    }

    /// Who can go on from these ends. Tells whether it is certain that nobody can.
    #[inline(always)]
    fn answers(&self, kept: TileSet, ends: &Ends, add: &mut impl FnMut(usize, i32)) -> bool {
        let [next, second, third] = self.others.map(|other| other.may_hold);
        let [own, fitting @ ..] =
            [kept, next, second, third].map(|tiles| (tiles & ends.fits()).len());
        add(terms::FOLLOW.cell(self.partner_ahead.into(), own), 1);
        if !(self.partners_last_tile & ends.fits()).is_empty() {
            add(terms::PARTNER_OUT.cell(0, 0), 1);
        }
        let mut answers = 0;
        for (other, fitting) in self.others().iter().zip(fitting) {
            let row = other.role as usize * 3 + other.size.clamp(1, 3) - 1;
            add(terms::ANSWERS.cell(row, self.coarsely(fitting)), 1);
            answers += fitting;
        }
        if answers > 0 {
            return false;
        }
        if own > 0 {
            add(terms::SWEEP.cell(0, 0), 1);
            return false;
        }
        (self.unseen & ends.fits()).is_empty() || self.clues.public.drawable() == 0
    }

    /// The points that the ends score and set up. Tells whether they win the match.
    #[inline(always)]
    fn count(&self, kept: TileSet, ends: &Ends, add: &mut impl FnMut(usize, i32)) -> bool {
        let rules = self.clues.public.rules();
        let next = &self.others[0];
        let public = &self.clues.public;
        let [ours, theirs] =
            [self.seat, rules.next_seat(self.seat)].map(|seat| rules.side_of(seat));
        let paid =
            |side, points| points * u32::from(!public.standing().is_void(rules, side, points));
        // Where it matters, the point for going out stands or falls with the count.
        let chips_out = kept.is_empty()
            && !rules.blocks_are_won()
            && rules.last_tile_ends_hand(self.seat, |partner| public.hand_count(partner) > 0);
        let scored = paid(ours, ends.points(rules) + u32::from(chips_out));
        let (mut threat, mut promise) = (0, 0);
        ends.for_each_scoring_tile(rules, |tile, points| {
            threat += paid(theirs, points) * u32::from(next.may_hold.contains(tile));
            promise += paid(ours, points) * u32::from(kept.contains(tile));
        });
        let steps = |points: u32| if rules.ends() == EndsRule::Fives { points / 5 } else { points } as i32;
        add(terms::POINTS.cell(0, 0), steps(scored));
        add(
            terms::THREAT.cell(0, next.size.saturating_sub(1)),
            steps(threat),
        );
        add(terms::PROMISE.cell(0, 0), steps(promise));
        public.standing().wins_at_once(rules, ours, scored)
    }
}

/// The partner's one tile, where the opponents' passes leave it nowhere else to be.
#[inline]
fn partners_last_tile(
    clues: &Clues,
    [next, partner, previous]: &[Other; Seat::COUNT - 1],
) -> TileSet {
    if partner.size == 1 && partner.role == Role::PartnerAhead && clues.public.stock_count() == 0 {
        partner.may_hold - next.may_hold - previous.may_hold
    } else {
        TileSet::EMPTY
    }
}
