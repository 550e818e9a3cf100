//! Tunes `normal`, and rewrites its files of weights.

mod policy_gradient;

use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;
use dominoes_bot::internals::{Family, Weights, terms};

use crate::policy_gradient::tune;

/// The number of steps that the shipped weights were tuned for.
const STEPS: u32 = 400;

#[derive(Parser)]
struct Args {
    /// The families of rules to tune. The default is all of them
    #[arg(value_parser = family)]
    families: Vec<Family>,
}

fn family(id: &str) -> Result<Family, String> {
    let ids = Family::ALL.map(Family::id);
    Family::from_id(id).ok_or_else(|| format!("it is not one of {}", ids.join(", ")))
}

fn main() -> Result<()> {
    let mut families = Args::parse().families;
    if families.is_empty() {
        families = Family::ALL.into();
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src/line/normal/weights");
    for family in families {
        let path = folder.join(format!("{}.in", family.id()));
        std::fs::write(&path, to_source(&tune(family, STEPS)))
            .with_context(|| format!("cannot write {}", path.display()))?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

/// The weights as the Rust array that the bot includes.
fn to_source(weights: &Weights) -> String {
    let mut text =
        "// Written by the `tune` command. `terms.rs` explains the rows and columns.\n[\n"
            .to_owned();
    for term in terms::ALL {
        text += &format!("    // {}\n", term.name);
        for row in weights[term.start..term.end()].chunks(term.columns) {
            let cells: String = row.iter().map(|weight| format!("{weight:6},")).collect();
            text += &format!("  {cells}\n");
        }
    }
    text + "]\n"
}
