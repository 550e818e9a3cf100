//! A hand with every tile known, which `normal` can play out for all the seats.

use dominoes_engine::{
    Action, BySide, Deal, Points, PublicHand, Round, Rules, Seat, Side, Standing, Tile, TileSet,
};

use crate::chance::{lead_points, winning_chance};
use crate::clues::{Clues, Play, Plays, action};
use crate::dice::Dice;
use crate::normal::{Evaluator, Weights, hands_over};

/// The engine's round, and beside it what its play has given away.
#[derive(Clone, Copy)]
pub struct Position {
    pub round: Round,
    pub clues: Clues,
}

/// What a hand that was played out came to, for one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// What the side gained from the position on, less the mean gain of the other sides.
    pub points: f32,
    /// Its chance of winning the match afterwards.
    pub chance: f32,
    /// How many actions it took.
    pub actions: u32,
}

impl Position {
    /// A round that has not been led yet.
    pub fn new(round: Round) -> Self {
        let clues = Clues::new(PublicHand::before_lead(&round));
        Self { round, clues }
    }

    /// Any deal to train on. It is from the middle of a match.
    #[cfg(feature = "train")]
    pub fn practice(rules: &Rules, dice: &mut Dice) -> Self {
        Self::random(rules, 3, dice)
    }

    /// Any deal of hand `number`, from no score, for the first seat to lead.
    pub fn random(rules: &Rules, number: u32, dice: &mut Dice) -> Self {
        let mut tiles: Vec<Tile> = rules.set().tiles().iter().collect();
        dice.shuffle(&mut tiles);
        let size = usize::from(rules.tiles());
        let (dealt, stock) = tiles.split_at(size * rules.seat_count());
        let hands = dealt.chunks(size);
        let hands: Vec<TileSet> = hands.map(|hand| hand.iter().copied().collect()).collect();
        let deal = Deal::new(&hands, stock).map(|deal| deal.with_leader(Seat::new(0)));
        let round = deal
            .and_then(|deal| Round::new(*rules, &deal, Standing::new(rules, &[]).at_hand(number)));
        Self::new(round.expect("a shuffled set is a deal"))
    }

    /// Plays for the seat on turn, and gives what it scored. `None` if the rules refuse the action.
    #[inline]
    pub fn play(&mut self, action: Action) -> Option<Points> {
        let seat = self.round.turn();
        let points = self.round.apply(seat, action).ok()?;
        self.clues.observe(seat, action, points);
        Some(points)
    }

    /// What `normal` does on turn, from that seat's tiles and the table alone.
    #[inline]
    pub fn choice(&self, weights: &Weights) -> Option<Action> {
        self.choice_by(|seat, hand, plays| {
            Evaluator::new(&self.clues, seat, hand).best(plays, weights)
        })
    }

    /// The same, with `pick` to choose wherever the seat's tiles give it two plays or more.
    #[inline]
    pub fn choice_by(
        &self,
        pick: impl FnOnce(Seat, TileSet, Plays) -> Option<Play>,
    ) -> Option<Action> {
        if self.round.ending().is_some() {
            return None;
        }
        let playable = self.round.playable();
        if playable.is_empty() {
            return self.round.legal_actions().next();
        }
        if self.round.may_hand_over() && hands_over(playable) {
            return Some(Action::HandOver);
        }
        let plays = self.clues.plays(playable);
        let mut rest = plays.clone();
        let (first, second) = (rest.next(), rest.next());
        if second.is_none() {
            return first.map(action);
        }
        let seat = self.round.turn();
        pick(seat, self.round.hand(seat), plays).map(action)
    }

    /// Plays `first` for the seat on turn, then the rest of the hand as `normal` would, and gives
    /// the outcome for that seat's side.
    pub fn roll_out(&self, first: Action, weights: &Weights) -> Outcome {
        self.roll_out_by(first, |position| position.choice(weights))
    }

    /// The same, with each later action as `choice` gives it.
    #[inline]
    pub fn roll_out_by(&self, first: Action, choice: impl Fn(&Self) -> Option<Action>) -> Outcome {
        let mut end = *self;
        let mut actions = 0;
        let mut next = Some(first);
        while next.and_then(|action| end.play(action)).is_some() {
            actions += 1;
            next = choice(&end);
        }
        let side = self.round.rules().side_of(self.round.turn());
        // Points are counted as they were scored, whatever a reset then takes away.
        let before = self.round.scores();
        let gained = end
            .round
            .gains()
            .iter()
            .zip(self.round.gains())
            .map(|(all, so_far)| all - so_far);
        let after: BySide<u32> = gained
            .zip(before)
            .map(|(gain, score)| score.saturating_add(gain))
            .collect();
        Outcome {
            points: margin(&after.as_slice()[..before.len()], side) - margin(before, side),
            chance: chance_after(&end.round, side),
            actions,
        }
    }
}

/// A side's score less the mean of the others'.
fn margin(scores: &[u32], side: Side) -> f32 {
    let all: f32 = scores.iter().map(|&score| score as f32).sum();
    let own = scores[side.index()] as f32;
    own - (all - own) / (scores.len() - 1) as f32
}

/// The chance that `side` wins the match, once `round` has ended.
pub fn chance_after(round: &Round, side: Side) -> f32 {
    let (rules, mut standing) = (round.rules(), *round.standing());
    if let Some(winner) = standing.winner() {
        return f32::from(winner == side);
    }
    if let Some(leader) = standing.next_leader().filter(|_| has_won_the_lead(round)) {
        standing.add(rules.side_of(leader), lead_points(rules));
    }
    winning_chance(rules, standing.scores(), side)
}

/// A lead that only comes round in turn is left out: it is no reward for the play.
fn has_won_the_lead(round: &Round) -> bool {
    round.rules().winner_leads() && round.ending().is_some_and(|ending| ending.winner.is_some())
}
