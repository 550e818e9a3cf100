//! One hand of a line game's match: its round, and what the match remembers of it.

use crate::base::game::{MatchHand, SetupError};
use crate::base::refusal::Refusal;
use crate::base::seat::{Seat, SeatSet};
use crate::line::action::Action;
use crate::line::deal::Deal;
use crate::line::dealer;
use crate::line::family::{LineGames, Match, Setup};
use crate::line::log::{LogEntry, Score};
use crate::line::redact;
use crate::line::result::HandResult;
use crate::line::round::Round;
use crate::line::rules::Rules;
use crate::line::standing::Standing;
use crate::line::view::View;

#[derive(Clone, PartialEq, Eq)]
pub struct LineHand {
    pub(super) round: Round,
    pub(super) log: Vec<LogEntry>,
    pub(super) standing_at_deal: Standing,
    led_by_lot: bool,
    /// Whether a record must name the leader, because the lead rules would not give it.
    leader_is_stated: bool,
}

impl LineHand {
    /// Deals the next hand: as stated, or else from the secret. Without a leader from the last
    /// hand, the first-lead rule opens it.
    fn deal(setup: &Setup, standing_at_deal: Standing) -> Self {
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
}

impl MatchHand<LineGames> for LineHand {
    fn check_start(rules: &Rules, scores: &[u32]) -> Result<(), SetupError> {
        let (sides, target) = (rules.side_count(), rules.target());
        if scores.len() != sides || scores.iter().any(|&score| score >= target) {
            return Err(SetupError::Scores(sides, target));
        }
        Ok(())
    }

    fn first(setup: &Setup) -> Self {
        Self::deal(setup, Standing::new(&setup.rules, &setup.scores))
    }

    fn next(&self, setup: &Setup) -> Self {
        Self::deal(setup, *self.round.standing())
    }

    fn apply(&mut self, seat: Seat, action: Action, seq: u32) -> Result<(), Refusal> {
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

    fn result(&self, seq: u32) -> Option<HandResult> {
        let ending = self.round.ending()?;
        Some(HandResult::new(
            &self.round,
            ending,
            seq,
            self.standing_at_deal.scores(),
        ))
    }

    fn round(&self) -> &Round {
        &self.round
    }

    fn number(&self) -> u32 {
        self.round.number()
    }

    fn turn(&self) -> Option<Seat> {
        self.round.ending().is_none().then_some(self.round.turn())
    }

    fn legal_actions(&self) -> Vec<Action> {
        self.round.legal_actions().collect()
    }

    fn scores(&self) -> &[u32] {
        self.round.scores()
    }

    fn winners(&self) -> SeatSet {
        let (rules, winner) = (self.round.rules(), self.round.standing().winner());
        let has_won = |&seat: &Seat| Some(rules.side_of(seat)) == winner;
        rules.seats().filter(has_won).collect()
    }

    fn log(&self) -> &[LogEntry] {
        &self.log
    }

    fn actions(&self) -> impl Iterator<Item = Action> {
        self.log.iter().map(|entry| entry.action)
    }

    fn write_action(action: Action, text: &mut String) {
        action.write_text(text);
    }

    fn is_led_by_lot(&self) -> bool {
        self.led_by_lot
    }

    fn is_dealt_by(&self, unstated: &Setup) -> bool {
        let fair = Self::deal(unstated, self.standing_at_deal);
        let (fair, stated) = (fair.round.deal(), self.round.deal());
        fair.hands() == stated.hands()
            && fair.leader() == stated.leader()
            && (!stated.stock_is_ordered() || fair.stock() == stated.stock())
    }

    fn view(game: &Match, viewer: SeatSet, first_hand: u32, results: Vec<HandResult>) -> View {
        redact::view(game, viewer, first_hand, results)
    }

    fn deal_to_record(&self) -> Deal {
        let leader = self.round.deal().leader().filter(|_| self.leader_is_stated);
        self.round.deal().with_leader(leader)
    }
}
