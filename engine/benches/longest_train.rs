//! The time that `longest_train` takes on random hands, on dense ones, and on hands that are bred
//! to be slow. Each hand's time is the least of three runs.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dominoes_engine::Tile;
use dominoes_engine::trains::{Set, longest_train};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// The tiles whose halves are below `numbers`, in a random order.
fn shuffled(rng: &mut ChaCha8Rng, numbers: u8) -> Vec<Tile> {
    let set = Set::DoubleTwelve.tiles().iter();
    let mut tiles: Vec<Tile> = set.filter(|tile| tile.high() < numbers).collect();
    tiles.sort_by_cached_key(|_| rng.next_u32());
    tiles
}

fn time(hand: &[Tile]) -> Duration {
    let from = hand[0].high();
    let hand = hand.iter().copied().collect();
    let run = || {
        let start = Instant::now();
        assert!(!longest_train(black_box(hand), from).is_empty());
        start.elapsed()
    };
    run().min(run()).min(run())
}

/// Swaps a hand's tiles for others, and keeps each swap that makes it slower.
fn bred(rng: &mut ChaCha8Rng, count: usize) -> Duration {
    let mut tiles = shuffled(rng, 13);
    let mut slowest = Duration::ZERO;
    for _ in 0..1500 {
        let [held, other] = [count, tiles.len()].map(|of| rng.next_u32() as usize % of);
        tiles.swap(held, other);
        match time(&tiles[..count]) {
            time if time > slowest => slowest = time,
            _ => tiles.swap(held, other),
        }
    }
    slowest
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [p50, p99, most] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    println!("{name}: p50 {p50:.1?}, p99 {p99:.1?}, most {most:.1?}");
}

fn main() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (count, numbers) in [(15, 13), (30, 13), (30, 10), (30, 8), (45, 13)] {
        let times = (0..10_000).map(|_| time(&shuffled(&mut rng, numbers)[..count]));
        let name = format!("{count} tiles of double-{}", numbers - 1);
        report(&name, times.collect());
    }
    let times = (0..10).map(|_| bred(&mut rng, 30));
    report("30 tiles bred to be slow", times.collect());
}
