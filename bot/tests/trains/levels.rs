//! What each level plays.

use std::collections::HashSet;

use dominoes_bot::Level;
use dominoes_bot::trains::decide;
use dominoes_engine::trains::Match;
use dominoes_engine::trains::Style::{ChickenFoot, MexicanTrain};

use crate::support::{EVERY_LEVEL, choices, position, tables, view_on_turn};

const OTHER_HAND: &str = "9-5 9-7 7-6 8-6 8-8 7-7";

fn move_of(level: Level, game: &Match) -> String {
    decide(&view_on_turn(game), level, 1).unwrap().to_string()
}

/// p1's train shows 1 and the Mexican shows 5.
fn second_turn(hand: &str) -> Match {
    position(MexicanTrain, "", [hand, OTHER_HAND], "9-1@p1 9-5@m")
}

#[test]
fn every_level_makes_a_legal_move_under_every_setting() {
    for rules in tables() {
        for (index, game) in choices(rules, Level::Normal, 1).enumerate() {
            let view = view_on_turn(&game);
            let is_due = |&level: &Level| level != Level::Hard || index % 12 == 0;
            for level in EVERY_LEVEL.into_iter().filter(is_due) {
                let action = decide(&view, level, 1).unwrap();
                assert!(view.legal_actions.contains(&action), "{level}: {action}");
            }
        }
    }
}

#[test]
fn master_plays_as_hard_and_the_seed_moves_random_but_not_easy_or_normal() {
    let game = second_turn("9-1 5-1 5-0 5-2 3-1 4-4");
    let view = view_on_turn(&game);
    assert_eq!(move_of(Level::Master, &game), move_of(Level::Hard, &game));
    let moves = |level| HashSet::<_>::from_iter((0..40).map(|seed| decide(&view, level, seed)));
    assert_eq!(moves(Level::Random).len(), view.legal_actions.len());
    assert_eq!(
        (moves(Level::Easy).len(), moves(Level::Normal).len()),
        (1, 1)
    );
}

#[test]
fn easy_lays_the_tile_that_would_cost_most() {
    let hands = ["9-0 9-1 0-0 8-2 1-1 3-3", "9-2 9-3 7-6 8-6 8-8 7-7"];
    let arms = "9-0@9-9 9-2@9-9 9-1@9-9 9-3@9-9";
    for (options, heaviest) in [("", "0-0@9-0"), ("double-blank=0", "8-2@9-2")] {
        let game = position(ChickenFoot, options, hands, arms);
        assert_eq!(move_of(Level::Easy, &game), heaviest);
    }
}

#[test]
fn normal_starts_its_longest_train() {
    let hands = ["9-8 9-1 2-1 3-2 4-3 0-0", OTHER_HAND];
    let game = position(MexicanTrain, "opening=own", hands, "");
    assert_eq!(move_of(Level::Easy, &game), "9-8@p1");
    assert_eq!(move_of(Level::Normal, &game), "9-1@p1");
}

#[test]
fn normal_and_hard_lay_their_longest_train_as_a_chain() {
    let hands = ["9-8 9-1 2-1 2-2 4-2 0-0", OTHER_HAND];
    for level in [Level::Normal, Level::Hard] {
        let mut game = position(MexicanTrain, "opening=chain", hands, "");
        for expected in ["9-1@p1", "2-1@p1", "2-2@p1", "4-2@p1", "stop"] {
            assert_eq!(move_of(level, &game), expected, "{level}");
            game.play(expected.parse().unwrap()).unwrap();
        }
    }
}

#[test]
fn normal_spends_a_spare_tile_on_another_train_and_keeps_its_own() {
    let game = second_turn("9-1 8-1 8-4 4-3 5-2 0-0");
    assert_eq!(move_of(Level::Easy, &game), "8-1@p1");
    assert_eq!(move_of(Level::Normal, &game), "5-2@m");
}

#[test]
fn normal_lifts_its_marker_before_it_spends_a_spare_tile() {
    let hands = ["9-1 2-1 3-2 4-3 5-4 8-0", "9-7 7-7 7-0 9-6 6-6 3-3"];
    let start = "9-1@p1 9-7@m 2-1@p1";
    let unmarked = position(MexicanTrain, "", hands, &format!("{start} 7-0@m"));
    assert_eq!(move_of(Level::Normal, &unmarked), "8-0@m");
    // Here p2 leaves a double open. p1 cannot cover it, and is marked.
    let moves = format!("{start} 7-7@m 9-6@p2 draw pass 7-0@m");
    let marked = position(MexicanTrain, "after-double=anywhere", hands, &moves);
    assert_eq!(move_of(Level::Normal, &marked), "3-2@p1");
}

#[test]
fn normal_lays_a_double_while_it_can_cover_it() {
    let game = second_turn("9-1 5-5 5-0 2-1 3-2 4-4");
    assert_eq!(move_of(Level::Normal, &game), "5-5@m");
}

#[test]
fn at_chicken_foot_normal_and_hard_get_rid_of_the_double_blank() {
    let hands = ["9-0 9-1 0-0 8-2 1-1 3-3", "9-2 9-3 7-6 8-6 8-8 7-7"];
    let game = position(ChickenFoot, "", hands, "9-0@9-9 9-2@9-9 9-1@9-9 9-3@9-9");
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(move_of(level, &game), "0-0@9-0");
    }
}
