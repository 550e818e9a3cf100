//! The match's scoring: the scores, the stake, who leads next, and who has won.

use crate::base::seat::Seat;
use crate::line::award::{Award, no_stake};
use crate::line::by_seat::BySide;
use crate::line::ending::Ending;
use crate::line::points::Points;
use crate::line::rules::Rules;
use crate::line::setting::{Finish, Reset, TieLead, TieStake};
use crate::line::side::Side;

/// From this hand on, counting from 1, a match that does not count pips goes to the top side (R40).
const LONG_MATCH_HANDS: u32 = 500;

/// Where a match stands. It needs no tiles, so a look-ahead or a scorekeeper can step it too.
///
/// ```
/// use dominoes_engine::{Rules, Seat, Standing, Style};
///
/// let rules = Rules::from(Style::Dominican);
/// let [leader, winner, ..] = Seat::ALL;
/// let mut standing = Standing::new(&rules, &[150, 180]);
/// standing.add(rules.side_of(winner), 34);
/// standing.end_hand(&rules, leader, Some(winner));
/// assert_eq!(standing.winner(), Some(rules.side_of(winner)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    scores: BySide<u32>,
    hand: u32,
    stake: u32,
    /// How many hands in a row nobody has won.
    ties: u32,
    sides: u8,
    next_leader: Option<Seat>,
    winner: Option<Side>,
}

impl Standing {
    /// The start of the first hand, with each side's score.
    #[inline]
    pub fn new(rules: &Rules, scores: &[u32]) -> Self {
        Self {
            scores: scores.iter().copied().collect(),
            hand: 0,
            stake: no_stake(),
            ties: 0,
            sides: rules.side_count() as u8,
            next_leader: None,
            winner: None,
        }
    }

    /// The same standing, at the start of hand `number`, from 0.
    #[inline]
    #[must_use]
    pub const fn at_hand(self, number: u32) -> Self {
        Self {
            hand: number,
            ..self
        }
    }

    pub(crate) const fn with_stake(self, stake: u32, ties: u32) -> Self {
        Self {
            stake,
            ties,
            ..self
        }
    }

    /// Each side's score.
    #[inline]
    pub fn scores(&self) -> &[u32] {
        &self.scores.as_slice()[..self.sides.into()]
    }

    /// How many hands have ended, which is the number of the one to be played.
    #[inline]
    pub const fn hand(&self) -> u32 {
        self.hand
    }

    /// What multiplies the next award (R36).
    #[inline]
    pub const fn stake(&self) -> u32 {
        self.stake
    }

    /// Who leads after the last hand to end. `None` leaves that to the first-lead rule.
    #[inline]
    pub const fn next_leader(&self) -> Option<Seat> {
        self.next_leader
    }

    /// The side that has won the match.
    #[inline]
    pub const fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// Whether `points` would take a side past a target that must be met exactly (R39).
    #[inline]
    pub fn is_void(&self, rules: &Rules, side: Side, points: u32) -> bool {
        rules.finish() == Finish::Exact && self.score_after(side, points) > rules.target()
    }

    /// Whether scoring `points` during play would win the match there and then (R19, R39).
    #[inline]
    pub fn wins_at_once(&self, rules: &Rules, side: Side, points: u32) -> bool {
        match rules.finish() {
            Finish::AtOnce => self.score_after(side, points) >= rules.target(),
            Finish::Exact => self.score_after(side, points) == rules.target(),
            Finish::HandEnd | Finish::NoBonusWin => false,
        }
    }

    #[inline]
    fn score_after(&self, side: Side, points: u32) -> u32 {
        self.scores[side].saturating_add(points)
    }

    /// Adds a hand's award, or points that are known to have been paid.
    #[inline]
    pub fn add(&mut self, side: Side, points: u32) {
        self.scores[side] = self.score_after(side, points);
    }

    /// Scores what an action made in play, and gives what of it was paid (R38, R39). It may win the
    /// match there and then (R19).
    #[inline]
    pub fn score(&mut self, rules: &Rules, points: Points) -> Points {
        let side = points.side;
        let total = points.total();
        let nothing = Points {
            side,
            ..Points::default()
        };
        let paid = if self.is_void(rules, side, total) {
            nothing
        } else if rules.finish() == Finish::NoBonusWin
            && self.score_after(side, total) >= rules.target()
        {
            Points {
                count: points.count,
                ..nothing
            }
        } else {
            points
        };
        if self.wins_at_once(rules, side, paid.total()) {
            self.winner = Some(side);
        }
        self.add(side, paid.total());
        paid
    }

