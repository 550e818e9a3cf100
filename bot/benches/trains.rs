//! How long normal and hard think at Mexican Train and Chicken Foot. It prints the median and the
//! 99th percentile, which a mean would hide.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dominoes_bot::Level;
use dominoes_bot::trains::{Arena, Turn, decide};
use dominoes_engine::trains::{Rules, Style, View};

const CHOICES: usize = 300;

/// One seat's choices in matches between `normal`s.
fn choices(rules: Rules) -> Vec<View> {
    let arena = Arena::new(rules, 1);
    let mut views = Vec::new();
    let mut number = 0;
    while views.len() < CHOICES {
        let watch = |turn: &Turn| {
            views.push(turn.view());
            turn.decide(Level::Normal)
        };
        arena.play(number, watch, |turn| turn.decide(Level::Normal));
        number += 1;
    }
    views
}

/// How long this thread has waited for a core. Only Linux tells, and elsewhere it is taken as 0.
fn time_waiting() -> Duration {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = statistics.split(' ').nth(1).and_then(|it| it.parse().ok());
    Duration::from_nanos(nanoseconds.unwrap_or(0))
}

/// The CPU time of one choice.
fn time(view: &View, level: Level) -> Duration {
    let (waited, start) = (time_waiting(), Instant::now());
    black_box(decide(view, level, 1).unwrap());
    start.elapsed().saturating_sub(time_waiting() - waited)
}

fn main() {
    for &style in Style::ALL {
        for seats in [2, 4, 8] {
            let views = choices(Rules::new(style, seats, []).unwrap());
            for level in [Level::Normal, Level::Hard] {
                let mut times = Vec::from_iter(views.iter().map(|view| time(view, level)));
                times.sort();
                let [median, p99] = [50, 99].map(|share| times[times.len() * share / 100]);
                println!("{level} at {style}, {seats} seats: median {median:.1?}, p99 {p99:.1?}");
            }
        }
    }
}
