//! What the seat on turn knows, and the table as each of its moves would leave it.

use dominoes_engine::{
    Action, Arm, End, Ends, Finish, LINE_NUMBERS, PublicHand, Seat, Standing, Tile, TileSet, View,
};

use super::fact::{Count, Lack, Numbers};
use crate::line::plays::Play;
use crate::line::view::seat_on_turn;

pub(super) struct Situation<'a> {
    pub view: &'a View,
    pub seat: Seat,
    pub hand: TileSet,
    /// The unseen tiles that somebody may hold or draw. Any others are sure to be out of play.
    pub unseen: TileSet,
    pub public: PublicHand,
    /// The seat that plays next, unless that is the partner.
    pub rival: Option<Seat>,
    /// The partner, while it has tiles.
    pub partner: Option<Seat>,
}

/// The table and the player's rack just after a move.
pub(super) struct AfterMove {
    pub play: Play,
    pub ends: Ends,
    pub held: TileSet,
}

impl AfterMove {
    pub fn numbers(&self) -> impl Iterator<Item = u8> {
        self.ends.iter().map(|end| end.number)
    }

    pub fn held_of(&self, number: u8) -> TileSet {
        self.held & TileSet::suit(number)
    }

    pub fn fitting(&self, tiles: TileSet) -> TileSet {
        tiles & self.ends.fits()
    }

