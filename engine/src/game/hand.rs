//! One hand of a match: its round, and what the match remembers of it.

use super::Setup;
use crate::action::Action;
use crate::log::{LogEntry, Score};
use crate::record::RecordedHand;
use crate::refusal::Refusal;
use crate::result::HandResult;
use crate::round::Round;
use crate::seat::Seat;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Hand {
    pub(super) round: Round,
    pub(super) log: Vec<LogEntry>,
    pub(super) scores_before: Vec<u32>,
    pub(super) led_by_lot: bool,
    /// Whether a record must name the leader, because the lead rules would not give it.
    leader_is_stated: bool,
}

impl Hand {
    /// Deals hand `number`: as stated, or else from the secret. Without a `leader` from the last
    /// hand, the first-lead rule opens it.
    pub(super) fn deal(setup: &Setup, number: u32, scores: &[u32], leader: Option<Seat>) -> Self {
        let Setup {
            rules,
            dealer,
            deals,
            ..
        } = setup;
        let stated = deals.get(number as usize).copied();
        let deal = stated.unwrap_or_else(|| dealer.deal(rules, number, leader.is_none()));
        let leader = deal.leader().or(leader);
        let led_by_lot = leader.is_none() && deal.first_lead(rules).is_none();
        let leader = if led_by_lot {
            Some(dealer.lot(rules, number))
        } else {
            leader
        };
        let round = Round::new(*rules, &deal.with_leader(leader), number, scores);
        Self {
            round: round.expect("the deal was checked or shuffled, and has a leader"),
            log: Vec::with_capacity(rules.set().tiles().len()),
            scores_before: scores.to_vec(),
            led_by_lot,
            leader_is_stated: led_by_lot || deal.leader().is_some(),
        }
    }

    pub(super) fn apply(&mut self, seat: Seat, action: Action, seq: u32) -> Result<(), Refusal> {
        if action == Action::Draw && !self.round.deal().stock_is_ordered() {
            // The rules' own refusals come first.
            let mut trial = self.round;
            return trial.apply(seat, action).and(Err(Refusal::StockUnknown));
        }
        let points = self.round.apply(seat, action)?;
        self.log.push(LogEntry {
            seq,
            hand: self.round.number(),
            player_id: seat,
            action,
            low_left: self.log.is_empty() && self.round.deal().low_left(),
            scored: Score::list(points, self.round.ends()),
        });
        Ok(())
    }

    pub(super) fn result(&self, seq: u32) -> Option<HandResult> {
        let ending = self.round.ending()?;
        Some(HandResult::new(
            &self.round,
            ending,
            seq,
            &self.scores_before,
        ))
    }

    pub(super) fn recorded(&self) -> RecordedHand {
        let leader = self.leader_is_stated.then_some(self.round.leader());
        let moves = self.log.iter().map(|entry| entry.action).collect();
        RecordedHand::new(self.round.deal().with_leader(leader), moves)
    }
}
