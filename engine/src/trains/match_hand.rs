//! One hand of a train game's match: its round, and what the match remembers of it.

use crate::base::game::{MatchHand, SetupError};
use crate::base::refusal::Refusal;
use crate::base::seat::{Seat, SeatSet};
use crate::trains::action::Action;
use crate::trains::deal::{Deal, HandStart};
use crate::trains::family::{Match, Setup, TrainGames};
use crate::trains::limits::MAX_START;
use crate::trains::log::LogEntry;
use crate::trains::redact;
use crate::trains::result::{HandResult, Shown};
use crate::trains::round::Round;
use crate::trains::rules::Rules;
use crate::trains::tally::{Tally, totals, winners};
use crate::trains::view::View;

#[derive(Clone, PartialEq, Eq)]
pub struct TrainHand {
    round: Round,
    log: Vec<LogEntry>,
    /// The totals, which include this hand once it has ended.
    scores: Vec<u32>,
    /// The deal, with a leader if one was stated.
    pub(super) deal: Deal,
    pub(super) start: HandStart,
    pub(super) at_first_move: Round,
    pub(super) tallies_at_deal: Vec<Tally>,
    /// The seat after the last hand's leader. The first hand has none.
    leader_by_rule: Option<Seat>,
}

impl TrainHand {
    /// Deals a hand: as stated, or else from the secret (R45).
    fn deal(setup: &Setup, number: u32, leader_by_rule: Option<Seat>, tallies: Vec<Tally>) -> Self {
        let (rules, shuffler) = (&setup.rules, &setup.shuffler);
        let engine = rules.engine_of(number).expect("the match has this hand");
        let stated = setup.deals.get(number as usize).copied();
        let deal = stated.unwrap_or_else(|| Deal::shuffled(shuffler, rules, number, engine));
        let leader = deal.leader().or(leader_by_rule);
        let leader = leader.unwrap_or_else(|| shuffler.draw_leader(rules.seat_count(), number));
        let opened = Round::new(rules, number, &deal.with_leader(Some(leader)));
        let (round, start) = opened.expect("the deal was checked or shuffled, and has a leader");
        Self {
            round,
            log: Vec::new(),
            scores: totals(&tallies),
            deal,
            start,
            at_first_move: round,
            tallies_at_deal: tallies,
            leader_by_rule,
        }
    }

    fn rules(&self) -> &Rules {
        self.round.public().rules()
    }

    /// The tallies, if the hand ends as it stands (R49).
    fn tallies_after(&self) -> Vec<Tally> {
        let tallies = self.rules().seats().zip(&self.tallies_at_deal);
        let add = |(seat, tally): (Seat, &Tally)| tally.with_hand(self.round.score_of(seat));
        tallies.map(add).collect()
    }
}

impl MatchHand<TrainGames> for TrainHand {
    fn check_start(rules: &Rules, scores: &[u32]) -> Result<(), SetupError> {
        if scores.len() != rules.seat_count() || scores.iter().any(|&score| score > MAX_START) {
            return Err(SetupError::Totals(rules.seat_count(), MAX_START));
        }
        Ok(())
    }

    fn first(setup: &Setup) -> Self {
        let tallies = setup.scores.iter().copied().map(Tally::starting_at);
        Self::deal(setup, 0, None, tallies.collect())
    }

    fn next(&self, setup: &Setup) -> Self {
        let leader = self.rules().next_seat(self.start.leader_id);
        Self::deal(setup, self.number() + 1, Some(leader), self.tallies_after())
    }

    fn apply(&mut self, seat: Seat, action: Action, seq: u32) -> Result<(), Refusal> {
        self.round.apply(seat, action)?;
        self.log.push(LogEntry {
            seq,
            hand: self.number(),
            player_id: seat,
            action,
        });
        if self.turn().is_none() {
            self.scores = totals(&self.tallies_after());
        }
        Ok(())
    }

    fn result(&self, seq: u32) -> Option<HandResult> {
        let public = self.round.public();
        let outcome = public.outcome()?;
        // The showdown is the one way that an unlaid tile reaches another seat's view (R49).
        let showdown = self.rules().seats().map(|seat| Shown {
            player_id: seat,
            pips: self.round.score_of(seat),
            tiles: self.round.hand(seat),
        });
        Some(HandResult {
            hand: self.number(),
            seq,
            engine: public.engine(),
            outcome,
            winner_id: public.first_out(),
            showdown: showdown.collect(),
            scores: self.scores.clone(),
        })
    }

    fn round(&self) -> &Round {
        &self.round
    }

    fn number(&self) -> u32 {
        self.start.hand
    }

    fn turn(&self) -> Option<Seat> {
        self.round.public().turn()
    }

    fn legal_actions(&self) -> Vec<Action> {
        self.round.legal_actions().collect()
    }

    fn scores(&self) -> &[u32] {
        &self.scores
    }

    fn winners(&self) -> SeatSet {
        if self.turn().is_some() || self.rules().engine_of(self.number() + 1).is_some() {
            return SeatSet::NONE;
        }
        let places = winners(self.rules().style(), &self.tallies_after());
        places.into_iter().filter_map(Seat::new).collect()
    }

    fn log(&self) -> &[LogEntry] {
        &self.log
    }

    fn actions(&self) -> impl Iterator<Item = Action> {
        self.log.iter().map(|entry| entry.action)
    }

    fn write_action(action: Action, text: &mut String) {
        text.extend(action.words());
    }

    fn is_led_by_lot(&self) -> bool {
        self.deal.leader().or(self.leader_by_rule).is_none()
    }

    fn is_dealt_by(&self, unstated: &Setup) -> bool {
        let fair = Self::deal(unstated, self.number(), self.leader_by_rule, Vec::new());
        fair.deal == self.deal.with_leader(None) && fair.start == self.start
    }

    fn deal_to_record(&self) -> Deal {
        let by_lot = self.is_led_by_lot().then_some(self.start.leader_id);
        self.deal.with_leader(self.deal.leader().or(by_lot))
    }

    fn view(game: &Match, viewer: SeatSet, first_hand: u32, results: Vec<HandResult>) -> View {
        redact::view(game, viewer, first_hand, results)
    }
}
