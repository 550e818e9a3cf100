//! Teaches master. `docs/hosting/bots.md` has the method.
//!
//! Each round is saved, and a run that is started again goes on after the last, to the same weights.

mod bag;
mod network;
mod practice;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use clap::Parser;
use dominoes_bot::internals::{Dice, Family};
use dominoes_engine::{Rules, Style};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use self::network::Network;

/// The system's gives each large tensor back, and takes a fault for every page of the next.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// No benchmark uses it.
const SEED: u64 = 0x1EA2_2ED0;
const STEPS_IN_A_ROUND: u64 = 250;
/// A step's hands are played in this many parts, however many cores there are.
const PARTS: u64 = 4;
const HANDS_IN_A_PART: usize = 128;
const FIRST_RATE: f64 = 0.0025;
const SHRINK: f64 = 0.02;

/// One family's training.
struct Course {
    name: &'static str,
    /// The course whose model it starts from.
    after: Option<&'static str>,
    rounds: u64,
    /// Each with its seats. They are played in turn.
    tables: &'static [(Style, usize)],
}

#[rustfmt::skip]
const COURSES: &[Course] = &[
    Course { name: "bonus-pairs", after: None, rounds: 18, tables: &[(Style::Dominican, 4)] },
    Course { name: "pairs", after: Some("bonus-pairs"), rounds: 8, tables: &[(Style::PuertoRican200, 4), (Style::PuertoRican200, 4), (Style::PuertoRican500, 4), (Style::Venezuelan, 4)] },
    Course { name: "marks-pairs", after: Some("pairs"), rounds: 6, tables: &[(Style::Jamaican, 4), (Style::Haitian, 4), (Style::Pernambuco, 4)] },
    Course { name: "nine-pairs", after: Some("pairs"), rounds: 4, tables: &[(Style::Cuban, 4)] },
];

#[derive(Parser)]
struct Args {
    /// Where each round is saved. Empty it to start afresh
    #[arg(long, default_value = "target/learn")]
    rounds: PathBuf,
    /// Where the weights are written
    #[arg(long, default_value = "bot/src/master/weights.bin")]
    out: PathBuf,
}

fn main() -> Result<()> {
    let args = Args::parse();
    std::fs::create_dir_all(&args.rounds)?;
    let steps = COURSES.iter().map(|it| it.rounds * STEPS_IN_A_ROUND).sum();
    let progress = ProgressBar::new(steps).with_style(ProgressStyle::with_template(
        "{wide_bar} {pos}/{len} steps, {eta} left",
    )?);
    let mut weights = Vec::new();
    for (number, course) in (0..).zip(COURSES) {
        let network = course.run(number, &args.rounds, &progress)?;
        weights.push(Family::of(&course.rules()?[0]) as u8);
        weights.extend(network.to_bytes()?);
    }
    progress.finish_and_clear();
    std::fs::write(&args.out, weights)
        .with_context(|| format!("cannot write {}", args.out.display()))
}

impl Course {
    fn rules(&self) -> Result<Vec<Rules>> {
        // One hand of a race to six is worth the same with resets or without.
        self.tables
            .iter()
            .map(|&(style, seats)| Ok(Rules::new(style, seats, [("reset", "off")])?))
            .collect()
    }

    fn saved(&self, dir: &Path, round: u64) -> PathBuf {
        dir.join(format!("{}-{round}.safetensors", self.name))
    }

    fn run(&self, number: u64, dir: &Path, progress: &ProgressBar) -> Result<Network> {
        let (tables, done) = (
            self.rules()?,
            (1..=self.rounds).rfind(|&round| self.saved(dir, round).exists()),
        );
        let network = match (done, COURSES.iter().find(|it| Some(it.name) == self.after)) {
            (Some(round), _) => Network::load(&self.saved(dir, round))?,
            (None, Some(earlier)) => Network::load(&earlier.saved(dir, earlier.rounds))?,
            (None, None) => Network::new(&mut Dice::new(SEED, number))?,
        };
        progress.inc(done.unwrap_or(0) * STEPS_IN_A_ROUND);
        for round in done.unwrap_or(0)..self.rounds {
            // Each round has an optimiser of its own, so the weights are all that there is to save.
            let mut optimiser = AdamW::new(
                network.variables(),
                ParamsAdamW {
                    weight_decay: SHRINK,
                    ..Default::default()
                },
            )?;
            for step in round * STEPS_IN_A_ROUND..(round + 1) * STEPS_IN_A_ROUND {
                let left = 1.0 - step as f64 / (self.rounds * STEPS_IN_A_ROUND) as f64;
                let warmth = (step % STEPS_IN_A_ROUND + 1).min(10) as f64 / 10.0;
                optimiser.set_learning_rate(FIRST_RATE * left * warmth);
                let model = network.to_model()?;
                let slopes = (0..PARTS).into_par_iter().map(|part| {
                    let mut dice = Dice::new(SEED + 1 + number, step * PARTS + part);
                    network.slopes(practice::play(&tables, HANDS_IN_A_PART, &model, &mut dice))
                });
                network.step(&mut optimiser, slopes.collect::<Result<_>>()?)?;
                progress.inc(1);
            }
            network.save(&self.saved(dir, round + 1))?;
            let won = 100.0 * practice::against_normal(&tables[0], &network.to_model()?);
            progress.suspend(|| {
                println!(
                    "{} {}: with no search, a hand against normal leaves {won:.2}% of the match",
                    self.name,
                    round + 1
                )
            });
        }
        Ok(network)
    }
}
