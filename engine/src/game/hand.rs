//! One hand of a match: its round, and what the match remembers of it.

use super::Setup;
use crate::action::Action;
use crate::log::{LogEntry, Score};
use crate::record::RecordedHand;
use crate::refusal::Refusal;
use crate::result::HandResult;
use crate::round::Round;
use crate::seat::Seat;
use crate::standing::Standing;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Hand {
    pub(super) round: Round,
    pub(super) log: Vec<LogEntry>,
    /// Where the match stood at the deal.
    pub(super) opening: Standing,
    pub(super) led_by_lot: bool,
    /// Whether a record must name the leader, because the lead rules would not give it.
    leader_is_stated: bool,
}

impl Hand {
    /// Deals the next hand: as stated, or else from the secret. Without a leader from the last
    /// hand, the first-lead rule opens it.
    pub(super) fn deal(setup: &Setup, opening: Standing) -> Self {
        let (number, leader) = (opening.hand(), opening.next_leader());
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
        let round = Round::new(*rules, &deal.with_leader(leader), opening);
        Self {
            round: round.expect("the deal was checked or shuffled, and has a leader"),
            log: Vec::with_capacity(rules.set().tiles().len()),
            opening,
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
            low_left: matches!(action, Action::Play { arm: None, .. })
                && self.round.deal().low_left(),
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
            self.opening.scores(),
        ))
    }

    pub(super) fn recorded(&self) -> RecordedHand {
        let leader = self.round.deal().leader().filter(|_| self.leader_is_stated);
        let moves = self.log.iter().map(|entry| entry.action).collect();
        RecordedHand::new(self.round.deal().with_leader(leader), moves)
    }
}
