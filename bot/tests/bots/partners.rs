//! `normal`, `hard` and `master` play like partners. In each position the heaviest tile is the wrong one.

use dominoes_bot::{Level, decide};
use dominoes_engine::Style;

use crate::support::position;

/// Requires one of the `good` moves of `normal` and, on several seeds, of `hard` and `master`.
#[track_caller]
fn assert_plays(hands: [&str; 4], moves: &str, good: &[&str]) {
    for style in [
        Style::Dominican,
        Style::PuertoRican200,
        Style::PuertoRican500,
    ] {
        let view = position(style, &hands, moves);
        let plays_well =
            |level, seed| good.contains(&&*decide(&view, level, seed).unwrap().to_string());
        assert!(!plays_well(Level::Easy, 0), "the position tests nothing");
        assert!(plays_well(Level::Normal, 0), "normal, {style}");
        for seed in 0..5 {
            assert!(plays_well(Level::Hard, seed), "hard, {style}, seed {seed}");
            assert!(
                plays_well(Level::Master, seed),
                "master, {style}, seed {seed}"
            );
        }
    }
}

#[test]
fn they_leave_the_suit_that_the_partner_led_open() {
    let hands = [
        "5-5 5-6 5-4 5-0 1-1 2-0 4-3",
        "5-2 6-6 3-3 2-2 6-1 4-2 3-0",
        "5-3 3-2 6-4 6-0 4-1 1-0 4-0",
        "5-1 0-0 4-4 6-2 6-3 2-1 3-1",
    ];
    // Either tile opens a three, but 5-3 would shut the partner's fives.
    assert_plays(hands, "5-5 5-2R", &["3-2R"]);
}

#[test]
fn they_cover_the_number_that_the_partner_passed_on() {
    let hands = [
        "2-2 5-4 4-3 3-0 6-0 6-1 1-0",
        "3-2 1-1 6-2 6-6 5-3 4-2 3-3",
        "0-0 4-4 5-5 6-5 5-1 4-0 6-4",
        "5-2 6-3 3-1 2-0 2-1 4-1 5-0",
    ];
    // The ends are five and three, and the partner has no three.
    assert_plays(hands, "2-2 3-2R pass 5-2L", &["4-3R", "3-0R"]);
}

#[test]
fn they_do_not_open_the_number_that_the_partner_passed_on() {
    let hands = [
        "2-2 5-2 5-0 6-3 6-0 4-0 4-3",
        "2-1 1-1 6-2 6-6 3-2 4-2 3-3",
        "0-0 4-4 5-5 6-5 5-3 3-0 6-4",
        "2-0 1-0 3-1 6-1 4-1 5-4 5-1",
    ];
    // The ends are two and five: 5-2 on the five would leave only twos.
    assert_plays(hands, "2-2 2-1R pass 5-1R", &["5-2L", "5-0R"]);
}

#[test]
fn they_open_the_number_that_the_partner_needs_to_go_out() {
    let hands = [
        "1-0 3-0 3-1 5-1 5-4 6-2 6-5",
        "2-2 3-3 4-3 5-0 5-2 5-3 6-3",
        "0-0 2-0 2-1 3-2 4-1 4-2 6-4",
        "1-1 4-0 4-4 5-5 6-0 6-1 6-6",
    ];
    // The opponents' passes leave only the partner to hold 3-1.
    let moves = "6-5 5-3R 6-4L 4-0L 3-0L 3-3L 3-2L pass 6-2L 6-3R pass 6-0L 1-0L pass 2-1L 6-1R \
        5-1R 2-2L 2-0L 5-5R 5-4R 5-0L";
    assert_plays(hands, moves, &["4-1R"]);
}

#[test]
fn they_leave_open_the_number_that_the_partner_needs_to_go_out() {
    let hands = [
        "0-0 2-2 3-2 4-4 5-2 5-3 5-4",
        "1-1 2-0 4-0 4-2 4-3 5-0 6-4",
        "2-1 3-0 3-1 6-0 6-1 6-2 6-3",
        "1-0 3-3 4-1 5-1 5-5 6-5 6-6",
    ];
    // Both opponents have passed on twos, so the partner's last tile is 2-2.
    let moves = "0-0 4-0L 6-0R 6-5R 5-2R 4-2R pass 4-1L 4-4R 1-1L 2-1L pass 5-4R 2-0L 3-0L 5-1R \
        5-3L 5-0L 3-1R 1-0L 3-2R pass";
    assert_plays(hands, moves, &["6-1L"]);
}