    /// Scores the tile that went out, and gives what of its points was paid. At an exact target
    /// they stand or fall together with the award (R39).
    #[inline]
    pub(crate) fn score_last_tile(
        &mut self,
        rules: &Rules,
        points: Points,
        ending: &mut Ending,
    ) -> Points {
        let side = points.side;
        let total = points.total();
        let award = ending.award.map_or(0, |award| award.total);
        if self.is_void(rules, side, total.saturating_add(award)) {
            ending.award = ending.award.map(Award::voided);
            Points {
                side,
                ..Points::default()
            }
        } else if rules.finish() == Finish::Exact || total == 0 {
            self.add(side, total);
            points
        } else {
            self.score(rules, points)
        }
    }

    /// Pays a hand's award and ends the hand. Gives the side that was paid, and its points.
    #[inline]
    pub(crate) fn pay_and_end_hand(
        &mut self,
        rules: &Rules,
        leader: Seat,
        ending: &Ending,
    ) -> Option<(Side, u32)> {
        let paid = ending.winner.zip(ending.award);
        let paid = paid.map(|(winner, award)| (rules.side_of(winner), award.total));
        if let Some((side, points)) = paid {
            self.add(side, points);
        }
        self.end_hand(rules, leader, ending.winner);
        paid
    }

    /// Closes a hand whose points have all been added. That decides the stake (R36), the next lead
    /// (R5), any reset (R37) and then the match (R20, R40).
    #[inline]
    pub fn end_hand(&mut self, rules: &Rules, leader: Seat, winner: Option<Seat>) {
        self.hand = self.hand.saturating_add(1);
        self.update_stake(rules, winner.is_some());
        let wiped = self.reset_scores(rules, winner);
        self.next_leader = match (rules.winner_leads(), winner, rules.tie_lead()) {
            (true, ..) if wiped => None,
            (true, Some(winner), _) => Some(winner),
            (true, None, TieLead::FirstLead) => None,
            (true, None, TieLead::Same) => Some(leader),
            (true, None, TieLead::Next) | (false, ..) => Some(rules.next_seat(leader)),
        };
        let is_long = !rules.counts_pips() && self.hand >= LONG_MATCH_HANDS;
        let enough = if is_long { 0 } else { rules.target() };
        let top = self.scores().iter().copied().fold(enough, u32::max);
        let mut at_the_top = rules.sides().filter(|&side| self.scores[side] == top);
        self.winner = at_the_top.next().filter(|_| at_the_top.next().is_none());
    }

    /// A hand that is won spends the stake, and one that is not may raise it (R36).
    #[inline]
    fn update_stake(&mut self, rules: &Rules, is_won: bool) {
        if is_won {
            self.stake = no_stake();
            self.ties = 0;
            return;
        }
        self.ties = self.ties.saturating_add(1);
        self.stake = self.stake.max(match rules.tie_stake() {
            TieStake::Off => no_stake(),
            TieStake::Double => 2,
            TieStake::Rising => self.ties.saturating_add(1),
        });
    }

    /// Sets scores back to 0 where the rules say so (R37), and tells whether all of them were.
    #[inline]
    fn reset_scores(&mut self, rules: &Rules, winner: Option<Seat>) -> bool {
        match (rules.reset(), winner) {
            (Reset::AllScored | Reset::OneAll, _) if !self.scores().contains(&0) => {
                if rules.reset() == Reset::OneAll && self.scores().iter().all(|&score| score == 1) {
                    self.stake = self.stake.max(2);
                }
                self.scores = BySide::default();
                true
            }
            (Reset::Losers, Some(winner)) => {
                let side = rules.side_of(winner);
                let kept = std::mem::take(&mut self.scores)[side];
                self.scores[side] = kept;
                false
            }
            (Reset::Off | Reset::AllScored | Reset::OneAll | Reset::Losers, _) => false,
        }
    }
}
