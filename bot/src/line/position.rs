//! A hand in which every tile is known, so that bots can play it out for all the seats.

use dominoes_engine::{
    Action, BySide, Deal, Points, PublicHand, Round, Rules, Seat, Side, Standing, Tile, TileSet,
};

use super::normal::{Evaluator, Weights, hands_over};
use super::observations::Observations;
use super::plays::{Play, Plays};
use super::win_chance::chance_after;
use crate::base::rng::Rng;
use crate::base::rollout::Rollout;

/// The engine's round, together with what its play has shown to everybody.
#[derive(Clone, Copy)]
pub struct Position {
    pub round: Round,
    pub observed: Observations,
}

impl Position {
    /// The position of a round that has not been led yet.
    pub fn new(round: Round) -> Self {
        let observed = Observations::new(PublicHand::before_lead(&round));
        Self { round, observed }
    }

    /// A random deal of a match's fourth hand, which stands for any hand in the middle of a match.
    #[cfg(feature = "train")]
    pub fn for_training(rules: &Rules, rng: &mut Rng) -> Self {
        Self::random(rules, 3, rng)
    }

    /// A random deal in which the scores are zero and the first seat leads.
    pub fn random(rules: &Rules, hand_number: u32, rng: &mut Rng) -> Self {
        let mut tiles: Vec<Tile> = rules.set().tiles().iter().collect();
        rng.shuffle(&mut tiles);
        let size = usize::from(rules.tiles());
        let (dealt, stock) = tiles.split_at(size * rules.seat_count());
        let hands = dealt.chunks(size);
        let hands: Vec<TileSet> = hands.map(|hand| hand.iter().copied().collect()).collect();
        let standing = Standing::new(rules, &[]).at_hand(hand_number);
        let round = Deal::new(&hands, stock)
            .and_then(|deal| Round::new(*rules, &deal.with_leader(Seat::new(0)), standing));
        Self::new(round.expect("a shuffled set is a deal"))
    }

    /// Plays for the seat on turn, and gives what it scored. `None` if the rules refuse the action.
    #[inline]
    pub fn play(&mut self, action: Action) -> Option<Points> {
        let seat = self.round.turn();
        let points = self.round.apply(seat, action).ok()?;
        self.observed.observe(seat, action, points);
        Some(points)
    }

    /// What `normal` does for the seat on turn, seeing only that seat's tiles and the table.
    #[inline]
    pub fn normal_action(&self, weights: &Weights) -> Option<Action> {
        self.action_by(|seat, hand, plays| {
            Evaluator::new(&self.observed, seat, hand).best(plays, weights)
        })
    }

    /// The action of the seat on turn, or `None` once the hand has ended. `pick` is asked only when
    /// the seat has two plays or more.
    #[inline]
    pub fn action_by(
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
        let plays = Plays::new(&self.observed.public, playable);
        let mut rest = plays.clone();
        let first = rest.next();
        if rest.next().is_none() {
            return first.map(Play::action);
        }
        let seat = self.round.turn();
        pick(seat, self.round.hand(seat), plays).map(Play::action)
    }

    /// Plays `first` for the seat on turn and then the rest of the hand as `normal` would. The result
    /// is for that seat's side.
    pub fn roll_out(&self, first: Action, weights: &Weights) -> Rollout {
        self.roll_out_by(first, |position| position.normal_action(weights))
    }

    /// Like [`Position::roll_out`], but `choose` gives each action after the first.
    #[inline]
    pub fn roll_out_by(&self, first: Action, choose: impl Fn(&Self) -> Option<Action>) -> Rollout {
        let mut end = *self;
        let mut actions = 0;
        let mut next = Some(first);
        while next.and_then(|action| end.play(action)).is_some() {
            actions += 1;
            next = choose(&end);
        }
        let side = self.round.rules().side_of(self.round.turn());
        // The round's own scores would not do, since a reset may have wiped them.
        let before = self.round.scores();
        let after: BySide<u32> = end
            .gains_since(self)
            .zip(before)
            .map(|(gain, score)| score.saturating_add(gain))
            .collect();
        Rollout {
            points: margin(&after.as_slice()[..before.len()], side) - margin(before, side),
            chance: chance_after(&end.round, side),
            actions,
        }
    }

    /// What each side has scored since an earlier position of the same hand.
    #[inline]
    pub fn gains_since(&self, earlier: &Self) -> impl Iterator<Item = u32> {
        let pairs = self.round.gains().iter().zip(earlier.round.gains());
        pairs.map(|(now, then)| now - then)
    }
}

/// A side's score less the mean of the other sides' scores.
fn margin(scores: &[u32], side: Side) -> f32 {
    let all: f32 = scores.iter().map(|&score| score as f32).sum();
    let own = scores[side.index()] as f32;
    own - (all - own) / (scores.len() - 1) as f32
}
