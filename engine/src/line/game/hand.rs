//! One hand of a match: its round, and what the match remembers of it.

use super::setup::Setup;
use crate::base::seat::Seat;
use crate::line::action::Action;
use crate::line::deal::Deal;
use crate::line::dealer;
use crate::line::log::{LogEntry, Score};
use crate::line::refusal::Refusal;
use crate::line::result::HandResult;
use crate::line::round::Round;
use crate::line::standing::Standing;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct MatchHand {
    pub(super) round: Round,
    pub(crate) log: Vec<LogEntry>,
    pub(super) standing_at_deal: Standing,
    pub(super) led_by_lot: bool,
    /// Whether a record must name the leader, because the lead rules would not give it.
    leader_is_stated: bool,
}

impl MatchHand {
    /// Deals the next hand: as stated, or else from the secret. Without a leader from the last
    /// hand, the first-lead rule opens it.
    pub(super) fn deal(setup: &Setup, standing_at_deal: Standing) -> Self {
        let number = standing_at_deal.hand();
        let leader = standing_at_deal.next_leader();
        let Setup {
            rules,
            shuffler,
            deals,
            ..
        } = setup;
        let stated = deals.get(number as usize).copied();
        let deal =
            stated.unwrap_or_else(|| dealer::deal(shuffler, rules, number, leader.is_none()));
        let leader = deal.leader().or(leader);
        let led_by_lot = leader.is_none() && deal.first_lead(rules).is_none();
        let leader = if led_by_lot {
            Some(shuffler.draw_leader(rules.seat_count(), number))
        } else {
            leader
        };
        let round = Round::new(*rules, &deal.with_leader(leader), standing_at_deal);
        Self {
            round: round.expect("the deal was checked or shuffled, and has a leader"),
            log: Vec::with_capacity(rules.set().tiles().len()),
            standing_at_deal,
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
            self.standing_at_deal.scores(),
        ))
    }

    /// The deal, with its leader only where a record must name one.
    pub(crate) fn deal_to_record(&self) -> Deal {
        let leader = self.round.deal().leader().filter(|_| self.leader_is_stated);
        self.round.deal().with_leader(leader)
    }
}
