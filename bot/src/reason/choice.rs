//! What the seat on turn knows, and the table as each of its moves would leave it.

use dominoes_engine::{
    Action, Arm, End, Ends, Finish, PublicHand, Seat, Standing, Tile, TileSet, View,
};

use super::{Count, Lack, Numbers};
use crate::clues::{action, seat_on_turn};

pub(super) struct Choice<'a> {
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
pub(super) struct After {
    pub tile: Tile,
    pub arm: Option<Arm>,
    pub ends: Ends,
    pub held: TileSet,
}

impl After {
    pub fn action(&self) -> Action {
        action((self.tile, self.arm))
    }

    pub fn numbers(&self) -> impl Iterator<Item = u8> {
        self.ends.iter().map(|end| end.number)
    }

    pub fn holding(&self, number: u8) -> TileSet {
        self.held & TileSet::suit(number)
    }

    pub fn fitting(&self, tiles: TileSet) -> TileSet {
        tiles & self.ends.fits()
    }

    /// The numbers of which it laid the player's last tile.
    pub fn used_up(&self) -> impl Iterator<Item = u8> {
        let numbers = [self.tile.high(), self.tile.low()].into_iter();
        numbers.filter(|&number| self.holding(number).is_empty())
    }
}

impl<'a> Choice<'a> {
    pub fn new(view: &'a View) -> Option<Self> {
        let (seat, hand) = seat_on_turn(view)?;
        let (rules, public) = (
            &view.rules,
            PublicHand::after(&view.rules, &[], view.hand_log()),
        );
        let next = public.next_to_play(seat);
        let may_hold = |other: Seat| {
            let lacks = PublicHand::lacks(rules, view.hand_log(), other).into_iter();
            lacks.fold(public.unplayed(), |tiles, number| {
                tiles - TileSet::suit(number)
            })
        };
        let others = rules
            .seats()
            .filter(|&it| it != seat && public.hand_count(it) > 0);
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
            rival: Some(next).filter(|&it| rules.side_of(it) != rules.side_of(seat)),
            partner: rules.partner(seat).filter(|&it| public.hand_count(it) > 0),
        })
    }

    /// `None` unless the action is a legal play.
    pub fn after(&self, action: Action) -> Option<After> {
        let Action::Play { tile, arm } = action else {
            return None;
        };
        let mut ends = *self.public.ends();
        ends.lay(tile, arm);
        self.view.legal_actions.contains(&action).then_some(After {
            tile,
            arm,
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
        let (standing, points) = (Standing::new(rules, &self.view.scores), ends.points(rules));
        let is_void = points > 0 && standing.is_void(rules, rules.side_of(seat), points);
        Count::new(ends, points, is_void)
    }

    /// Whether no tile that is left fits.
    pub fn blocks(&self, after: &After) -> bool {
        !self.is_going_out() && after.fitting(self.unseen | after.held).is_empty()
    }

    /// The tiles at those of the ends that are `wanted`.
    pub fn tips(&self, after: &After, wanted: impl Fn(&End) -> bool) -> TileSet {
        let line = &self.view.line;
        let tip = |End { arm, .. }| {
            let root = match arm {
                Arm::Up | Arm::Down => line.spinner,
                Arm::Left | Arm::Right => line.lead.map(|lead| lead.tile),
            };
            let just_laid = Some(after.tile).filter(|_| after.arm.is_none_or(|it| it == arm));
            just_laid
                .or(line.arm(arm).last().map(|laid| laid.tile))
                .or(root)
        };
        after.ends.iter().filter(wanted).filter_map(tip).collect()
    }

    fn out_of(&self, seat: Seat) -> Numbers {
        Numbers::from_iter(PublicHand::lacks(
            &self.view.rules,
            self.view.hand_log(),
            seat,
        ))
    }

    /// `None` unless the move leaves open a number that the seat is out of.
    pub fn lack(&self, after: &After, seat: Option<Seat>) -> Option<Lack> {
        let (seat, numbers) = (seat?, self.out_of(seat?));
        let passed = self.public.passed_on(seat).into_iter();
        let open: Numbers = after.numbers().filter(|&it| numbers.contains(it)).collect();
        (open != Numbers::default()).then(|| Lack {
            seat,
            numbers,
            passed: passed.filter(|&it| numbers.contains(it)).collect(),
            open,
        })
    }

    /// The same, only if the seat is out of every open number.
    pub fn shut_out(&self, after: &After, seat: Option<Seat>) -> Option<Lack> {
        let lack = self.lack(after, seat)?;
        after
            .numbers()
            .all(|it| lack.open.contains(it))
            .then_some(lack)
    }

    /// The tile that the partner chose to lead, and a number of it that the move leaves open.
    pub fn partners_lead(&self, after: &After) -> Option<(Tile, u8)> {
        let (partner, deal) = (self.partner?, self.view.deals.last()?);
        (deal.leader_id == partner && !deal.forced_lead).then_some(())?;
        let (lead, out_of) = (self.view.line.lead?.tile, self.out_of(partner));
        let number = after
            .numbers()
            .find(|&it| lead.has(it) && !out_of.contains(it))?;
        Some((lead, number))
    }

    /// The unseen tiles that the rival may hold, or draw, and would score with.
    pub fn scorers(&self, after: &After) -> TileSet {
        let Some(rival) = self.rival.filter(|_| self.view.rules.scores_ends()) else {
            return TileSet::EMPTY;
        };
        let out_of = self.out_of(rival);
        let may_have =
            |tile: &Tile| self.public.drawable() > 0 || !out_of.iter().any(|it| tile.has(it));
        let scores = |&tile: &Tile| {
            let mut places = after.ends.iter().filter(|end| tile.has(end.number));
            places.any(|end| {
                let mut ends = after.ends;
                ends.lay(tile, Some(end.arm));
                self.count(&ends, rival).points > 0
            })
        };
        self.unseen.iter().filter(may_have).filter(scores).collect()
    }

    /// Of the numbers that the player holds most of, the open one that it keeps most of.
    pub fn long_suit(&self, after: &After) -> Option<u8> {
        let length = |number| (self.hand & TileSet::suit(number)).len();
        let longest = Tile::NUMBERS.map(length).max()?;
        let open = after.numbers().filter(|&number| length(number) == longest);
        open.max_by_key(|&number| (after.holding(number).len(), number))
    }
}
