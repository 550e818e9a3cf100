//! What is particular to `master`. The tests of every level, in the other files, cover it too.

use dominoes_bot::{Hard, Level, Master, Turn, decide};
use dominoes_engine::{Rules, Style};

use crate::support::{assert_better_than_even, position, positions, series, view_on_turn};

/// Requires `good` of master on several seeds, in a position that `normal` gets wrong.
#[track_caller]
fn assert_plays(hands: [&str; 4], moves: &str, good: &str) {
    let view = position(Style::Venezuelan, &hands, moves);
    let play = |level, seed| decide(&view, level, seed).unwrap().to_string();
    assert_ne!(play(Level::Normal, 0), good, "the position tests nothing");
    for seed in 0..5 {
        assert_eq!(play(Level::Master, seed), good, "seed {seed}");
    }
}

#[test]
fn master_lays_its_double_before_it_makes_both_ends_five() {
    let hands = [
        "2-0 5-1 5-2 5-3 5-5 6-5 6-6",
        "0-0 3-1 3-2 3-3 4-1 4-3 5-0",
        "1-0 1-1 2-1 4-4 5-4 6-0 6-1",
        "2-2 3-0 4-0 4-2 6-2 6-3 6-4",
    ];
    // The leader has every five that is left, so that end will wait. The 6-6 may get no other chance.
    assert_plays(hands, "5-5 5-0L 1-0L pass 5-1L pass 5-4L 6-4L", "6-6L");
}

#[test]
fn master_holds_back_a_double_to_let_its_partner_go_out() {
    let hands = [
        "0-0 2-1 2-2 4-0 4-1 5-2 5-5",
        "3-0 3-3 4-4 6-1 6-4 6-5 6-6",
        "3-1 4-3 5-0 5-3 5-4 6-2 6-3",
        "1-0 1-1 2-0 3-2 4-2 5-1 6-0",
    ];
    // The passes leave only the partner to hold 5-0. After 5-5, the next seat could shut it out.
    let moves = "2-2 pass 6-2L 6-0L 0-0L 3-0L 6-3L 3-2R pass 3-3R 5-3R 5-1R 4-1R 6-4R pass pass \
        pass 6-6L pass pass pass 6-1L 3-1L pass pass 6-5R 5-4R 4-2R 5-2R pass 4-3L pass";
    assert_plays(hands, moves, "4-0L");
}

#[test]
fn master_beats_normal_even_on_a_small_budget() {
    assert_master_beats_normal(30);
}

#[test]
#[ignore = "scripts/test-long runs it"]
fn long_master_beats_normal_even_on_a_small_budget() {
    assert_master_beats_normal(100);
}

fn assert_master_beats_normal(matches: u64) {
    let master = Master::default().work(5_000);
    let rules = Style::Dominican.into();
    let master = |turn: &Turn| master.decide(&turn.view(), turn.seed()).unwrap();
    assert_better_than_even(rules, series(rules, matches, master, Level::Normal));
}

#[test]
fn on_equal_work_it_differs_from_hard_exactly_where_it_has_a_model() {
    let master = Master::default().work(1_000);
    let hard = Hard::default().work(1_000);
    for &style in Style::ALL {
        let differs = positions(style.into(), Level::Easy, 1)
            .take(120)
            .map(|game| view_on_turn(&game))
            .any(|view| master.decide(&view, 1) != hard.decide(&view, 1));
        assert_eq!(differs, master.knows(&style.into()), "{style}");
    }
    assert!(master.knows(&Style::Dominican.into()) && !master.knows(&Style::Draw.into()));
}

#[test]
fn in_each_family_that_it_has_not_learned_it_searches_twice_as_far_as_hard() {
    let twice = Hard::default().work(160_000);
    for (style, seats) in [
        (Style::AllFives, 2),
        (Style::AllFives, 4),
        (Style::FivesAndThrees, 2),
        (Style::Draw, 2),
        (Style::Draw, 3),
        (Style::Martinique, 3),
    ] {
        let rules = Rules::new(style, seats, []).unwrap();
        assert!(!Master::default().knows(&rules));
        let mut views = (1..10)
            .flat_map(|seed| positions(rules, Level::Easy, seed))
            .map(|game| view_on_turn(&game));
        let differing = views.find(|view| twice.decide(view, 1) != decide(view, Level::Hard, 1));
        let view = differing.expect("twice the work changes some move");
        let move_made = decide(&view, Level::Master, 1);
        assert_eq!(move_made, twice.decide(&view, 1), "{style} for {seats}");
    }
}
