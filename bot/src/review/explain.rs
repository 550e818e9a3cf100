//! Finds the [`Reason`], if any, that a seat's view bears out.

use dominoes_engine::{
    Action, Ends, Finish, PublicHand, Rules, Seat, Standing, Tile, TileSet, View,
};

use super::Reason;
use crate::clues::seat_on_turn;

/// A difference in weight that a player would remark on.
const NOTABLE_PIPS: u32 = 4;
/// The same, in unseen tiles that would score.
const NOTABLE_SCORERS: usize = 2;

/// The most telling fact of the view that sets `played` apart from `best`, if there is one.
pub fn explain(view: &View, played: Action, best: Action) -> Option<Reason> {
    let (seat, hand) = seat_on_turn(view)?;
    [played, best]
        .iter()
        .all(|it| view.legal_actions.contains(it))
        .then_some(())?;
    let ends = ends_after(view, view.hand_log().len());
    let contrast = Contrast {
        view,
        seat,
        unseen: view.rules.set().tiles() - hand - view.line.tiles().collect(),
        played: After::new(ends, hand, played)?,
        best: After::new(ends, hand, best)?,
    };
    let most_telling_first = [
        Contrast::missed_points,
        Contrast::block,
        Contrast::partner_passed,
        Contrast::opponent_lacks,
        Contrast::covered_partners_lead,
        Contrast::set_up_points,
        Contrast::no_follow_up,
        Contrast::kept_double,
        Contrast::strong_suit,
        Contrast::kept_weight,
        Contrast::more_to_play,
        Contrast::fewer_replies,
        Contrast::last_of_suit,
    ];
    most_telling_first.iter().find_map(|test| test(&contrast))
}

/// The ends after the hand's first `moves` actions.
fn ends_after(view: &View, moves: usize) -> Ends {
    *PublicHand::after(&view.rules, &[], &view.hand_log()[..moves]).ends()
}

/// The table and the player's rack just after a move.
struct After {
    tile: Tile,
    ends: Ends,
    held: TileSet,
}

impl After {
    fn new(mut ends: Ends, mut held: TileSet, action: Action) -> Option<Self> {
        let Action::Play { tile, arm } = action else {
            return None;
        };
        ends.lay(tile, arm);
        held.remove(tile);
        Some(Self { tile, ends, held })
    }

    fn numbers(&self) -> impl Iterator<Item = u8> {
        self.ends.iter().map(|end| end.number)
    }

    fn showing(&self, number: u8) -> usize {
        self.numbers().filter(|&shown| shown == number).count()
    }

    fn holding(&self, number: u8) -> usize {
        (self.held & TileSet::suit(number)).len()
    }

    fn fitting(&self, tiles: TileSet) -> usize {
        (tiles & self.ends.fits()).len()
    }

    fn fits_any(&self, tiles: TileSet) -> bool {
        self.fitting(tiles) > 0
    }

    /// How many of `tiles` would score on some end.
    fn scorers(&self, rules: &Rules, tiles: TileSet) -> usize {
        let mut count = 0;
        self.ends
            .for_each_scoring_tile(rules, |tile, _| count += usize::from(tiles.contains(tile)));
        count
    }
}

struct Contrast<'a> {
    view: &'a View,
    seat: Seat,
    unseen: TileSet,
    played: After,
    best: After,
}

