//! Measures whether a side wins as often as the review says it will, in matches between equal bots.

use dominoes_bot::Level;
use dominoes_bot::review::Outlook;
use dominoes_engine::family::{Match, Record, TableRules};

use crate::family::MeasuredFamily;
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
fn forecasts<F: MeasuredFamily>(
    forecaster: impl Fn(&Match<F>, &[F::Action]) -> Option<Outlook>,
    record: &Record<F>,
    offset: u32,
) -> Vec<(f32, bool)> {
    let winners = record.replay().expect("a played match replays").winners();
    let side_of = |seat| F::side_index(F::side_of(&record.rules, seat));
    let has_won = |side| winners.iter().any(|seat| side_of(seat) == side);
    let mut game = record.opening().expect("a played match opens");
    let mut forecasts = Vec::new();
    for hand in &record.hands {
        let dealt = game.clone();
        for (index, &action) in hand.moves.iter().enumerate() {
            if game.version() % SAMPLE_INTERVAL == offset {
                let outlook = forecaster(&dealt, &hand.moves[..index]);
                let chances = outlook.expect("a played hand replays").chances;
                let sides = chances.into_iter().enumerate();
                forecasts.extend(sides.map(|(side, chance)| (chance, has_won(side))));
            }
            game.play(action).expect("a played match replays");
        }
    }
    forecasts
}

pub fn measure<F: MeasuredFamily>(series: Series, level: Level) {
    let mut all = [Decile::default(); 10];
    let tables = F::tables();
    let mut by_style = vec![all; tables.len()];
    let forecasters = Vec::from_iter(tables.iter().map(F::forecaster));
    for number in 0..series.matches {
        let record = series.play::<F>(number, |_| level);
        let style = number as usize % tables.len();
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
    for (rules, deciles) in tables.iter().zip(&by_style) {
        let errors = deciles.map(|decile| format!("{:+5.1}", decile.error()));
        println!("{:17} {}", rules.style().to_string(), errors.join(" "));
    }
    println!("worst decile of all styles together: {:.1}", worst(&all));
}
