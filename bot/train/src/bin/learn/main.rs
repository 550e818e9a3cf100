//! Trains the `master` bot's models, one for each group of similar rules, and writes its weights
//! file. `docs/hosting/bots.md` has the method.
//!
//! A round is one cycle of self-play and training, and ends with a checkpoint.
//! A run that is started again goes on from the last checkpoint,
//! and reaches the same weights.

mod embedding_bag;
mod model_plan;
mod network;
mod self_play;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use dominoes_bot::internals::write_models;
use indicatif::{ProgressBar, ProgressStyle};

use self::model_plan::{ModelPlan, PLANS};

/// The system's allocator unmaps each large tensor, and then takes a fault for every page of the next.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
struct Args {
    /// The directory for each round's checkpoint. Empty it to start afresh
    #[arg(long, default_value = "target/learn")]
    rounds: PathBuf,
    /// Where the weights are written
    #[arg(long, default_value = "bot/src/master/weights.bin")]
    out: PathBuf,
}

fn main() -> Result<()> {
    let args = Args::parse();
    std::fs::create_dir_all(&args.rounds)
        .with_context(|| format!("cannot create {}", args.rounds.display()))?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} steps, {eta} left")?;
    let progress = ProgressBar::new(PLANS.iter().map(ModelPlan::steps).sum());
    progress.set_style(style);
    let mut models = Vec::new();
    for (index, plan) in (0..).zip(PLANS) {
        let network = plan.train(index, &args.rounds, &progress)?;
        models.push((plan.family, network.to_bytes()?));
    }
    progress.finish_and_clear();
    std::fs::write(&args.out, write_models(&models))
        .with_context(|| format!("cannot write {}", args.out.display()))
}
