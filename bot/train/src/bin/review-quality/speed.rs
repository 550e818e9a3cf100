//! Measures how long a whole review takes on one core.

use std::hint::black_box;
use std::time::Instant;

use dominoes_bot::Level;
use dominoes_bot::family::Review;
use dominoes_bot::review::DEFAULT_SEED;
use dominoes_engine::family::TableRules;

use crate::family::MeasuredFamily;
use crate::series::Series;

pub fn measure<F: MeasuredFamily>(series: Series) {
    let mut reviews = Vec::new();
    for number in 0..series.matches {
        let record = series.play::<F>(number, |_| Level::Normal);
        let start = Instant::now();
        black_box(Review::new(&record, DEFAULT_SEED)).expect("a played match replays");
        let seconds = start.elapsed().as_secs_f64();
        reviews.push((seconds, record.rules.style()));
    }
    reviews.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    println!("style              median  slowest");
    for style in F::tables().iter().map(TableRules::style) {
        let of_style = reviews.iter().filter(|&&(_, played)| played == style);
        let seconds: Vec<f64> = of_style.map(|&(seconds, _)| seconds).collect();
        if let (Some(median), Some(slowest)) = (seconds.get(seconds.len() / 2), seconds.last()) {
            println!("{:17} {median:5.2} s  {slowest:5.2} s", style.to_string());
        }
    }
}
