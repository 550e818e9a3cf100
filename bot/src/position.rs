//! A hand with every tile known, which `normal` can play out for all the seats.

use dominoes_engine::{Action, NextLead, Round};

use crate::chance::{lead_points, winning_chance};
use crate::normal::{Sight, Weights};
use crate::table::{Table, action};

/// The engine's round, and beside it what the table has seen of it.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(crate) round: Round,
    pub(crate) table: Table,
}

/// What a hand that was played out came to, for one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outcome {
    /// What the side gained from the position on, less the mean gain of the other sides.
    pub(crate) points: f32,
    /// Its chance of winning the match afterwards.
    pub(crate) chance: f32,
    /// How many actions it took.
    pub(crate) actions: u32,
}

impl Position {
    /// A round that has not been led yet.
    pub(crate) fn new(round: Round) -> Self {
        let mut table = Table::new(round.rules(), round.scores());
        table.ends = *round.ends();
        Self { round, table }
    }

    /// Plays for the seat on turn. `None` if the rules refuse the action.
    #[inline]
    pub(crate) fn play(&mut self, action: Action) -> Option<()> {
        let seat = self.round.turn();
        let points = self.round.apply(seat, action).ok()?;
        self.table.observe(seat, action);
        self.table.credit(points.side, points.total());
        Some(())
    }

    /// What `normal` does on turn, from that seat's tiles and the table alone.
    #[inline]
    pub(crate) fn choice(&self, weights: &Weights) -> Option<Action> {
        if self.round.ending().is_some() {
            return None;
        }
        let playable = self.round.playable();
        if playable.is_empty() {
            return self.round.legal_actions().next();
        }
        let plays = self.table.plays(playable);
        let mut rest = plays.clone();
        let (first, second) = (rest.next(), rest.next());
        if second.is_none() {
            return first.map(action);
        }
        let seat = self.round.turn();
        let sight = Sight::new(&self.table, seat, self.round.hand(seat));
        sight.best(plays, weights).map(action)
    }

    /// Plays `first` for the seat on turn, then the rest of the hand as `normal` would, and gives
    /// the outcome for that seat's side.
    pub(crate) fn roll_out(&self, first: Action, weights: &Weights) -> Outcome {
        let mut end = *self;
        let mut actions = 0;
        let mut next = Some(first);
        while next.and_then(|action| end.play(action)).is_some() {
            actions += 1;
            next = end.choice(weights);
        }
        let side = self.round.rules().side_of(self.round.turn());
        Outcome {
            points: margin(end.round.scores(), side) - margin(self.round.scores(), side),
            chance: chance_after(&end.round, side),
            actions,
        }
    }
}

/// A side's score less the mean of the others'.
fn margin(scores: &[u32], side: usize) -> f32 {
    let all: f32 = scores.iter().map(|&score| score as f32).sum();
    let own = scores[side] as f32;
    own - (all - own) / (scores.len() - 1) as f32
}

/// The chance that `side` wins the match, once `round` has ended.
pub(crate) fn chance_after(round: &Round, side: usize) -> f32 {
    if let Some(winner) = round.match_winner() {
        return f32::from(winner == side);
    }
    let rules = round.rules();
    let mut scores = [0; 4];
    let scores = &mut scores[..rules.side_count()];
    scores.copy_from_slice(round.scores());
    let winner = round.ending().and_then(|ending| ending.winner);
    if let (Some(winner), NextLead::Winner) = (winner, rules.next_lead()) {
        let score = &mut scores[rules.side_of(winner)];
        *score = score.saturating_add(lead_points(rules));
    }
    winning_chance(rules, scores, side)
}