    /// The numbers of which the move laid the player's last tile.
    pub fn used_up(&self) -> impl Iterator<Item = u8> {
        let numbers = [self.play.tile.high(), self.play.tile.low()].into_iter();
        numbers.filter(|&number| self.held_of(number).is_empty())
    }
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View) -> Option<Self> {
        let (seat, hand) = seat_on_turn(view)?;
        let rules = &view.rules;
        let public = PublicHand::after(rules, &[], view.hand_log());
        let next = public.next_to_play(seat);
        let may_hold = |other: Seat| {
            let lacks = PublicHand::lacks(rules, view.hand_log(), other).into_iter();
            lacks.fold(public.unplayed(), |tiles, number| {
                tiles - TileSet::suit(number)
            })
        };
        let others = rules
            .seats()
            .filter(|&other| other != seat && public.hand_count(other) > 0);
        let in_play = match public.drawable() {
            0 => others.fold(TileSet::EMPTY, |all, other| all | may_hold(other)),
            _ => public.unplayed(),
        };
        Some(Self {
            view,
            seat,
            hand,
            unseen: in_play - hand,
            public,
            rival: Some(next).filter(|&next| rules.side_of(next) != rules.side_of(seat)),
            partner: rules
                .partner(seat)
                .filter(|&partner| public.hand_count(partner) > 0),
        })
    }

    /// `None` unless the action is a legal play.
    pub fn after(&self, action: Action) -> Option<AfterMove> {
        let Action::Play { tile, arm } = action else {
            return None;
        };
        let mut ends = *self.public.ends();
        ends.lay(tile, arm);
        self.view
            .legal_actions
            .contains(&action)
            .then_some(AfterMove {
                play: Play { tile, arm },
                ends,
                held: self.hand - tile.into(),
            })
    }

    /// Whether the hand ends with this turn, whichever move is made.
    pub fn is_going_out(&self) -> bool {
        let has_tiles = |seat| self.public.hand_count(seat) > 0;
        self.hand.len() == 1 && self.view.rules.last_tile_ends_hand(self.seat, has_tiles)
    }

    /// Whether the count stands or falls with the hand's award, which is more than a reason can say.
    pub fn is_count_unsure(&self) -> bool {
        self.is_going_out() && self.view.rules.finish() == Finish::Exact
    }

    /// The count of `ends`, as it would be paid to `seat`.
    pub fn count(&self, ends: &Ends, seat: Seat) -> Count {
        let rules = &self.view.rules;
        let standing = Standing::new(rules, &self.view.scores);
        let points = ends.points(rules);
        let is_void = points > 0 && standing.is_void(rules, rules.side_of(seat), points);
        Count::new(ends, points, is_void)
    }

    /// Whether no tile that is left fits.
    pub fn blocks(&self, after: &AfterMove) -> bool {
        !self.is_going_out() && after.fitting(self.unseen | after.held).is_empty()
    }

    /// The tiles at those of the ends that are `wanted`.
    pub fn tips(&self, after: &AfterMove, wanted: impl Fn(&End) -> bool) -> TileSet {
        let line = &self.view.line;
        let tip = |End { arm, .. }| {
            let root = match arm {
                Arm::Up | Arm::Down => line.spinner,
                Arm::Left | Arm::Right => line.lead.map(|lead| lead.tile),
            };
            let just_laid =
                Some(after.play.tile).filter(|_| after.play.arm.is_none_or(|played| played == arm));
            just_laid
                .or(line.arm(arm).last().map(|laid| laid.tile))
                .or(root)
        };
        after.ends.iter().filter(wanted).filter_map(tip).collect()
    }

    fn lacked_by(&self, seat: Seat) -> Numbers {
        Numbers::from_iter(PublicHand::lacks(
            &self.view.rules,
            self.view.hand_log(),
            seat,
        ))
    }

    /// `None` unless the move leaves open a number that the seat is out of.
    pub fn lack(&self, after: &AfterMove, seat: Option<Seat>) -> Option<Lack> {
        let seat = seat?;
        let numbers = self.lacked_by(seat);
        let passed = self.public.passed_on(seat).into_iter();
        let open: Numbers = after
            .numbers()
            .filter(|&number| numbers.contains(number))
            .collect();
        (open != Numbers::default()).then(|| Lack {
            seat,
            numbers,
            passed: passed.filter(|&number| numbers.contains(number)).collect(),
            open,
        })
    }

    /// `None` unless the seat is out of every number that the move leaves open.
    pub fn shut_out(&self, after: &AfterMove, seat: Option<Seat>) -> Option<Lack> {
        let lack = self.lack(after, seat)?;
        after
            .numbers()
            .all(|number| lack.open.contains(number))
            .then_some(lack)
    }

    /// The tile that the partner chose to lead, and a number of it that the move leaves open.
    pub fn partners_lead(&self, after: &AfterMove) -> Option<(Tile, u8)> {
        let partner = self.partner?;
        let deal = self.view.deals.last()?;
        if deal.leader_id != partner || deal.forced_lead {
            return None;
        }
        let lead = self.view.line.lead?.tile;
        let lacked = self.lacked_by(partner);
        let number = after
            .numbers()
            .find(|&number| lead.has(number) && !lacked.contains(number))?;
        Some((lead, number))
    }

    /// The unseen tiles that the rival may hold, or draw, and would score with.
    pub fn scorers(&self, after: &AfterMove) -> TileSet {
        let Some(rival) = self.rival.filter(|_| self.view.rules.scores_ends()) else {
            return TileSet::EMPTY;
        };
        let lacked = self.lacked_by(rival);
        let may_have = |tile: &Tile| {
            self.public.drawable() > 0 || !lacked.iter().any(|number| tile.has(number))
        };
        let scores = |&tile: &Tile| {
            let mut fitting_ends = after.ends.iter().filter(|end| tile.has(end.number));
            fitting_ends.any(|end| {
                let mut ends = after.ends;
                ends.lay(tile, Some(end.arm));
                self.count(&ends, rival).points > 0
            })
        };
        self.unseen.iter().filter(may_have).filter(scores).collect()
    }

    /// Of the numbers that the player holds most of, the open one that it keeps most of.
    pub fn long_suit(&self, after: &AfterMove) -> Option<u8> {
        let length = |number| (self.hand & TileSet::suit(number)).len();
        let longest = LINE_NUMBERS.map(length).max()?;
        let open = after.numbers().filter(|&number| length(number) == longest);
        open.max_by_key(|&number| (after.held_of(number).len(), number))
    }
}
