//! Makes the training data. The model plays hands, and its best candidates are rolled out at each choice.

use dominoes_bot::internals::{
    Family, Features, Model, Play, Plays, Policy, Position, Rng, UNIT, exp_neg,
};
use dominoes_engine::{BySeat, Rules, Side};
use rayon::prelude::*;

/// At most this many of a choice's plays are rolled out: those that the model scores highest.
pub const MAX_CANDIDATES: usize = 5;
/// A play that scores this many [`UNIT`]s below the best has been ruled out by one of `normal`'s
/// overriding rules, so the model has nothing to learn from it.
const RULED_OUT_GAP: f32 = 1000.0;

/// Some choices and their candidates. Each list but the first has an entry for each candidate.
#[derive(Default)]
pub struct Batch {
    /// How many candidates each choice has.
    pub choice_sizes: Vec<usize>,
    pub features: Vec<Vec<u16>>,
    /// The tuned part of `normal`'s score, in [`UNIT`]s.
    pub normal_scores: Vec<f32>,
    /// The chance of winning the match after the candidate's rollout, less the mean for its choice.
    pub advantages: Vec<f32>,
}

/// Plays `hands` hands, at each of `tables` in turn.
pub fn play(tables: &[Rules], hands: usize, model: &Model, rng: &mut Rng) -> Batch {
    let mut batch = Batch::default();
    for rules in tables.iter().cycle().take(hands) {
        // One seat in four plays some other way, so that the model cannot count on a partner or a
        // rival who shares its habits.
        let policies = BySeat::from_fn(|_| match rng.below(20) {
            0 => Policy::Heaviest,
            1..=4 => Policy::Normal,
            _ => Policy::Learned(model),
        });
        let weights = Family::of(rules).weights();
        let mut position = Position::for_training(rules, rng);
        while let Some(action) = match policies[position.round.turn()] {
            Policy::Learned(_) => position
                .action_by(|_, _, plays| batch.add_choice(&position, plays, &policies, model, rng)),
            other @ (Policy::Heaviest | Policy::Normal) => position.action_as(other, weights),
        } {
            position.play(action).expect("a policy's action is legal");
        }
    }
    batch
}

impl Batch {
    /// Adds the choice of the seat on turn, and draws a play from the softmax of the model's scores.
    fn add_choice(
        &mut self,
        position: &Position,
        plays: Plays,
        policies: &BySeat<Policy>,
        model: &Model,
        rng: &mut Rng,
    ) -> Option<Play> {
        let weights = Family::of(position.round.rules()).weights();
        let seat = position.round.turn();
        let hand = position.round.hand(seat);
        let scorer = model.scorer(&position.observed, seat, hand, weights);
        let mut scored: Vec<(Play, i32)> = plays.map(|play| (play, scorer.score(play))).collect();
        scored.sort_by_key(|&(_, score)| -score);
        let &(_, top) = scored.first()?;
        let gap = |score: i32| (top - score) as f32 / UNIT;
        scored.retain(|&(_, score)| gap(score) < RULED_OUT_GAP);
        scored.truncate(MAX_CANDIDATES);

        let chance = |play: Play| {
            position
                .roll_out_as(play.action(), policies, weights)
                .chance
        };
        let chances: Vec<f32> = scored.iter().map(|&(play, _)| chance(play)).collect();
        let mean = chances.iter().sum::<f32>() / chances.len() as f32;
        let features = Features::new(&position.observed, seat, hand);
        let mut of_turn = Vec::new();
        features.of_turn(&mut |feature| of_turn.push(feature as u16));
        for (&(play, _), chance) in scored.iter().zip(chances) {
            let mut listed = Vec::with_capacity(96);
            listed.extend(&of_turn);
            let normal =
                features.of_play(play, weights, &mut |feature| listed.push(feature as u16));
            self.features.push(listed);
            self.normal_scores.push(normal.tuned as f32 / UNIT);
            self.advantages.push(chance - mean);
        }
        self.choice_sizes.push(scored.len());

        let mut odds = scored.iter().map(|&(_, score)| exp_neg(gap(score)));
        let mut remaining = rng.fraction() * odds.clone().sum::<f32>();
        let drawn = odds.position(|odds| {
            remaining -= odds;
            remaining < 0.0
        });
        Some(scored[drawn.unwrap_or(0)].0)
    }
}

/// The model's mean chance of winning the match after one hand against `normal`. Each deal is played
/// from both sides.
pub fn chance_against_normal(rules: &Rules, model: &Model) -> f32 {
    const DEALS: u64 = 20_000;
    let weights = Family::of(rules).weights();
    let chances = (0..2 * DEALS).into_par_iter().map(|number| {
        let position = Position::for_training(rules, &mut Rng::new(1, number / 2));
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
            .action_as(policies[leader], weights)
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
