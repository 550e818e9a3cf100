//! Tunes the weights of `normal` for Mexican Train or Chicken Foot by self-play, and prints them.
//!
//! At each choice every play is rolled out on the true deal. The weights then move towards the plays
//! that did better, so that a play's score comes to be its worth in points.

mod self_play;

use clap::Parser;
use dominoes_bot::internals::Rng;
use dominoes_bot::trains::internals::{TERMS, Weights, weights_of};
use dominoes_engine::trains::Style;
use dominoes_train::Adam;

use self::self_play::{Choice, choices_in_a_hand};

const HANDS_PER_STEP: usize = 20;
/// The learning rate falls from this to zero.
const PEAK_LEARNING_RATE: f32 = 0.1;

#[derive(Parser)]
struct Args {
    /// mexican-train or chicken-foot
    style: Style,
    /// How many times the weights are moved
    #[arg(long, default_value_t = 2000)]
    steps: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Args { style, steps, seed } = Args::parse();
    let mut rng = Rng::new(seed, 0);
    let mut weights = *weights_of(style);
    let mut optimisers = [Adam::default(); TERMS.len()];
    for step in 0..steps {
        let mut gradient = [0.0; TERMS.len()];
        for _ in 0..HANDS_PER_STEP {
            for choice in choices_in_a_hand(style, &weights, &mut rng) {
                add_gradient(&choice, &weights, &mut gradient);
            }
        }
        let rate = PEAK_LEARNING_RATE * (1.0 - step as f32 / steps as f32).powi(2);
        for ((weight, optimiser), slope) in weights.iter_mut().zip(&mut optimisers).zip(gradient) {
            *weight += optimiser.step(slope, rate);
        }
    }
    for (term, weight) in TERMS.iter().zip(weights) {
        println!("{term:?}: {weight:.2}");
    }
}

/// The gradient of a softmax policy's expected points plus its entropy. That is largest when the
/// scores differ as the plays' points do, and it cares most about the plays that might be chosen.
fn add_gradient(choice: &Choice, weights: &Weights, gradient: &mut Weights) {
    let dot = |terms: &Weights| terms.iter().zip(weights).map(|(a, b)| a * b).sum();
    let scores: Vec<f32> = choice.iter().map(|play| dot(&play.terms)).collect();
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds = Vec::from_iter(scores.iter().map(|score| (score - top).exp()));
    let total: f32 = odds.iter().sum();
    let chance = |index: usize| odds[index] / total;
    let surplus = |index: usize| choice[index].points - scores[index];
    let expected: f32 = (0..choice.len()).map(|at| chance(at) * surplus(at)).sum();
    for (index, play) in choice.iter().enumerate() {
        let pull = chance(index) * (surplus(index) - expected);
        for (slope, term) in gradient.iter_mut().zip(play.terms) {
            *slope += pull * term;
        }
    }
}
