//! The training schedule. Each plan trains the model of one family of rules.

use std::path::{Path, PathBuf};

use anyhow::Result;
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use dominoes_bot::internals::{Family, Rng};
use dominoes_engine::{Rules, Style};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::network::Network;
use crate::self_play;

/// No benchmark uses this seed, so master is never measured on deals that it was trained on.
const SEED: u64 = 0x1EA2_2ED0;
const STEPS_PER_ROUND: u64 = 250;
/// Each step plays this many batches in parallel. It is fixed, so that the number of cores changes nothing.
const BATCHES_PER_STEP: u64 = 4;
const HANDS_PER_BATCH: usize = 128;
/// The learning rate falls from this to zero over a plan.
const PEAK_LEARNING_RATE: f64 = 0.0025;
/// The learning rate also rises over this many steps at the start of each round.
const WARM_UP_STEPS: u64 = 10;
const WEIGHT_DECAY: f64 = 0.02;

pub struct ModelPlan {
    pub family: Family,
    /// The family whose finished model this plan starts from.
    parent: Option<Family>,
    rounds: u64,
    /// These styles are played in turn, each with four seats.
    styles: &'static [Style],
}

pub const PLANS: &[ModelPlan] = &[
    ModelPlan {
        family: Family::BonusPairs,
        parent: None,
        rounds: 18,
        styles: &[Style::Dominican],
    },
    ModelPlan {
        family: Family::Pairs,
        parent: Some(Family::BonusPairs),
        rounds: 8,
        styles: &[
            Style::PuertoRican200,
            Style::PuertoRican200,
            Style::PuertoRican500,
            Style::Venezuelan,
        ],
    },
    ModelPlan {
        family: Family::MarksPairs,
        parent: Some(Family::Pairs),
        rounds: 6,
        styles: &[Style::Jamaican, Style::Haitian, Style::Pernambuco],
    },
    ModelPlan {
        family: Family::NinePairs,
        parent: Some(Family::Pairs),
        rounds: 4,
        styles: &[Style::Cuban],
    },
];

impl ModelPlan {
    pub const fn steps(&self) -> u64 {
        self.rounds * STEPS_PER_ROUND
    }

    /// Trains the rounds that have no checkpoint in `dir` yet. `index` gives the plan seeds of its own.
    pub fn train(&self, index: u64, dir: &Path, progress: &ProgressBar) -> Result<Network> {
        let tables = self.tables()?;
        let saved = (1..=self.rounds).rfind(|&round| self.checkpoint(dir, round).exists());
        let parent = PLANS.iter().find(|plan| Some(plan.family) == self.parent);
        let network = match (saved, parent) {
            (Some(round), _) => Network::load(&self.checkpoint(dir, round))?,
            (None, Some(parent)) => Network::load(&parent.checkpoint(dir, parent.rounds))?,
            (None, None) => Network::new(&mut Rng::new(SEED, index))?,
        };
        let rounds_done = saved.unwrap_or(0);
        progress.inc(rounds_done * STEPS_PER_ROUND);
        for round in rounds_done..self.rounds {
            // Each round has a new optimiser, so a checkpoint needs only the weights.
            let parameters = ParamsAdamW {
                weight_decay: WEIGHT_DECAY,
                ..Default::default()
            };
            let mut optimiser = AdamW::new(network.variables(), parameters)?;
            for step in round * STEPS_PER_ROUND..(round + 1) * STEPS_PER_ROUND {
                optimiser.set_learning_rate(self.learning_rate(step));
                let model = network.to_model()?;
                let gradients = (0..BATCHES_PER_STEP).into_par_iter().map(|batch| {
                    let mut rng = Rng::new(SEED + 1 + index, step * BATCHES_PER_STEP + batch);
                    network.gradients(self_play::play(&tables, HANDS_PER_BATCH, &model, &mut rng))
                });
                network.step(&mut optimiser, gradients.collect::<Result<_>>()?)?;
                progress.inc(1);
            }
            network.save(&self.checkpoint(dir, round + 1))?;
            let chance = 100.0 * self_play::chance_against_normal(&tables[0], &network.to_model()?);
            let name = format!("{} {}", self.family.id(), round + 1);
            progress.suspend(|| {
                println!(
                    "{name}: with no search, a hand against normal leaves {chance:.2}% of the match"
                );
            });
        }
        Ok(network)
    }

    fn learning_rate(&self, step: u64) -> f64 {
        let remaining = 1.0 - step as f64 / self.steps() as f64;
        let warm_up = (step % STEPS_PER_ROUND + 1).min(WARM_UP_STEPS) as f64 / WARM_UP_STEPS as f64;
        PEAK_LEARNING_RATE * remaining * warm_up
    }

    fn tables(&self) -> Result<Vec<Rules>> {
        // Training plays single hands, and the best play in one is the same with resets or without.
        let rules = |&style| Ok(Rules::new(style, 4, [("reset", "off")])?);
        self.styles.iter().map(rules).collect()
    }

    fn checkpoint(&self, dir: &Path, round: u64) -> PathBuf {
        dir.join(format!("{}-{round}.safetensors", self.family.id()))
    }
}
