//! Each level beats the one below it, with one bot against three on duplicate deals.

use dominoes_bot::trains::Arena;
use dominoes_bot::{Level, Tally};
use dominoes_engine::trains::{Rules, Style};

use crate::support::rules;

fn series(rules: Rules, matches: u64, a: Level, b: Level) -> Tally {
    let arena = Arena::new(rules, 77);
    let mut tally = Tally::default();
    for number in 0..matches {
        tally += arena.play(number, |turn| turn.decide(a), |turn| turn.decide(b));
    }
    tally
}

fn assert_beats(rules: Rules, matches: u64, a: Level, b: Level) {
    let tally = series(rules, matches, a, b);
    assert!(tally.interval().0 > 0.25, "{}: {tally:?}", rules.style());
}

#[test]
fn normal_beats_easy_and_easy_beats_random() {
    for &style in Style::ALL {
        assert_beats(style.into(), 20, Level::Normal, Level::Easy);
        assert_beats(style.into(), 100, Level::Easy, Level::Random);
    }
}

#[test]
fn hard_beats_easy() {
    let short = rules(Style::MexicanTrain, 4, "rounds=3");
    assert_beats(short, 12, Level::Hard, Level::Easy);
}

#[test]
#[ignore = "plays 200 whole matches of each game, which takes minutes"]
fn long_hard_beats_normal() {
    for &style in Style::ALL {
        assert_beats(style.into(), 200, Level::Hard, Level::Normal);
    }
}

#[test]
fn each_match_counts_for_one_side_and_no_side_is_favoured() {
    let tiny = rules(Style::ChickenFoot, 8, "rounds=1 tiles=3 double-blank=0");
    let tally = series(tiny, 800, Level::Random, Level::Random);
    assert_eq!(tally.side_wins.iter().sum::<u64>(), 800);
    assert!(
        tally.side_wins.iter().all(|wins| (60..140).contains(wins)),
        "{tally:?}"
    );
}
