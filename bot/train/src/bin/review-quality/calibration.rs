//! Measures whether a side wins as often as the review says it will, in matches between equal bots.

use dominoes_bot::Level;
use dominoes_bot::internals::Forecaster;
use dominoes_bot::review::DEFAULT_SEED;
use dominoes_engine::{Record, Style};

use crate::series::Series;

/// Consecutive positions have nearly the same chances, so only one in this many is measured.
const SAMPLE_INTERVAL: u32 = 23;

/// The chances given in one decile, and how those matches ended.
#[derive(Clone, Copy, Default)]
struct Decile {
    count: f64,
    given: f64,
    won: f64,
}

impl Decile {
    /// The share won less the chance given, in percentage points.
    fn error(&self) -> f64 {
        100.0 * (self.won - self.given) / self.count.max(1.0)
    }
}

fn worst(deciles: &[Decile]) -> f64 {
    let errors = deciles.iter().map(|decile| decile.error().abs());
    errors.fold(0.0, f64::max)
}

/// Each chance given in the match, and whether that side won.
fn forecasts(forecaster: &Forecaster, record: &Record, offset: u32) -> Vec<(f32, bool)> {
    let winner = record.replay().expect("a played match replays").winner();
    let mut game = record.opening().expect("a played match opens");
    let mut forecasts = Vec::new();
    for hand in &record.hands {
        let start = *game.round();
        for (index, &action) in hand.moves.iter().enumerate() {
            if game.version() % SAMPLE_INTERVAL == offset {
                let outlook = forecaster.outlook(&start, &hand.moves[..index]);
                let chances = outlook.expect("a played hand replays").chances;
                let sides = record.rules.sides().zip(chances);
                forecasts.extend(sides.map(|(side, chance)| (chance, winner == Some(side))));
            }
            game.play(action).expect("a played match replays");
        }
    }
    forecasts
}

pub fn measure(series: Series, level: Level) {
    let mut all = [Decile::default(); 10];
    let mut by_style = vec![all; Style::ALL.len()];
    let forecaster = |&style: &Style| Forecaster::new(&style.into(), DEFAULT_SEED);
    let forecasters: Vec<Forecaster> = Style::ALL.iter().map(forecaster).collect();
    for number in 0..series.matches {
        let record = series.play(number, |_| level);
        let style = number as usize % Style::ALL.len();
        for (chance, has_won) in forecasts(
            &forecasters[style],
            &record,
            number as u32 % SAMPLE_INTERVAL,
        ) {
            let index = ((chance * 10.0) as usize).min(9);
            for decile in [&mut all[index], &mut by_style[style][index]] {
                decile.count += 1.0;
                decile.given += f64::from(chance);
                decile.won += f64::from(has_won);
            }
        }
    }
    println!("given    won  forecasts");
    for Decile { count, given, won } in all {
        let [given, won] = [given, won].map(|sum| 100.0 * sum / count);
        println!("{given:4.1}% {won:5.1}% {count:10}");
    }
    println!("won less given, in points, by decile");
    for (style, deciles) in Style::ALL.iter().zip(&by_style) {
        let errors = deciles.map(|decile| format!("{:+5.1}", decile.error()));
        println!("{:17} {}", style.id(), errors.join(" "));
    }
    println!("worst decile of all styles together: {:.1}", worst(&all));
}
