//! The model plays, and at each of its choices every candidate is played out.

use dominoes_bot::internals::{
    Dice, Family, Features, Model, Play, Policy, Position, UNIT, action, decay,
};
use dominoes_engine::{BySeat, Rules, Side};
use rayon::prelude::*;

/// The most candidates of one choice that are played out, the best by the model.
pub const CANDIDATES: usize = 5;
/// Of twenty seats, so many are played as `normal` and by the heaviest tile, so that the model cannot
/// count on a partner or a rival who shares its habits.
const NORMAL_SEATS: usize = 4;
const HEAVIEST_SEATS: usize = 1;

/// Choices, one after another, and their candidates, likewise.
#[derive(Default)]
pub struct Batch {
    /// How many candidates each choice has.
    pub sizes: Vec<usize>,
    pub features: Vec<Vec<u16>>,
    /// `normal`'s score of each, in its units.
    pub linear: Vec<f32>,
    /// How much more of the match each came to than its choice's mean.
    pub gains: Vec<f32>,
}

pub fn play(tables: &[Rules], hands: usize, model: &Model, dice: &mut Dice) -> Batch {
    let mut batch = Batch::default();
    for rules in tables.iter().cycle().take(hands) {
        let lots: [usize; 4] = std::array::from_fn(|_| dice.below(20));
        let policies = BySeat::from_fn(|seat| match lots[seat.index()] {
            lot if lot < HEAVIEST_SEATS => Policy::Heaviest,
            lot if lot < HEAVIEST_SEATS + NORMAL_SEATS => Policy::Normal,
            _ => Policy::Learned(model),
        });
        let (mut position, weights) =
            (Position::practice(rules, dice), Family::of(rules).weights());
        while let Some(next) = match policies[position.round.turn()] {
            Policy::Learned(_) => position
                .choice_by(|_, _, plays| batch.study(&position, plays, &policies, model, dice)),
            other @ (Policy::Heaviest | Policy::Normal) => position.choice_as(other, weights),
        } {
            position.play(next);
        }
    }
    batch
}

impl Batch {
    /// Notes a choice, and draws a play as the model's scores make it likely.
    fn study(
        &mut self,
        position: &Position,
        plays: impl Iterator<Item = Play>,
        policies: &BySeat<Policy>,
        model: &Model,
        dice: &mut Dice,
    ) -> Option<Play> {
        let (seat, weights) = (
            position.round.turn(),
            Family::of(position.round.rules()).weights(),
        );
        let hand = position.round.hand(seat);
        let (scorer, features) = (
            model.at(&position.clues, seat, hand, weights),
            Features::new(&position.clues, seat, hand),
        );
        let mut scored: Vec<(Play, i32)> = plays.map(|play| (play, scorer.score(play))).collect();
        scored.sort_by_key(|it| -it.1);
        let behind = |top: i32, score: i32| (top - score) as f32 / UNIT;
        // What a rule of `normal`'s decides is not the model's to learn.
        let top = scored.first()?.1;
        scored.retain(|it| behind(top, it.1) < 1000.0);
        scored.truncate(CANDIDATES);

        let values: Vec<f32> = scored
            .iter()
            .map(|it| position.roll_out_as(action(it.0), policies, weights).chance)
            .collect();
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        let mut of_turn = Vec::new();
        features.of_turn(&mut |feature| of_turn.push(feature as u16));
        for (&(play, _), value) in scored.iter().zip(values) {
            let mut listed = Vec::with_capacity(96);
            listed.extend(&of_turn);
            let (tuned, _) =
                features.of_play(play, weights, &mut |feature| listed.push(feature as u16));
            self.features.push(listed);
            self.linear.push(tuned as f32 / UNIT);
            self.gains.push(value - mean);
        }
        self.sizes.push(scored.len());

        let odds = scored.iter().map(|it| decay(behind(top, it.1)));
        let mut lot = dice.fraction() * odds.clone().sum::<f32>();
        let drawn = odds.clone().position(|odds| {
            lot -= odds;
            lot < 0.0
        });
        Some(scored[drawn.unwrap_or(0)].0)
    }
}

/// The model's mean chance of the match after one hand against `normal`, on the same deals from each side.
pub fn against_normal(rules: &Rules, model: &Model) -> f32 {
    const DEALS: u64 = 20_000;
    let weights = Family::of(rules).weights();
    let chances = (0..2 * DEALS).into_par_iter().map(|number| {
        let position = Position::practice(rules, &mut Dice::new(1, number / 2));
        let is_ours = |seat| (rules.side_of(seat) == Side::default()) == (number % 2 == 0);
        let policies = BySeat::from_fn(|seat| {
            if is_ours(seat) {
                Policy::Learned(model)
            } else {
                Policy::Normal
            }
        });
        let leader = position.round.turn();
        let lead = position
            .choice_as(policies[leader], weights)
            .expect("a hand has a lead");
        let chance = position.roll_out_as(lead, &policies, weights).chance;
        if is_ours(leader) {
            chance
        } else {
            1.0 - chance
        }
    });
    chances.sum::<f32>() / (2 * DEALS) as f32
}
