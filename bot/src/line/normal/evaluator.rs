//! What one seat sees on its turn, and the score that it puts on each play.

use dominoes_engine::{Arm, Ends, EndsRule, MAX_LINE_SEATS, Seat, Set, Tile, TileSet};

use super::block;
use super::terms::{self, Term, Weights};
use crate::line::observations::Observations;
use crate::line::per_suit::PerSuit;
use crate::line::plays::Play;

/// This is more than the terms can add up to, so a score that includes it overrides them.
const DECISIVE: i32 = 1 << 20;

/// What another seat is to the seat on turn. A partner is ahead if it has fewer tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Next,
    Opponent,
    PartnerBehind,
    PartnerAhead,
}

#[derive(Clone, Copy)]
struct OtherSeat {
    role: Role,
    size: usize,
    interest: PerSuit,
    may_hold: TileSet,
}

/// Scores the plays of one turn, from that seat's tiles and the table. It knows no other hand.
pub struct Evaluator<'a> {
    observed: &'a Observations,
    seat: Seat,
    hand: TileSet,
    unseen: TileSet,
    hand_by_suit: PerSuit,
    unseen_by_suit: PerSuit,
    others: [OtherSeat; MAX_LINE_SEATS - 1],
    shortest_opponent: usize,
    partner_ahead: bool,
    partners_last_tile: TileSet,
    /// This is 1 where suits are so long that unseen tiles are counted in twos, and otherwise 0.
    unseen_shift: usize,
}

impl<'a> Evaluator<'a> {
    #[inline]
    pub fn new(observed: &'a Observations, seat: Seat, hand: TileSet) -> Self {
        let rules = observed.public.rules();
        let unseen = observed.public.unplayed() - hand;
        let own_size = observed.public.hand_count(seat);
        let mut shortest_opponent = usize::MAX;
        let mut partner_ahead = false;
        let mut other = seat;
        let others = std::array::from_fn(|offset| {
            other = rules.next_seat(other);
            let size = observed.public.hand_count(other);
            let role = match offset {
                0 => Role::Next,
                _ if rules.side_of(other) != rules.side_of(seat) => Role::Opponent,
                _ if size < own_size => Role::PartnerAhead,
                _ => Role::PartnerBehind,
            };
            partner_ahead |= role == Role::PartnerAhead;
            if matches!(role, Role::Next | Role::Opponent) {
                shortest_opponent = shortest_opponent.min(size);
            }
            OtherSeat {
                role,
                size,
                interest: observed.interest[other],
                may_hold: if size == 0 {
                    TileSet::EMPTY
                } else {
                    unseen - observed.lacks.tiles(other)
                },
            }
        });
        let hand_by_suit = PerSuit::count(hand);
        Self {
            hand_by_suit,
            unseen_by_suit: observed.unplayed_by_suit - hand_by_suit,
            observed,
            seat,
            hand,
            unseen,
            others,
            shortest_opponent,
            partner_ahead,
            partners_last_tile: partners_last_tile(observed, &others),
            unseen_shift: (rules.set() == Set::DoubleNine).into(),
        }
    }

    /// The play with the highest score. Of equal plays, it is the first.
    #[inline]
    pub fn best(&self, plays: impl Iterator<Item = Play>, weights: &Weights) -> Option<Play> {
        let mut best = None;
        let mut best_score = i32::MIN;
        for play in plays {
            let score = self.score(play, weights);
            if score > best_score {
                best = Some(play);
                best_score = score;
            }
        }
        best
    }

    pub fn score(&self, play: Play, weights: &Weights) -> i32 {
        let mut sum = 0;
        let fixed = self.itemise(play, &mut |cell, times| {
            sum += i32::from(weights[cell]) * times
        });
        sum + fixed
    }

    /// Calls `add` with the index of each weight that the play picks, and how many times it counts.
    /// Gives the part of the score that is not tuned.
    #[inline(always)]
    pub fn itemise(&self, Play { tile, arm }: Play, add: &mut impl FnMut(usize, i32)) -> i32 {
        let rules = self.observed.public.rules();
        let kept = self.hand - tile.into();
        let mut ends = *self.observed.public.ends();
        ends.lay(tile, arm);

        let urgency = self.shortest_opponent.saturating_sub(1);
        add(terms::PIPS.cell(0, urgency), tile.pips() as i32);
        if tile == Tile::DOUBLE_BLANK && rules.chuchazo() > 0 {
            add(terms::DOUBLE_BLANK.cell(0, kept.len().saturating_sub(1)), 1);
        }
        match arm.and_then(|arm| ends.number(arm)) {
            Some(opened) => self.add_suit_terms(tile, opened, &ends, add),
            None => {
                for half in [tile.high(), tile.low()] {
                    let held = (kept & TileSet::suit(half)).len();
                    add(terms::LEAD.cell(tile.is_double().into(), held), 1);
                }
            }
        }
        let blocks = self.add_answer_terms(kept, &ends, add) && !kept.is_empty();
        if blocks {
            add(
                terms::BLOCK.cell(0, block::column(self.observed, self.seat, tile, kept)),
                1,
            );
        }
        if !rules.scores_ends() {
            return 0;
        }
        if self.add_scoring_terms(kept, &ends, add) {
            2 * DECISIVE
        } else if blocks
            && rules.blocks_are_won()
            && !block::is_sure_win(self.observed, self.seat, tile, kept)
        {
            -DECISIVE
        } else {
            0
        }
    }

