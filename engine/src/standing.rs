//! The match's scoring: the scores, who leads next, and who has won.

use crate::by_seat::BySide;
use crate::rules::Rules;
use crate::seat::Seat;
use crate::setting::{Finish, TieLead};
use crate::side::Side;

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
    sides: u8,
    next_leader: Option<Seat>,
    winner: Option<Side>,
}

impl Standing {
    /// The start of a hand, with each side's score.
    #[inline]
    pub fn new(rules: &Rules, scores: &[u32]) -> Self {
        Self {
            scores: scores.iter().copied().collect(),
            sides: rules.side_count() as u8,
            next_leader: None,
            winner: None,
        }
    }

    /// Each side's score.
    #[inline]
    pub fn scores(&self) -> &[u32] {
        &self.scores.as_slice()[..self.sides.into()]
    }

    /// Once a hand has ended, who leads the next. `None` leaves that to the first-lead rule.
    #[inline]
    pub const fn next_leader(&self) -> Option<Seat> {
        self.next_leader
    }

    /// The side that has won the match.
    #[inline]
    pub const fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// Whether scoring `points` during play would win the match there and then (R19).
    #[inline]
    pub fn wins_at_once(&self, rules: &Rules, side: Side, points: u32) -> bool {
        match rules.finish() {
            Finish::AtOnce => self.scores[side].saturating_add(points) >= rules.target(),
            Finish::HandEnd => false,
        }
    }

    /// Adds points scored in play, or a hand's award.
    #[inline]
    pub fn add(&mut self, side: Side, points: u32) {
        self.scores[side] = self.scores[side].saturating_add(points);
    }

    /// Closes a hand whose points have all been added. That decides the next lead (R5), and the
    /// match if one side is alone at the top and has reached the target (R19, R20).
    #[inline]
    pub fn end_hand(&mut self, rules: &Rules, leader: Seat, winner: Option<Seat>) {
        self.next_leader = match (rules.winner_leads(), winner, rules.tie_lead()) {
            (true, Some(winner), _) => Some(winner),
            (true, None, TieLead::FirstLead) => None,
            (true, None, TieLead::Next) | (false, ..) => Some(rules.next_seat(leader)),
        };
        let top = self.scores().iter().copied().fold(rules.target(), u32::max);
        let mut at_the_top = rules.sides().filter(|&side| self.scores[side] == top);
        self.winner = at_the_top.next().filter(|_| at_the_top.next().is_none());
    }
}
