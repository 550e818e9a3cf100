//! Measures whether the grades tell the levels apart. Four levels share each table, and change seats.

use dominoes_bot::Level;
use dominoes_bot::family::Grade;
use dominoes_engine::family::TableRules;

use crate::family::MeasuredFamily;
use crate::series::Series;

const LEVELS: [Level; 4] = [Level::Random, Level::Easy, Level::Normal, Level::Hard];

#[derive(Default)]
struct LevelGrades<F: MeasuredFamily> {
    matches: usize,
    grades: Vec<Grade<F>>,
}

impl<F: MeasuredFamily> LevelGrades<F> {
    fn mean(&self, of: impl Fn(&Grade<F>) -> f64) -> f64 {
        self.grades.iter().map(of).sum::<f64>() / self.grades.len() as f64
    }

    fn loss(&self) -> f64 {
        self.mean(|grade| grade.loss.into())
    }

    fn marked(&self) -> f64 {
        100.0 * self.mean(|grade| grade.mistake.into())
    }

    fn print(&self, level: Level) {
        let matches = self.matches;
        let choices = self.grades.len();
        let loss = self.loss();
        let marked = self.marked();
        let variance = self.mean(|grade| (f64::from(grade.loss) - loss).powi(2));
        let radius = 1.96 * (variance / choices as f64).sqrt();
        let explained = 1e4 * self.mean(|grade| grade.reason.is_some().into()) / marked;
        println!(
            "{level:7} {matches:7} {choices:7} {loss:5.2} ±{radius:.2} {marked:6.2}% {explained:8.0}%"
        );
    }
}

pub fn measure<F: MeasuredFamily>(series: Series) {
    let mut by_level: [LevelGrades<F>; LEVELS.len()] = Default::default();
    for number in 0..series.matches {
        let rotation = number as usize / F::tables().len();
        let level_index = |seat: usize| (seat + rotation) % LEVELS.len();
        let record = series.play::<F>(number, |seat| LEVELS[level_index(seat)]);
        for seat in 0..record.rules.seat_count() {
            by_level[level_index(seat)].matches += 1;
        }
        let versions = record.versions().expect("a played match replays");
        for (game, action) in versions.zip(record.moves()) {
            let seat = game.turn().expect("somebody made the move");
            let graded = F::grade(&game.view(seat), action);
            by_level[level_index(seat.index())].grades.extend(graded);
        }
    }
    println!("level   matches choices  mean loss   marked  reasoned");
    for (level, grades) in LEVELS.into_iter().zip(&by_level) {
        grades.print(level);
    }
}