    #[inline(always)]
    fn others(&self) -> &[OtherSeat] {
        &self.others[..self.observed.public.rules().seat_count() - 1]
    }

    #[inline(always)]
    fn unseen_column(&self, unseen: usize) -> usize {
        (unseen + self.unseen_shift) >> self.unseen_shift
    }

    /// Adds the terms for the numbers that the tile covers, opens and leaves.
    #[inline(always)]
    fn add_suit_terms(
        &self,
        tile: Tile,
        opened: u8,
        ends: &Ends,
        add: &mut impl FnMut(usize, i32),
    ) {
        let held = self.hand_by_suit - tile.into();
        let strength = |term: Term, number: u8| {
            term.cell(
                held.get(number),
                self.unseen_column(self.unseen_by_suit.get(number)),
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
                terms::OPENED_DOUBLE.cell(0, is_in(self.hand) + 2 * is_in(self.unseen)),
                1,
            );
        }
        self.add_interest_terms(terms::OPENED_FOR, opened, add);

        let open = Arm::ALL.into_iter().filter_map(|arm| ends.number(arm));
        let mut left = open.fold(0u16, |bits, number| bits | 1 << number) & !(1 << opened);
        if left == 0 {
            add(terms::ONE_NUMBER.cell(0, held.get(opened)), 1);
        }
        while left != 0 {
            let number = left.trailing_zeros() as u8;
            left &= left - 1;
            add(strength(terms::LEFT_OPEN, number), 1);
            self.add_interest_terms(terms::LEFT_OPEN_FOR, number, add);
        }
    }

    /// Adds a term for each other seat's interest in an open number.
    #[inline(always)]
    fn add_interest_terms(&self, term: Term, number: u8, add: &mut impl FnMut(usize, i32)) {
        for other in self.others() {
            add(
                term.cell(other.role as usize, other.interest.get(number)),
                1,
            );
        }
    }

    /// Adds the terms for who can play on these ends, and tells whether it is certain that nobody can.
    #[inline(always)]
    fn add_answer_terms(
        &self,
        kept: TileSet,
        ends: &Ends,
        add: &mut impl FnMut(usize, i32),
    ) -> bool {
        let [next, second, third] = self.others.map(|other| other.may_hold);
        let [own, fitting @ ..] =
            [kept, next, second, third].map(|tiles| (tiles & ends.fits()).len());
        add(terms::OWN_ANSWERS.cell(self.partner_ahead.into(), own), 1);
        if !(self.partners_last_tile & ends.fits()).is_empty() {
            add(terms::PARTNER_OUT.cell(0, 0), 1);
        }
        let mut answers = 0;
        for (other, fitting) in self.others().iter().zip(fitting) {
            let row = other.role as usize * 3 + other.size.clamp(1, 3) - 1;
            add(terms::ANSWERS.cell(row, self.unseen_column(fitting)), 1);
            answers += fitting;
        }
        if answers > 0 {
            return false;
        }
        if own > 0 {
            add(terms::ALL_PASS.cell(0, 0), 1);
            return false;
        }
        (self.unseen & ends.fits()).is_empty() || self.observed.public.drawable() == 0
    }

    /// Adds the terms for what these ends score and set up, and tells whether they win the match.
    #[inline(always)]
    fn add_scoring_terms(
        &self,
        kept: TileSet,
        ends: &Ends,
        add: &mut impl FnMut(usize, i32),
    ) -> bool {
        let rules = self.observed.public.rules();
        let next = &self.others[0];
        let public = &self.observed.public;
        let [ours, theirs] =
            [self.seat, rules.next_seat(self.seat)].map(|seat| rules.side_of(seat));
        let paid =
            |side, points| points * u32::from(!public.standing().is_void(rules, side, points));
        // At an exact target, the point for chipping out stands or falls with the count.
        let goes_out = kept.is_empty()
            && rules.last_tile_ends_hand(self.seat, |partner| public.hand_count(partner) > 0);
        let chip_out = rules.chip_out_points().filter(|_| goes_out).unwrap_or(0);
        let scored = paid(ours, ends.points(rules) + chip_out);
        let mut threat = 0;
        let mut own_threat = 0;
        ends.for_each_scoring_tile(rules, |tile, points| {
            threat += paid(theirs, points) * u32::from(next.may_hold.contains(tile));
            own_threat += paid(ours, points) * u32::from(kept.contains(tile));
        });
        let in_fives = rules.ends() == EndsRule::Fives;
        let steps = |points: u32| if in_fives { points / 5 } else { points } as i32;
        add(terms::POINTS.cell(0, 0), steps(scored));
        add(
            terms::THREAT.cell(0, next.size.saturating_sub(1)),
            steps(threat),
        );
        add(terms::OWN_THREAT.cell(0, 0), steps(own_threat));
        public.standing().wins_at_once(rules, ours, scored)
    }
}

/// The partner's last tile, if the opponents' passes show that nobody else can hold it.
#[inline]
fn partners_last_tile(
    observed: &Observations,
    [next, partner, previous]: &[OtherSeat; MAX_LINE_SEATS - 1],
) -> TileSet {
    if partner.size == 1 && partner.role == Role::PartnerAhead && observed.public.stock_count() == 0
    {
        partner.may_hold - next.may_hold - previous.may_hold
    } else {
        TileSet::EMPTY
    }
}
