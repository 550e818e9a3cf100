//! Playing the matches, on several threads.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use dominoes_bot::{Arena, Level, Tally, Turn};
use dominoes_engine::Rules;
use hdrhistogram::Histogram;
use indicatif::{ProgressBar, ProgressStyle};

pub struct Series {
    pub rules: Rules,
    pub a: Level,
    pub b: Level,
    pub matches: u64,
    pub seed: u64,
}

pub struct Played {
    pub tally: Tally,
    /// The nanoseconds that `a` took over each choice.
    pub thinking: Histogram<u64>,
    pub elapsed: Duration,
}

impl Series {
    /// Shows its progress on standard error, if that is a terminal.
    pub fn play(&self, threads: usize) -> Played {
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} matches, {eta} left");
        let progress =
            ProgressBar::new(self.matches).with_style(style.expect("the template is valid"));
        let (start, next) = (Instant::now(), AtomicU64::new(0));
        let (mut tally, mut thinking) = (Tally::default(), histogram());
        thread::scope(|scope| {
            let spawn = |_| scope.spawn(|| self.work(&next, &progress));
            for worker in (0..threads).map(spawn).collect::<Vec<_>>() {
                let (more, times) = worker.join().expect("bots do not panic");
                tally += more;
                thinking += times;
            }
        });
        progress.finish_and_clear();
        Played {
            tally,
            thinking,
            elapsed: start.elapsed(),
        }
    }

    /// Plays the next match that nobody has taken, until there is none.
    fn work(&self, next: &AtomicU64, progress: &ProgressBar) -> (Tally, Histogram<u64>) {
        let arena = Arena::new(self.rules, self.seed);
        let (mut tally, mut thinking) = (Tally::default(), histogram());
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= self.matches {
                return (tally, thinking);
            }
            // Reading the clock costs more than a random move, so a few matches stand for all.
            let is_timed = self.a != Level::Random || number < 100;
            let a = |turn: &Turn| {
                let start = is_timed.then(Instant::now);
                let action = turn.decide(self.a);
                if let Some(start) = start {
                    thinking += start.elapsed().as_nanos() as u64;
                }
                action
            };
            tally += arena.play(number, a, |turn| turn.decide(self.b));
            progress.inc(1);
        }
    }
}

fn histogram() -> Histogram<u64> {
    Histogram::new(3).expect("three significant figures are within its range")
}
