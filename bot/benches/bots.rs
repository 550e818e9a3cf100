//! How fast the round plays, and how long each level thinks.

use std::hint::black_box;

use criterion::Criterion;
use dominoes_bot::{Arena, Level, Turn, decide};
use dominoes_engine::{Deal, Round, Rules, Seat, Standing, Style, Tile, TileSet, View};
use fastrand::Rng;

const STYLES: [Style; 3] = [Style::PuertoRican200, Style::AllFives, Style::Cuban];

/// Shuffles, deals, and plays random legal actions through the checked `apply` until it is scored.
fn random_hand(rules: Rules, tiles: &mut [Tile], random: &mut Rng) -> u32 {
    random.shuffle(tiles);
    let size = usize::from(rules.tiles());
    let hands: [TileSet; 4] =
        std::array::from_fn(|seat| tiles[seat * size..][..size].iter().copied().collect());
    let deal = Deal::new(&hands, &tiles[4 * size..]).unwrap();
    let mut round = Round::new(
        rules,
        &deal.with_leader(Some(Seat::ALL[0])),
        Standing::new(&rules, &[]),
    )
    .unwrap();
    while round.ending().is_none() {
        let mut legal = round.legal_actions();
        let action = legal.nth(random.usize(..legal.len())).unwrap();
        round.apply(round.turn(), action).unwrap();
    }
    round.scores()[0]
}

fn random_hands(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("random-hand");
    for style in STYLES {
        let rules = Rules::from(style);
        let mut tiles: Vec<Tile> = rules.set().tiles().iter().collect();
        let mut random = Rng::with_seed(1);
        group.bench_function(style.id(), |bencher| {
            bencher.iter(|| random_hand(black_box(rules), &mut tiles, &mut random));
        });
    }
}

/// One side's choices in a few matches between `normal`s.
fn choices(style: Style) -> Vec<View> {
    let arena = Arena::new(style.into(), 1);
    let mut views = Vec::new();
    for number in 0..4 {
        let watch = |turn: &Turn| {
            views.push(turn.view());
            turn.decide(Level::Normal)
        };
        arena.play(number, watch, |turn| turn.decide(Level::Normal));
    }
    views
}

fn thinking(criterion: &mut Criterion) {
    for level in [Level::Normal, Level::Hard] {
        let mut group = criterion.benchmark_group(level.id());
        for style in STYLES {
            let views = choices(style);
            let mut views = views.iter().cycle();
            group.bench_function(style.id(), |bencher| {
                bencher.iter(|| decide(views.next().unwrap(), level, 1).unwrap());
            });
        }
    }
}

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    random_hands(&mut criterion);
    thinking(&mut criterion);
    criterion.final_summary();
}
