//! Measures the review against bot matches. `docs/contributing/benchmarks.md` holds today's figures.
//!
//! `cargo run --release -p dominoes-train --bin review-quality -- MEASURE MATCHES [SEED]`

mod calibration;
mod levels;
mod speed;

use std::process::ExitCode;

use dominoes_bot::{Level, decide};
use dominoes_engine::{Match, Record, Secret, Style};

const USAGE: &str = "usage: review-quality MEASURE MATCHES [SEED]
MEASURE is levels, speed, or calibration-LEVEL with easy, normal or hard";

/// Numbered matches that go through the styles in turn.
#[derive(Clone, Copy)]
struct Series {
    matches: u64,
    seed: u64,
}

impl Series {
    fn play(self, number: u64, level_of_seat: impl Fn(usize) -> Level) -> Record {
        let style = Style::ALL[number as usize % Style::ALL.len()];
        let mut secret = [0; 32];
        secret[..8].copy_from_slice(&self.seed.to_le_bytes());
        secret[8..16].copy_from_slice(&number.to_le_bytes());
        let mut game = Match::new(style.into(), Secret::new(secret));
        // Not the review's seed, or `hard` would be graded on the very deals that it chose by.
        let seed = u64::MAX - number;
        while let Some(seat) = game.turn() {
            let action = decide(&game.view(seat), level_of_seat(seat.index()), seed);
            game.apply(seat, action.expect("the seat is on turn"))
                .expect("a bot's move is legal");
        }
        game.record().expect("the match has ended")
    }
}

/// `None` if the arguments name no measure.
fn measure(arguments: &[String]) -> Option<()> {
    let series = Series {
        matches: arguments.get(1)?.parse().ok().filter(|&count| count > 0)?,
        seed: arguments.get(2).map_or(Ok(1), |seed| seed.parse()).ok()?,
    };
    match arguments[0].as_str() {
        "levels" => levels::measure(series),
        "speed" => speed::measure(series),
        other => calibration::measure(series, other.strip_prefix("calibration-")?.parse().ok()?),
    }
    Some(())
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if measure(&arguments).is_none() {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}
