//! The helpers that the tests of the bots share.

use dominoes_bot::{Arena, Hard, Level, Master, Tally, Turn, decide};
use dominoes_engine::{Action, Match, Record, Rules, Secret, Setting, Style, View};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde_json::json;

pub struct Random(SplitMix64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound.max(1)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// The styles, then `more` tables with random house rules.
pub fn tables(more: usize) -> impl Iterator<Item = Rules> {
    let mut random = Random::new(1);
    let house_rules = std::iter::repeat_with(move || {
        let settings: Vec<Setting> = (0..10).map(|_| random.pick(Setting::ALL)).collect();
        let options: Vec<_> = settings
            .iter()
            .map(|setting| (setting.id(), random.pick(setting.values())))
            .collect();
        Rules::new(random.pick(Style::ALL), random.pick(&[2, 3, 4, 4]), options)
    });
    Style::ALL
        .iter()
        .map(|&style| style.into())
        .chain(house_rules.flatten().take(more))
}

/// Every position of a match between bots of one level, but the last.
pub fn positions(rules: Rules, level: Level, seed: u8) -> impl Iterator<Item = Match> {
    let first = Match::new(rules, Secret::new([seed; 32]));
    std::iter::successors(Some(first), move |game| {
        let seat = game.turn()?;
        let mut game = game.clone();
        game.apply(seat, decide(&game.view(seat), level, 0)?)
            .unwrap();
        game.turn().map(|_| game)
    })
}

pub fn view_on_turn(game: &Match) -> View {
    game.view(game.turn().unwrap())
}

/// The view on turn after `moves`, in a hand that seat 0 leads with any tile.
pub fn position(style: Style, hands: &[&str], moves: &str) -> View {
    let words = |text: &str| {
        text.split_whitespace()
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let deal: Vec<_> = hands.iter().map(|hand| words(hand)).collect();
    let hand = json!({"deal": deal, "leader": 0, "moves": words(moves)});
    let record = json!({"format": 1, "style": style, "seats": hands.len(), "hands": [hand]});
    view_on_turn(
        &Record::from_json(&record.to_string())
            .unwrap()
            .replay()
            .unwrap(),
    )
}

/// What each level does, with `hard` and `master` on a small budget.
pub fn every_levels_move(view: &View) -> [Option<Action>; 5] {
    let [random, easy, normal] =
        [Level::Random, Level::Easy, Level::Normal].map(|level| decide(view, level, 3));
    [
        random,
        easy,
        normal,
        Hard::default().work(300).decide(view, 3),
        Master::default().work(300).decide(view, 3),
    ]
}

pub fn series(rules: Rules, matches: u64, a: impl Fn(&Turn) -> Action, b: Level) -> Tally {
    let arena = Arena::new(rules, 77);
    let mut tally = Tally::default();
    for number in 0..matches {
        tally += arena.play(number, &a, |turn| turn.decide(b));
    }
    tally
}

#[track_caller]
pub fn assert_better_than_even(rules: Rules, tally: Tally) {
    let even = 1.0 / rules.side_count() as f64;
    assert!(tally.interval().0 > even, "{tally:?} under {rules:?}");
}
