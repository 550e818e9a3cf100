//! Playing the matches, on several threads.

use std::time::{Duration, Instant};

use dominoes_bot::family::{Arena, BotFamily, Turn};
use dominoes_bot::{Level, Tally};
use hdrhistogram::Histogram;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

pub struct Series<F: BotFamily> {
    pub rules: F::Rules,
    pub a: Level,
    pub b: Level,
    pub matches: u64,
    pub seed: u64,
}

pub struct SeriesResult {
    pub tally: Tally,
    /// The nanoseconds that `a` took over each choice.
    pub thinking: Histogram<u64>,
    pub elapsed: Duration,
}

impl<F: BotFamily> Series<F> {
    /// Plays the matches, with a progress bar if standard error is a terminal. With no `threads`,
    /// it uses every core.
    pub fn play(&self, threads: Option<u16>) -> anyhow::Result<SeriesResult> {
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} matches, {eta} left");
        let progress =
            ProgressBar::new(self.matches).with_style(style.expect("the template is valid"));
        let pool = ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
        let pool = pool.build()?;
        let start = Instant::now();
        let empty_totals = || (Tally::default(), histogram());
        let (tally, thinking) = pool.install(|| {
            let parts = (0..self.matches).into_par_iter().fold(
                empty_totals,
                |(mut tally, mut thinking), number| {
                    tally += self.play_match(number, &mut thinking);
                    progress.inc(1);
                    (tally, thinking)
                },
            );
            parts.reduce(empty_totals, |(mut tally, thinking), (more, times)| {
                tally += more;
                (tally, thinking + times)
            })
        });
        progress.finish_and_clear();
        Ok(SeriesResult {
            tally,
            thinking,
            elapsed: start.elapsed(),
        })
    }

    fn play_match(&self, number: u64, thinking: &mut Histogram<u64>) -> Tally {
        // Reading the clock costs more than a random move, so a few matches stand for all.
        let is_timed = self.a != Level::Random || number < 100;
        let a = |turn: &Turn<F>| {
            let start = is_timed.then(Instant::now);
            let action = turn.decide(self.a);
            if let Some(start) = start {
                *thinking += start.elapsed().as_nanos() as u64;
            }
            action
        };
        Arena::new(self.rules, self.seed).play(number, a, |turn| turn.decide(self.b))
    }
}

fn histogram() -> Histogram<u64> {
    Histogram::new(3).expect("three significant figures are within its range")
}
