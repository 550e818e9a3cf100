//! Whether the grades tell the levels apart. The four share each table, and move round it.

use dominoes_bot::Level;
use dominoes_bot::review::{DEFAULT_SEED, Grade, grade};
use dominoes_engine::Style;

use crate::Series;

const LEVELS: [Level; 4] = [Level::Random, Level::Easy, Level::Normal, Level::Hard];

#[derive(Default)]
struct Tally {
    matches: usize,
    grades: Vec<Grade>,
}

impl Tally {
    fn mean(&self, of: impl Fn(&Grade) -> f64) -> f64 {
        self.grades.iter().map(of).sum::<f64>() / self.grades.len() as f64
    }

    fn loss(&self) -> f64 {
        self.mean(|grade| grade.loss.into())
    }

    fn marked(&self) -> f64 {
        100.0 * self.mean(|grade| grade.mistake.into())
    }

    fn print(&self, level: Level) {
        let (matches, choices) = (self.matches, self.grades.len());
        let (loss, marked) = (self.loss(), self.marked());
        let variance = self.mean(|grade| (f64::from(grade.loss) - loss).powi(2));
        let reach = 1.96 * (variance / choices as f64).sqrt();
        let explained = 1e4 * self.mean(|grade| grade.reason.is_some().into()) / marked;
        println!(
            "{level:7} {matches:7} {choices:7} {loss:5.2} ±{reach:.2} {marked:6.2}% {explained:8.0}%"
        );
    }
}

pub fn measure(series: Series) {
    let mut tallies: [Tally; LEVELS.len()] = Default::default();
    for number in 0..series.matches {
        let turn_of_styles = number as usize / Style::ALL.len();
        let place = |seat: usize| (seat + turn_of_styles) % LEVELS.len();
        let record = series.play(number, |seat| LEVELS[place(seat)]);
        for seat in record.rules.seats() {
            tallies[place(seat.index())].matches += 1;
        }
        let versions = record.versions().expect("a played match replays");
        for (game, action) in versions.zip(record.moves()) {
            let seat = game.round().turn();
            let graded = grade(&game.view(seat), action, DEFAULT_SEED);
            tallies[place(seat.index())].grades.extend(graded);
        }
    }
    println!("level   matches choices  mean loss   marked  reasoned");
    for (level, tally) in LEVELS.into_iter().zip(&tallies) {
        tally.print(level);
    }
}
