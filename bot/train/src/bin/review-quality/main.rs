//! Measures the review on bots' matches. `docs/contributing/benchmarks.md` has the figures.

mod calibration;
mod family;
mod levels;
mod series;
mod speed;

use clap::Parser;
use dominoes_bot::Level;
use dominoes_engine::LineGames;
use dominoes_engine::trains::TrainGames;

use self::family::MeasuredFamily;
use self::series::Series;

#[derive(Parser)]
struct Args {
    /// `levels`, `speed`, or `calibration-LEVEL` with easy, normal or hard
    #[arg(value_parser = measure)]
    measure: Measure,
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    matches: u64,
    #[arg(default_value_t = 1)]
    seed: u64,
    /// Measure Mexican Train and Chicken Foot, in place of the line games
    #[arg(long)]
    trains: bool,
}

#[derive(Clone, Copy)]
enum Measure {
    Levels,
    Speed,
    Calibration(Level),
}

fn measure(name: &str) -> anyhow::Result<Measure> {
    Ok(match (name, name.strip_prefix("calibration-")) {
        ("levels", _) => Measure::Levels,
        ("speed", _) => Measure::Speed,
        (_, Some(level)) => Measure::Calibration(level.parse()?),
        (_, None) => anyhow::bail!("a measure is levels, speed or calibration-LEVEL"),
    })
}

fn main() {
    let Args {
        measure,
        matches,
        seed,
        trains,
    } = Args::parse();
    let series = Series { matches, seed };
    match trains {
        true => run::<TrainGames>(measure, series),
        false => run::<LineGames>(measure, series),
    }
}

fn run<F: MeasuredFamily>(measure: Measure, series: Series) {
    match measure {
        Measure::Levels => levels::measure::<F>(series),
        Measure::Speed => speed::measure::<F>(series),
        Measure::Calibration(level) => calibration::measure::<F>(series, level),
    }
}
