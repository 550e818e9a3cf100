//! Scoring an entry.

use super::{Entered, Entry, EntryError, HandSoFar, Scorekeeper};
use crate::base::seat::Seat;
use crate::line::by_seat::BySide;
use crate::line::ending::Ending;
use crate::line::outcome::Outcome;
use crate::line::points::Points;
use crate::line::side::Side;

impl Scorekeeper {
    /// Scores an entry.
    ///
    /// # Errors
    /// The entry is impossible or incomplete. The score is then as it was.
    pub fn enter(&mut self, entry: &Entry) -> Result<Entered, EntryError> {
        self.check(entry)?;
        self.check_possible(entry)?;
        self.enter_as_written(entry)
    }

    /// Scores an entry even if it is [`Impossible`](crate::Impossible), for a score that is already
    /// written down.
    ///
    /// # Errors
    /// Any other [`EntryError`]. The score is then as it was.
    pub fn enter_as_written(&mut self, entry: &Entry) -> Result<Entered, EntryError> {
        let rules = &self.rules;
        let before = self.standing;
        self.check(entry)?;
        let endings = entry.end.as_ref().map(|end| self.endings(entry, end));
        let endings = endings.transpose()?.unwrap_or_default();
        let mut end = endings.first().copied();
        let points = Points {
            side: rules.side_of(entry.seat),
            count: rules.count_points(entry.count),
            opening_pass: u32::from(entry.opening_pass)
                * rules.opening_pass_points(entry.mixed_lead),
            all_pass: u32::from(entry.all_pass) * u32::from(rules.all_pass()),
        };
        let paid = match &mut end {
            Some((_, ending)) if ending.outcome == Outcome::Domino => {
                self.standing.score_last_tile(rules, points, ending)
            }
            _ => self.standing.score(rules, points),
        };
        let mut gains = BySide::default();
        gains[paid.side] = paid.total();
        let ending = if self.standing.winner().is_some() {
            Some(Ending::TARGET)
        } else {
            end.map(|(leader, ending)| {
                let next_leader = |&(leader, Ending { winner, .. }): &(Seat, Ending)| {
                    let mut standing = self.standing;
                    standing.pay_and_end_hand(rules, leader, &Ending { winner, ..ending });
                    standing.next_leader()
                };
                self.leaders = endings.iter().filter_map(next_leader).collect();
                if let Some((side, award)) = self.standing.pay_and_end_hand(rules, leader, &ending)
                {
                    gains[side] = gains[side].saturating_add(award);
                }
                ending
            })
        };
        self.hand = match ending {
            Some(_) => HandSoFar::default(),
            None => self.hand.after(entry, points.side),
        };
        let fell = |side: Side| {
            let reached = before.scores()[side.index()].saturating_add(gains[side]);
            self.standing.scores()[side.index()] < reached
        };
        Ok(Entered {
            gains,
            ending,
            reset: rules.sides().any(fell),
        })
    }

    fn check(&self, entry: &Entry) -> Result<(), EntryError> {
        let end = entry.end.as_ref();
        let named = end
            .and_then(|end| end.leader)
            .map_or(entry.seat, |leader| leader.max(entry.seat));
        let counted = end.iter().flat_map(|end| self.counted_pips(entry, end));
        let most = self.rules.set().tiles().pips();
        if self.standing.winner().is_some() {
            Err(EntryError::MatchOver)
        } else if named.index() >= self.rules.seat_count() {
            Err(EntryError::NoSuchSeat(named))
        } else if counted.map(u64::from).sum::<u64>() > most.into() || entry.count > most {
            Err(EntryError::TooManyPips(most))
        } else {
            Ok(())
        }
    }
}