impl Contrast<'_> {
    fn partner(&self) -> Option<Seat> {
        self.view.rules.partner(self.seat)
    }

    fn passed_on(&self, seat: Seat) -> &[u8] {
        &self.view.players[seat.index()].passed_on
    }

    /// Only a seat's last draw tells: what it drew then may be of any number that it lacked before.
    fn last_drew_on(&self, seat: Seat, number: u8) -> bool {
        let mut log = self.view.hand_log().iter();
        let draw = log.rposition(|entry| (entry.player_id, entry.action) == (seat, Action::Draw));
        let ends = draw.map(|moves| ends_after(self.view, moves));
        ends.is_some_and(|ends| ends.iter().any(|end| end.number == number))
    }

    fn missed_points(&self) -> Option<Reason> {
        let rules = &self.view.rules;
        let standing = Standing::new(rules, &self.view.scores);
        let [best, played] = [&self.best, &self.played].map(|after| {
            let points = after.ends.points(rules);
            // A last tile's count may fall with the award, which is more than a reason can say.
            let is_sure = !after.held.is_empty() || rules.finish() != Finish::Exact;
            points
                * u32::from(is_sure && !standing.is_void(rules, rules.side_of(self.seat), points))
        });
        (best > played).then_some(Reason::MissedPoints { points: best })
    }

    fn block(&self) -> Option<Reason> {
        let blocks =
            |after: &After| !after.held.is_empty() && !after.fits_any(self.unseen | after.held);
        match (blocks(&self.played), blocks(&self.best)) {
            (true, false) => Some(Reason::Blocked {
                pips: self.played.held.pips(),
            }),
            (false, true) => Some(Reason::MissedBlock {
                pips: self.best.held.pips(),
            }),
            _ => None,
        }
    }

    fn partner_passed(&self) -> Option<Reason> {
        let passed_on = self.passed_on(self.partner()?);
        let dead_ends = |after: &After| after.numbers().filter(|n| passed_on.contains(n)).count();
        let mut left = passed_on.iter().copied();
        let number = left.find(|&n| self.played.showing(n) > self.best.showing(n))?;
        (dead_ends(&self.played) > dead_ends(&self.best))
            .then_some(Reason::PartnerPassed { number })
    }

    fn opponent_lacks(&self) -> Option<Reason> {
        let seat = self.view.rules.next_seat(self.seat);
        (self.view.players[seat.index()].hand_count > 0).then_some(())?;
        let passed = |number| self.passed_on(seat).contains(&number);
        let lacks = |&number: &u8| passed(number) || self.last_drew_on(seat, number);
        let dead_ends = |after: &After| after.numbers().filter(lacks).count();
        let mut lacked = self.best.numbers().filter(lacks);
        let number = lacked.find(|&n| self.best.showing(n) > self.played.showing(n))?;
        let reason = if passed(number) {
            Reason::OpponentPassed { seat, number }
        } else {
            Reason::OpponentDrew { seat, number }
        };
        (dead_ends(&self.best) > dead_ends(&self.played)).then_some(reason)
    }

    fn covered_partners_lead(&self) -> Option<Reason> {
        let (partner, deal) = (self.partner()?, self.view.deals.last()?);
        let lead = self.view.line.lead?.tile;
        let open = |number| self.view.line.ends.iter().any(|end| end.number == number);
        let number = [lead.high(), lead.low()].into_iter().find(|&number| {
            open(number)
                && self.played.showing(number) == 0
                && self.best.showing(number) > 0
                && !self.passed_on(partner).contains(&number)
        })?;
        (deal.leader_id == partner && !deal.forced_lead)
            .then_some(Reason::CoveredPartnersLead { number })
    }

    fn set_up_points(&self) -> Option<Reason> {
        let tiles = self.played.scorers(&self.view.rules, self.unseen);
        let fewer = self.best.scorers(&self.view.rules, self.unseen);
        (tiles >= fewer + NOTABLE_SCORERS).then_some(Reason::SetUpPoints { tiles, fewer })
    }

    fn no_follow_up(&self) -> Option<Reason> {
        (!self.played.fits_any(self.played.held) && self.best.fits_any(self.best.held))
            .then_some(Reason::NoFollowUp)
    }

    fn kept_double(&self) -> Option<Reason> {
        let tile = self.best.tile;
        (tile.is_double() && !self.played.tile.is_double()).then_some(Reason::KeptDouble { tile })
    }

    fn strong_suit(&self) -> Option<Reason> {
        let longest = |after: &After| after.numbers().map(|n| (after.holding(n), n)).max();
        let ((tiles, number), (fewer, _)) = (longest(&self.best)?, longest(&self.played)?);
        (tiles > fewer.max(1) && self.played.showing(number) == 0)
            .then_some(Reason::StrongSuit { number, tiles })
    }

    fn kept_weight(&self) -> Option<Reason> {
        let pips = self.best.tile.pips().checked_sub(self.played.tile.pips())?;
        (pips >= NOTABLE_PIPS && self.view.rules.blocks_are_won())
            .then_some(Reason::KeptWeight { pips })
    }

    fn more_to_play(&self) -> Option<Reason> {
        let [tiles, fewer] = [&self.best, &self.played].map(|after| after.fitting(after.held));
        (tiles > fewer).then_some(Reason::MoreToPlay { tiles, fewer })
    }

    fn fewer_replies(&self) -> Option<Reason> {
        let [tiles, fewer] = [&self.played, &self.best].map(|after| after.fitting(self.unseen));
        (tiles > fewer).then_some(Reason::FewerReplies { tiles, fewer })
    }

    fn last_of_suit(&self) -> Option<Reason> {
        let mut numbers = [self.played.tile.high(), self.played.tile.low()].into_iter();
        let number = numbers.find(|&n| self.played.holding(n) == 0 && self.best.holding(n) > 0)?;
        Some(Reason::LastOfSuit { number })
    }
}
